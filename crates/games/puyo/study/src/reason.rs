//! Why a Puyo move was worse than another, in a player's words.

use serde::Serialize;
use ts_rs::TS;

/// Why a move was worse than another. The `error` attributes give the English wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    #[error("tops out")]
    TopsOut,
    /// No move with the pairs in sight survives after it.
    #[error("leaves no way out")]
    Doomed,
    #[error("lets {garbage} garbage fall, which your {links}-chain would answer")]
    LetsGarbageFall { garbage: u32, links: u8 },
    #[error("answers {garbage} garbage with only {sent}")]
    AnswersTooSmall { garbage: u32, sent: u32 },
    #[error("misses the moment to fire your {links}-chain")]
    MissesChain { links: u8 },
    #[error("misses an all clear")]
    MissesAllClear,
    #[error("fires a {links}-chain where a {better}-chain was there")]
    FiresSmaller { links: u8, better: u8 },
    #[error("fires your {links}-chain too soon")]
    FiresEarly { links: u8 },
    #[error("{}", describe_cut(*.from, *.to))]
    CutsChain { from: u8, to: u8 },
    #[error("leaves your chain at {from}, where it could grow to {to}")]
    MissesExtension { from: u8, to: u8 },
    #[error("spends {puyos} puyos for nothing")]
    PopsForNothing { puyos: u32 },
    #[error("leaves only {free} free {} in the third column", if *.free == 1 { "cell" } else { "cells" })]
    CrowdsTheCross { free: u8 },
    #[error("builds a tower {rows} high, which is hard to join")]
    BuildsTower { rows: u8 },
    #[error("scatters colours that could be joined")]
    JoinsLess,
    #[error("leaves a shape that is harder to extend")]
    Awkward,
}

fn describe_cut(from: u8, to: u8) -> String {
    match to {
        0 => format!("buries the trigger of your {from}-chain"),
        _ => format!("cuts your {from}-chain to {to}"),
    }
}
