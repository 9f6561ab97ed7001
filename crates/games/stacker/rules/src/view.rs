//! What a player can see of one board.

use asobiba_core::Frame;
use serde::Serialize;
use ts_rs::TS;

use crate::{Bag, Coord, GameMode, Matrix, Move, Piece, Position, Rules, Stats, Streak};

/// Everything that the screen draws of one board. A bot gets the same, and nothing more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The number of frames run so far.
    pub frame: Frame,
    /// The round's shared options.
    pub rules: Rules,
    /// What this player plays for.
    #[serde(rename = "course")]
    pub mode: GameMode,
    /// The locked cells, without the falling piece.
    pub board: Matrix,
    /// The rows that the last lock cleared, from the lowest, for as long as its delay lasts. They
    /// are already gone from `board`.
    pub gaps: Vec<u8>,
    /// The falling piece, or `None` between two pieces and after the round has ended.
    pub piece: Option<PieceView>,
    /// The piece in the hold.
    pub hold: Option<Piece>,
    /// Whether the hold is still unused in this turn.
    pub can_hold: bool,
    /// The previews, beginning with the next piece.
    pub next: Vec<Piece>,
    /// What the bag has left after `next`. It follows from the pieces seen so far.
    pub bag: Bag,
    /// The number of turns begun. A turn lasts from one lock to the next, so a hold begins none.
    pub turn: u32,
    /// The combo and back-to-back state.
    pub streak: Streak,
    /// The lines that breaking the streak would release.
    pub surge: u32,
    /// The garbage meter: each attack that has not entered yet, from the oldest.
    pub meter: Vec<Incoming>,
    /// The points scored so far.
    pub score: u32,
    /// The level, from 1, which sets gravity and multiplies the points for clears.
    pub level: u32,
    /// The lines still to be cleared, in a mode that ends after a number of lines.
    pub lines_left: Option<u32>,
    /// The time remaining, in a mode that has a time limit.
    pub frames_left: Option<Frame>,
    /// The figures so far.
    pub stats: Stats,
    /// Whether the player has topped out.
    pub has_lost: bool,
    /// Whether the player has reached the mode's goal or used up a finite queue.
    pub has_finished: bool,
}

/// The falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PieceView {
    /// Its position, with the spin of its last move.
    pub at: Move,
    /// The cells that it covers.
    pub cells: [Coord; 4],
    /// The number of rows that a hard drop would move it, which places the ghost piece.
    pub drop: u8,
    /// The percentage of its lock delay that has passed.
    pub locking: u8,
}

/// One attack in the garbage meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, TS)]
pub struct Incoming {
    /// The lines that have neither entered nor been cancelled.
    pub lines: u32,
    /// The number of frames until it can enter.
    pub frames: Frame,
}

impl View {
    /// Returns the board, the hold and the visible queue, which begins with the falling piece.
    pub fn position(&self) -> Position {
        let in_hand = self.piece.map(|piece| piece.at.pose.piece);
        let queue = in_hand.into_iter().chain(self.next.iter().copied()).collect();
        Position { board: self.board.clone(), hold: self.hold, queue }
    }
}
