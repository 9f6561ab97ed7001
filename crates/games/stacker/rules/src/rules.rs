//! The options of a round.

use asobiba_core::Midgame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameMode, Handling, Kicks, Matrix, Piece, Rotation, handling::within};

/// What both players share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Rules {
    pub kicks: Kicks,
    pub half_turns: bool,
    /// Frames from any lock to the next piece.
    #[serde(deserialize_with = "within::<0, 60, _>")]
    #[ts(type = "number")]
    pub entry_delay: u16,
    /// Frames that a clear adds to that.
    #[serde(deserialize_with = "within::<0, 60, _>")]
    #[ts(type = "number")]
    pub clear_delay: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self { kicks: Kicks::Srs, half_turns: true, entry_delay: 0, clear_delay: 0 }
    }
}

impl Rules {
    pub(crate) fn allows(&self, turn: Rotation) -> bool {
        self.half_turns || turn != Rotation::Half
    }
}

/// What may differ between the players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct PlayerOptions {
    pub handling: Handling,
    #[serde(rename = "course")]
    pub mode: GameMode,
    /// Levels above the course's own.
    pub extra_levels: u8,
    pub start: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub resumed: Option<Resumed>,
}

/// What else belongs to a starting position that is not a round's first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resumed {
    /// No pieces follow those of the start. The held one comes last, and ends the round.
    #[serde(rename = "isClosed")]
    pub has_finite_queue: bool,
    /// Locks in a row that have cleared, and difficult clears since the last easy one.
    pub streak: (u16, u16),
    pub midgame: Midgame,
}

/// A position to play on from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Position {
    pub board: Matrix,
    pub hold: Option<Piece>,
    /// The piece in hand first. The round's own pieces follow.
    pub queue: Vec<Piece>,
}
