//! The goal of a puzzle (なぞぷよ).

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Colour, Field, RuleSet};

/// The goal of a puzzle, such as "fire a 3-chain" or "clear all red puyos".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    /// What is counted.
    pub aim: Aim,
    /// Which puyos count. Aims that count links or colours ignore it.
    pub target: Target,
    /// The count to reach. [`Aim::Clear`] ignores it.
    pub number: u8,
    /// Whether a higher count also meets the goal.
    pub or_more: bool,
}

/// What a [`Goal`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    /// Leave no target on the field.
    Clear,
    /// Fire a chain of that many links.
    Chain,
    /// Fire a chain of that many links that leaves no target.
    ChainAndClear,
    /// Pop that many colours in one link.
    ColoursAtOnce,
    /// Pop that many targets in one link.
    PuyosAtOnce,
    /// Pop that many groups of targets in one link.
    PlacesAtOnce,
    /// Pop a group of that many targets.
    Group,
    /// Pop that many colours over all moves.
    ColoursInAll,
    /// Pop that many targets over all moves.
    PuyosInAll,
}

/// Which puyos a [`Goal`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    /// Every puyo, garbage included.
    All,
    /// Every puyo except garbage.
    Coloured,
    /// Garbage alone.
    Garbage,
    /// One colour.
    #[serde(untagged)]
    Only(Colour),
}

/// What has popped toward a goal that counts over all moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally(u32);

impl Target {
    /// Returns the cells of the field that hold a target.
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
    /// The largest `number` that a share link can hold.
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
            field.pop(&link);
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
