//! The game modes, each with its speed curve and its goal.

use asobiba_core::{FRAMES_PER_SECOND, Frame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Stats, timing};

const LINES_PER_LEVEL: u32 = 10;

/// What a player plays for, which decides how gravity rises and when the round ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameMode {
    /// Outlast an opponent. Gravity rises after two minutes, and attack after three.
    #[default]
    Versus,
    /// Score points while gravity rises a level every ten lines.
    Marathon {
        /// The number of lines that ends the round, or `None` for endless play.
        lines: Option<u16>,
    },
    /// Clear a number of lines as fast as possible.
    Sprint {
        /// The number of lines to clear.
        lines: u16,
    },
    /// Score as many points as possible in a fixed time.
    Ultra {
        /// The length of the round.
        seconds: u16,
    },
    /// Clear rows of garbage as fast as possible.
    Dig {
        /// The number of garbage rows to clear, of which at most ten are on the board at once.
        rows: u16,
    },
    /// Play without a goal.
    Practice {
        /// Whether pieces fall by themselves.
        gravity: bool,
    },
    /// Clear rows of garbage that keep rising.
    Survival {
        /// The number of garbage rows to clear.
        rows: u16,
        /// How many of them rise in a minute.
        rate: u16,
    },
}

/// The modes that have a leaderboard, each with its name.
pub(crate) const TRIALS: [(&str, GameMode); 7] = [
    ("sprint", GameMode::Sprint { lines: 40 }),
    ("marathon", GameMode::Marathon { lines: Some(150) }),
    ("endless", GameMode::Marathon { lines: None }),
    ("ultra", GameMode::Ultra { seconds: 120 }),
    ("dig10", GameMode::Dig { rows: 10 }),
    ("dig18", GameMode::Dig { rows: 18 }),
    ("dig100", GameMode::Dig { rows: 100 }),
];

impl GameMode {
    pub(crate) fn level(self, frame: Frame, stats: &Stats) -> u32 {
        1 + match self {
            Self::Versus => timing::versus_levels(frame),
            Self::Marathon { lines } => {
                // The line that ends the round does not begin another level.
                let last = lines.map_or(u32::MAX, |lines| u32::from(lines).saturating_sub(1));
                stats.lines.min(last) / LINES_PER_LEVEL
            }
            _ => 0,
        }
    }

    pub(crate) fn attack_factor(self, frame: Frame) -> u32 {
        if self == Self::Versus { timing::attack_factor(frame) } else { 1 }
    }

    /// Returns the lines cleared towards the goal and the goal itself, or `None` if the mode has no
    /// such goal.
    pub(crate) fn progress(self, stats: &Stats) -> Option<(u32, u32)> {
        match self {
            Self::Marathon { lines: Some(goal) } | Self::Sprint { lines: goal } => {
                Some((stats.lines, goal.into()))
            }
            Self::Dig { rows } | Self::Survival { rows, .. } => Some((stats.dug, rows.into())),
            _ => None,
        }
    }

    /// Returns the time limit, if the mode has one.
    pub(crate) fn frames(self) -> Option<Frame> {
        let Self::Ultra { seconds } = self else { return None };
        Some(Frame::from(seconds) * FRAMES_PER_SECOND)
    }

    /// Returns whether the mode is ranked by time rather than by points.
    pub(crate) fn is_race(self) -> bool {
        matches!(self, Self::Sprint { .. } | Self::Dig { .. })
    }
}
