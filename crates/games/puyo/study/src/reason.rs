//! Why a move was worse than another, in a player's words.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    TopsOut,
    /// No move with the pieces in sight survives after it.
    Doomed,

    LetsGarbageFall {
        garbage: u32,
        links: u8,
    },
    AnswersTooSmall {
        garbage: u32,
        sent: u32,
    },
    MissesChain {
        links: u8,
    },
    MissesAllClear,
    FiresSmaller {
        links: u8,
        better: u8,
    },
    FiresEarly {
        links: u8,
    },
    CutsChain {
        from: u8,
        to: u8,
    },
    MissesExtension {
        from: u8,
        to: u8,
    },
    PopsForNothing {
        puyos: u32,
    },
    CrowdsTheCross {
        free: u8,
    },
    BuildsTower {
        rows: u8,
    },
    JoinsLess,
    Awkward,

    MissesPerfectClear,
    MissesSpin {
        lines: u8,
    },
    MissesQuad,
    CoversSlot,
    MakesHoles {
        holes: u32,
    },
    TakesGarbage {
        lines: u32,
    },
    BlocksWell,
    BreaksBackToBack,
    MissesSlot,
    WastesT,
    MissesLines {
        lines: u8,
    },
    StacksHigher {
        rows: u32,
    },
    Roughens,
    SendsLess {
        lines: u32,
    },

    GoesOut,
    Fouls,
    FreesTheirs {
        theirs: usize,
        own: usize,
    },
    WastesPass {
        left: u8,
    },
    KeepsOwnShut {
        own: usize,
    },
    SpendsJoker,
    KeepsJoker,
    SavesPass {
        left: u8,
    },
    WrongOrder,
}

/// So many of something.
fn counted(count: impl Into<u32>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TopsOut => "tops out".into(),
            Self::Doomed => "leaves no way out".into(),
            Self::LetsGarbageFall { garbage, links } => {
                format!("lets {garbage} garbage fall, which your {links}-chain would answer")
            }
            Self::AnswersTooSmall { garbage, sent } => {
                format!("answers {garbage} garbage with only {sent}")
            }
            Self::MissesChain { links } => format!("misses the moment to fire your {links}-chain"),
            Self::MissesAllClear => "misses an all clear".into(),
            Self::FiresSmaller { links, better } => {
                format!("fires a {links}-chain where a {better}-chain was there")
            }
            Self::FiresEarly { links } => format!("fires your {links}-chain too soon"),
            Self::CutsChain { from, to: 0 } => format!("buries the trigger of your {from}-chain"),
            Self::CutsChain { from, to } => format!("cuts your {from}-chain to {to}"),
            Self::MissesExtension { from, to } => {
                format!("leaves your chain at {from}, where it could grow to {to}")
            }
            Self::PopsForNothing { puyos } => format!("spends {puyos} puyos for nothing"),
            Self::CrowdsTheCross { free } => {
                format!("leaves only {} in the third column", counted(free, "free cell"))
            }
            Self::BuildsTower { rows } => {
                format!("builds a tower {rows} high, which is hard to join")
            }
            Self::JoinsLess => "scatters colours that could be joined".into(),
            Self::Awkward => "leaves a shape that is harder to extend".into(),
            Self::MissesPerfectClear => "misses a perfect clear".into(),
            Self::MissesSpin { lines } => format!("misses a T-spin of {}", counted(lines, "line")),
            Self::MissesQuad => "misses a clear of four lines".into(),
            Self::CoversSlot => "covers the T-slot".into(),
            Self::MakesHoles { holes } => format!("buries {}", counted(holes, "empty cell")),
            Self::TakesGarbage { lines } => {
                format!("lets in {} of garbage that you could cancel", counted(lines, "line"))
            }
            Self::BlocksWell => "blocks the well".into(),
            Self::BreaksBackToBack => "breaks your back-to-back".into(),
            Self::MissesSlot => "misses the chance to build a T-slot".into(),
            Self::WastesT => "spends the T without a spin".into(),
            Self::MissesLines { lines } => format!("leaves {} uncleared", counted(lines, "line")),
            Self::StacksHigher { rows } => format!("stacks {} higher", counted(rows, "row")),
            Self::Roughens => "leaves no good place for the next pieces".into(),
            Self::SendsLess { lines } => {
                format!("sends {} less with the pieces in sight", counted(lines, "line"))
            }
            Self::GoesOut => "puts you out of the game".into(),
            Self::Fouls => "finishes on the joker, which is a foul".into(),
            Self::FreesTheirs { theirs, own: 0 } => {
                format!("frees {theirs} of their cards and none of yours")
            }
            Self::FreesTheirs { theirs, own } => {
                format!("frees {theirs} of their cards and only {own} of yours")
            }
            Self::WastesPass { left } => {
                format!("spends a pass while you have a good card, and leaves you {left}")
            }
            Self::KeepsOwnShut { own } => format!("keeps {own} of your own cards waiting"),
            Self::SpendsJoker => "spends the joker where it does little".into(),
            Self::KeepsJoker => "keeps the joker when it is needed".into(),
            Self::SavesPass { left } => {
                format!("gives up a card that could wait, with {left} to pass")
            }
            Self::WrongOrder => "plays your cards in a worse order".into(),
        })
    }
}
