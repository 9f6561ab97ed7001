//! What a puzzle (なぞぷよ) asks for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Colour, Field, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub aim: Aim,
    /// Aims that count links or colours ignore it.
    pub target: Target,
    /// [`Aim::Clear`] ignores these two.
    pub number: u8,
    pub or_more: bool,
}

/// "At once" is in one link. "In all" is over all moves so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    Clear,
    Chain,
    ChainAndClear,
    ColoursAtOnce,
    PuyosAtOnce,
    PlacesAtOnce,
    Group,
    ColoursInAll,
    PuyosInAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    /// Garbage included.
    All,
    Coloured,
    Garbage,
    #[serde(untagged)]
    Only(Colour),
}

/// What has popped toward a goal that counts over all moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally(u32);

impl Target {
    pub fn within(self, field: &Field) -> Bits {
        match self {
            Self::All => field.occupied(),
            Self::Coloured => field.occupied().without(field.garbage()),
            Self::Garbage => field.garbage(),
            Self::Only(colour) => field.puyos(colour),
        }
    }
}

impl Goal {
    /// The largest number that a link can hold.
    pub const MAX_NUMBER: u8 = 63;

    /// Runs the chain after a move, and returns whether that meets the goal.
    pub fn run(self, field: &mut Field, set: RuleSet, Tally(tally): &mut Tally) -> bool {
        let (mut links, mut is_met_at_once) = (0, false);
        while let Some(link) = field.link(set, links + 1) {
            let targets = link.cleared & self.target.within(field);
            let pops = |&colour: &Colour| !(field.puyos(colour) & link.popped).is_empty();
            let colours =
                || Colour::ALL.into_iter().filter(pops).fold(0, |all, one| all | 1 << one as u8);
            let groups = || field.connections(set).groups(targets & link.popped);
            match self.aim {
                Aim::ColoursAtOnce => is_met_at_once |= self.accepts(u32::count_ones(colours())),
                Aim::PuyosAtOnce => is_met_at_once |= self.accepts(targets.count()),
                Aim::PlacesAtOnce => is_met_at_once |= self.accepts(groups().count() as u32),
                Aim::Group => is_met_at_once |= groups().any(|group| self.accepts(group.count())),
                Aim::ColoursInAll => *tally |= colours(),
                Aim::PuyosInAll => *tally += targets.count(),
                Aim::Clear | Aim::Chain | Aim::ChainAndClear => {}
            }
            links += 1;
            field.remove(link.cleared);
        }
        let is_clear = || self.target.within(field).is_empty();
        match self.aim {
            Aim::Clear => is_clear(),
            Aim::Chain => self.accepts(links.into()),
            Aim::ChainAndClear => self.accepts(links.into()) && is_clear(),
            Aim::ColoursInAll => self.accepts(tally.count_ones()),
            Aim::PuyosInAll => self.accepts(*tally),
            _ => is_met_at_once,
        }
    }

    fn accepts(self, count: u32) -> bool {
        let number = u32::from(self.number);
        count == number || self.or_more && count > number
    }
}
