//! The options of a round.

use asobiba_core::Midgame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameMode, Handling, Kicks, Matrix, Piece, Rotation, handling::clamped};

/// The options that both players share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Rules {
    /// The kick table.
    pub kicks: Kicks,
    /// Whether 180° rotations are allowed.
    pub half_turns: bool,
    /// The frames from any lock to the next spawn, also known as ARE.
    #[serde(deserialize_with = "clamped::<0, 60, _>")]
    #[ts(type = "number")]
    pub entry_delay: u16,
    /// The frames that a line clear adds to the entry delay.
    #[serde(deserialize_with = "clamped::<0, 60, _>")]
    #[ts(type = "number")]
    pub clear_delay: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self { kicks: Kicks::Srs, half_turns: true, entry_delay: 0, clear_delay: 0 }
    }
}

impl Rules {
    pub(crate) fn allows(&self, rotation: Rotation) -> bool {
        self.half_turns || rotation != Rotation::Half
    }
}

/// The options that may differ between the players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct PlayerOptions {
    /// How the player's keys respond.
    pub handling: Handling,
    /// What the player plays for.
    #[serde(rename = "course")]
    pub mode: GameMode,
    /// The number of levels added to the mode's own level, which speeds gravity up.
    pub extra_levels: u8,
    /// The board, hold and queue that the player begins with.
    pub start: Position,
    /// More starting state, for a puzzle or a round that is taken over from a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub resumed: Option<Resumed>,
}

/// The state that a [`Position`] lacks for a round that begins in the middle of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resumed {
    /// Whether the starting queue is all that the player gets. The held piece then comes last, and
    /// the round ends when it locks.
    #[serde(rename = "isClosed")]
    pub has_finite_queue: bool,
    /// The `clears` and `difficult` counts of the starting [`Streak`](crate::Streak).
    pub streak: (u16, u16),
    /// The time already played, and the garbage that is already on its way.
    pub midgame: Midgame,
}

/// A position to start playing from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Position {
    /// The cells that are already filled.
    pub board: Matrix,
    /// The piece in the hold.
    pub hold: Option<Piece>,
    /// The first pieces, beginning with the current one. The round's random pieces follow them.
    pub queue: Vec<Piece>,
}
