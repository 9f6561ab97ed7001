//! The ways to play on one device.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most wins that a match can be played to.
pub const MAX_FIRST_TO: u8 = 99;

/// Who plays a match, and until when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Mode {
    /// The person meets one CPU level after another until the first loss, and the score carries
    /// over. Past the top level, the person's pieces fall faster with each stage.
    Stages {
        /// The stages that are left out, to continue an earlier run. The score starts at 0.
        #[serde(default)]
        skipped: u8,
    },
    /// The person plays one CPU.
    Free {
        /// The CPU's level.
        level: u8,
        /// The wins that end the match.
        first_to: u8,
    },
    /// Two people play each other.
    Duo {
        /// The wins that end the match.
        first_to: u8,
    },
    /// The person plays alone, with undo.
    Practice,
    /// The person plays alone, under the fixed rules of one of the game's leaderboards.
    Trial {
        /// The trial's name.
        name: String,
    },
    /// People and CPUs play in any seats, each with its own options.
    Party {
        /// The level of the CPU in each seat, or `None` for a person.
        levels: Vec<Option<u8>>,
        /// The wins that end the match.
        first_to: u8,
    },
    /// Two CPUs play each other.
    Watch {
        /// Each CPU's level.
        levels: [u8; 2],
        /// The wins that end the match.
        first_to: u8,
    },
}

/// Why a match cannot be started.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModeError {
    /// The game's CPU has no such level.
    #[error("there is no level {level}: levels run from 1 to {top}")]
    Level {
        /// The level that was asked for.
        level: u8,
        /// The game's top level.
        top: u8,
    },
    /// The number of wins is out of range.
    #[error("a match is played to between 1 and {MAX_FIRST_TO} wins, not {0}")]
    FirstTo(u8),
    /// No round can be played with these seats.
    #[error(transparent)]
    Setup(#[from] asobiba_core::SetupError),
    /// The seats' options and their levels differ in number.
    #[error("`seats` and `levels` must be lists of the same length")]
    Seats,
    /// The game has no trial of that name.
    #[error("this game has no trial called {0:?}")]
    Trial(String),
}

impl Mode {
    pub(crate) fn is_stages(&self) -> bool {
        matches!(self, Self::Stages { .. })
    }

    /// Returns the number of the round that a match begins with.
    pub(crate) fn first_round(&self) -> u32 {
        if let Self::Stages { skipped } = *self { 1 + u32::from(skipped) } else { 1 }
    }

    /// Returns who has each seat in that round, counted from 1: a CPU's level, or `None` for a
    /// person.
    pub(crate) fn seats(&self, round: u32, top_level: u8) -> Vec<Option<u8>> {
        match *self {
            Self::Stages { .. } => vec![None, Some(round.min(top_level.into()) as u8)],
            Self::Free { level, .. } => vec![None, Some(level)],
            Self::Duo { .. } => vec![None, None],
            Self::Party { ref levels, .. } => levels.clone(),
            Self::Practice | Self::Trial { .. } => vec![None],
            Self::Watch { levels, .. } => levels.map(Some).into(),
        }
    }

    /// Returns how many steps faster than usual the person's pieces fall in that round.
    pub(crate) fn speed_up_steps(&self, round: u32, top_level: u8) -> u32 {
        if self.is_stages() { round.saturating_sub(top_level.into()) } else { 0 }
    }

    pub(crate) fn first_to(&self) -> Option<u8> {
        match *self {
            Self::Stages { .. } | Self::Practice | Self::Trial { .. } => None,
            Self::Free { first_to, .. }
            | Self::Duo { first_to }
            | Self::Party { first_to, .. }
            | Self::Watch { first_to, .. } => Some(first_to),
        }
    }
}
