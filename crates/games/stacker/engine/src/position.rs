//! What the engine is told.

use asobiba_core::Frame;
use asobiba_stacker::{Bag, Board, Kicks, Piece, Streak, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    pub piece: Piece,
    pub hold: Option<Piece>,
    pub can_hold: bool,
    /// The pieces after the one in hand.
    pub next: Vec<Piece>,
    /// What the bag has left after those, if pieces come from a bag.
    pub bag: Option<Bag>,
    pub streak: Streak,
    /// The oldest first.
    #[serde(rename = "threats")]
    pub incoming: Vec<IncomingGarbage>,
    pub kicks: Kicks,
}

/// Garbage on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IncomingGarbage {
    pub lines: u32,
    /// Locks that come too soon for it to enter.
    #[serde(rename = "spared")]
    pub delay: u32,
}

impl Position {
    pub fn solo(board: Board, piece: Piece, next: Vec<Piece>) -> Self {
        Self {
            board,
            piece,
            hold: None,
            can_hold: true,
            next,
            bag: None,
            streak: Streak::default(),
            incoming: Vec::new(),
            kicks: Kicks::Srs,
        }
    }

    /// For a player who locks a piece every so many frames. `None` between two pieces.
    pub fn from_view(view: &View, frames_a_piece: Frame) -> Option<Self> {
        let delay = |frames: Frame| frames.saturating_sub(1) / frames_a_piece.max(1);
        let incoming = view
            .meter
            .iter()
            .map(|one| IncomingGarbage { lines: one.lines, delay: delay(one.frames) });
        Some(Self {
            board: *view.board.board(),
            piece: view.piece?.at.pose.piece,
            hold: view.hold,
            can_hold: view.can_hold,
            next: view.next.clone(),
            bag: Some(view.bag),
            streak: view.streak,
            incoming: incoming.collect(),
            kicks: view.rules.kicks,
        })
    }
}
