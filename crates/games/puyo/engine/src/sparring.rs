//! Two opponents to measure the top level against. They have its hands and its way of building alone.
//!
//! They are a yardstick, so they stay as they are, and a test holds them to their moves.

use std::ops::RangeInclusive;

use crate::{
    Position, SearchOptions, SearchResult,
    level::{Awareness, Style},
    search::Budget,
    tactics::Mind,
};

/// Of the goals from 12 links up, this one won most often.
const STYLE: Style = Style {
    pairs: 3,
    budget: Budget { width: 60, imagined: 5 },
    goal: 15,
    awareness: Awareness::Tray,
    mistakes: 0,
    reaction: 6,
    tap: 2,
    hesitation: 0,
};
/// Waiting for more than the first of these made it weaker, and so did hurrying to build them.
const HARASSING_LINKS: RangeInclusive<u8> = 2..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// Builds a long chain and answers garbage, but never looks at the other field.
    Blind,
    /// The same, but it fires every short chain that it finds.
    Harasser,
}

impl Baseline {
    pub const ALL: [Self; 2] = [Self::Blind, Self::Harasser];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blind => "blind",
            Self::Harasser => "harasser",
        }
    }

    pub fn think(self, position: &Position, effort: &SearchOptions) -> SearchResult {
        let mind = Mind::new(position, &STYLE, effort);
        if self == Self::Blind || mind.is_threatened() {
            return mind.think();
        }
        let short = mind.shots().filter(|shot| HARASSING_LINKS.contains(&shot.chain.links));
        mind.build(usize::MAX, Mind::strongest(short))
    }
}
