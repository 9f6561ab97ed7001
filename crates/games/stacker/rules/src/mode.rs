//! What a side plays for, and so how fast it gets and when it ends.

use asobiba_core::{FRAMES_PER_SECOND, Frame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Stats, timing};

const LINES_A_LEVEL: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameMode {
    #[default]
    Versus,
    /// Without `lines`, it is endless.
    Marathon {
        lines: Option<u16>,
    },
    Sprint {
        lines: u16,
    },
    Ultra {
        seconds: u16,
    },
    Dig {
        rows: u16,
    },
    Practice {
        gravity: bool,
    },
}

/// The leaderboards.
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
                // The line that ends it begins no level.
                let last = lines.map_or(u32::MAX, |lines| u32::from(lines).saturating_sub(1));
                stats.lines.min(last) / LINES_A_LEVEL
            }
            _ => 0,
        }
    }

    pub(crate) fn attack_factor(self, frame: Frame) -> u32 {
        if self == Self::Versus { timing::attack_factor(frame) } else { 1 }
    }

    /// The lines that count so far, and the number that ends it.
    pub(crate) fn progress(self, stats: &Stats) -> Option<(u32, u32)> {
        match self {
            Self::Marathon { lines: Some(goal) } | Self::Sprint { lines: goal } => {
                Some((stats.lines, goal.into()))
            }
            Self::Dig { rows } => Some((stats.dug, rows.into())),
            _ => None,
        }
    }

    pub(crate) fn frames(self) -> Option<Frame> {
        let Self::Ultra { seconds } = self else { return None };
        Some(Frame::from(seconds) * FRAMES_PER_SECOND)
    }

    /// It is won by time rather than by points.
    pub(crate) fn is_race(self) -> bool {
        matches!(self, Self::Sprint { .. } | Self::Dig { .. })
    }
}
