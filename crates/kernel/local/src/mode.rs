//! The ways to play on one device.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MAX_FIRST_TO: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Mode {
    /// One CPU level after another until the first loss, with the score carried over. Past the top
    /// level, the person's pieces fall faster with each stage.
    Stages,
    Free {
        level: u8,
        first_to: u8,
    },
    /// Two people.
    Duo {
        first_to: u8,
    },
    /// Alone, with undo.
    Practice,
    /// Alone, under the fixed rules of one of the game's leaderboards.
    Trial {
        name: String,
    },
    /// Two CPUs.
    Watch {
        levels: [u8; 2],
        first_to: u8,
    },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModeError {
    #[error("there is no level {level}: levels run from 1 to {top}")]
    Level { level: u8, top: u8 },
    #[error("a match is played to between 1 and {MAX_FIRST_TO} wins, not {0}")]
    FirstTo(u8),
    #[error("this game has no trial called {0:?}")]
    Trial(String),
}

impl Mode {
    /// Who plays the round with this number, counted from 1: a CPU level, or `None` for a person.
    pub(crate) fn seats(&self, round: u32, top_level: u8) -> Vec<Option<u8>> {
        match *self {
            Self::Stages => vec![None, Some(round.min(top_level.into()) as u8)],
            Self::Free { level, .. } => vec![None, Some(level)],
            Self::Duo { .. } => vec![None, None],
            Self::Practice | Self::Trial { .. } => vec![None],
            Self::Watch { levels, .. } => levels.map(Some).into(),
        }
    }

    /// How many steps faster than usual the person's pieces fall in that round.
    pub(crate) fn speed_up_steps(&self, round: u32, top_level: u8) -> u32 {
        if *self == Self::Stages { round.saturating_sub(top_level.into()) } else { 0 }
    }

    pub(crate) fn first_to(&self) -> Option<u8> {
        match *self {
            Self::Stages | Self::Practice | Self::Trial { .. } => None,
            Self::Free { first_to, .. } | Self::Duo { first_to } | Self::Watch { first_to, .. } => {
                Some(first_to)
            }
        }
    }
}
