//! Two fixed opponents to measure the top level against. They have its speed and its solo search.
//!
//! Results are comparable only while these do not change, so a test pins their moves.

use std::ops::RangeInclusive;

use crate::{
    Position, SearchOptions, SearchResult,
    level::{Awareness, LevelSettings},
    search::Budget,
    tactics::Tactics,
};

/// Of the goals from 12 links up, this goal won most often.
const SETTINGS: LevelSettings = LevelSettings {
    pairs: 3,
    budget: Budget { width: 60, extra_depth: 5 },
    goal: 15,
    awareness: Awareness::Tray,
    is_digger: false,
    is_wary: false,
    mistakes: 0,
    reaction: 6,
    tap: 2,
    hesitation: 0,
};
/// The harasser fires the first such chain. Waiting for a longer one or hurrying made it weaker.
const HARASSING_LINKS: RangeInclusive<u8> = 2..=4;

/// A fixed opponent to measure the top level against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// Builds a long chain and answers garbage, but never looks at the other field.
    Blind,
    /// Plays like `Blind`, but also fires every short chain that it finds.
    Harasser,
}

impl Baseline {
    /// Every baseline.
    pub const ALL: [Self; 2] = [Self::Blind, Self::Harasser];

    /// Returns its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blind => "blind",
            Self::Harasser => "harasser",
        }
    }

    /// Ranks the placements of the position's current pair.
    pub fn think(self, position: &Position, options: &SearchOptions) -> SearchResult {
        let tactics = Tactics::new(position, &SETTINGS, options);
        if self == Self::Blind || tactics.is_threatened() {
            return tactics.think();
        }
        let short = tactics.plans().filter(|plan| HARASSING_LINKS.contains(&plan.chain.links));
        tactics.build(usize::MAX, Tactics::strongest(short))
    }
}
