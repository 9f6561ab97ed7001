//! The CPU levels: each one's search size, strategy, speed and rate of mistakes.

use asobiba_core::Frame;

use crate::{SearchOptions, Weights};

asobiba_core::levels!(SETTINGS.len());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strategy {
    AnyLine,
    FourLines,
    Spins,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelSettings {
    depth: usize,
    width: usize,
    strategy: Strategy,
    /// The percentage of turns in which the bot plays one of the next best moves instead of the
    /// best.
    pub(crate) mistake_percent: u32,
    pub(crate) frames_per_piece: Frame,
}

const fn settings(
    depth: usize,
    width: usize,
    strategy: Strategy,
    mistake_percent: u32,
    frames_per_piece: Frame,
) -> LevelSettings {
    LevelSettings { depth, width, strategy, mistake_percent, frames_per_piece }
}

#[rustfmt::skip]
const SETTINGS: [LevelSettings; 10] = [
    //       depth, width, strategy,         mistake %, frames per piece
    settings(1,     1,     Strategy::AnyLine,   40, 200),
    settings(1,     1,     Strategy::AnyLine,   20, 130),
    settings(2,     3,     Strategy::FourLines, 14, 104),
    settings(2,     5,     Strategy::FourLines, 8,  70),
    settings(3,     6,     Strategy::FourLines, 5,  52),
    settings(3,     10,    Strategy::Spins,     3,  43),
    settings(4,     20,    Strategy::Spins,     1,  35),
    settings(5,     40,    Strategy::Spins,     0,  30),
    settings(7,     100,   Strategy::Spins,     0,  25),
    settings(7,     400,   Strategy::Spins,     0,  19),
];

impl Level {
    /// Returns the search that this level uses. It has a fixed size, and so gives the same moves on
    /// every machine.
    pub fn search_options(self) -> SearchOptions<'static> {
        let LevelSettings { depth, width, strategy, .. } = *self.settings();
        let weights = match strategy {
            Strategy::AnyLine => Weights::TUNED.greedy(),
            Strategy::FourLines => Weights::TUNED.without_spins(),
            Strategy::Spins => Weights::TUNED,
        };
        SearchOptions { weights, depth, ..SearchOptions::with_width(width) }
    }

    pub(crate) fn settings(self) -> &'static LevelSettings {
        &SETTINGS[usize::from(self.number()) - 1]
    }
}
