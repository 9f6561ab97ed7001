//! All that a player can see of one side: what the screen draws and a CPU is given.

use asobiba_core::Frame;
use serde::Serialize;
use ts_rs::TS;

use crate::{Bag, Coord, GameMode, Matrix, Move, Piece, Position, Rules, Stats, Streak};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Frames run so far.
    pub frame: Frame,
    pub rules: Rules,
    #[serde(rename = "course")]
    pub mode: GameMode,
    pub board: Matrix,
    /// While a clear's delay lasts, the rows that it has emptied, from the lowest. They are gone
    /// from `board` already.
    pub gaps: Vec<u8>,
    pub piece: Option<PieceView>,
    pub hold: Option<Piece>,
    pub can_hold: bool,
    pub next: Vec<Piece>,
    /// What the bag has left after `next`. It follows from the pieces so far.
    pub bag: Bag,
    /// Turns begun. A hold begins none.
    pub turn: u32,
    pub streak: Streak,
    /// Garbage that waits, an attack at a time, the oldest first.
    pub meter: Vec<Incoming>,
    pub score: u32,
    pub level: u32,
    /// Lines that are still to be cleared, where that is the goal.
    pub lines_left: Option<u32>,
    pub frames_left: Option<Frame>,
    pub stats: Stats,
    pub has_lost: bool,
    pub has_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PieceView {
    /// With the spin of its last move.
    pub at: Move,
    pub cells: [Coord; 4],
    /// How far a hard drop would take it.
    pub drop: u8,
    /// How much of its lock delay is spent, in hundredths.
    pub locking: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, TS)]
pub struct Incoming {
    pub lines: u32,
    /// Until it can enter.
    pub frames: Frame,
}

impl View {
    pub fn position(&self) -> Position {
        let in_hand = self.piece.map(|piece| piece.at.pose.piece);
        let queue = in_hand.into_iter().chain(self.next.iter().copied()).collect();
        Position { board: self.board.clone(), hold: self.hold, queue }
    }
}
