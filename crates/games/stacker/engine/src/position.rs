//! The input of a search.

use asobiba_core::Frame;
use asobiba_stacker::{Bag, Board, Kicks, Movement, Piece, RuleSet, Streak, View};
use serde::{Deserialize, Serialize};

/// All that the search knows, which is no more than a player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The locked cells.
    pub board: Board,
    /// The current piece, which is searched from its spawn position.
    pub piece: Piece,
    /// The piece in the hold.
    pub hold: Option<Piece>,
    /// Whether the hold may be used for the first move.
    pub can_hold: bool,
    /// The pieces after the current one.
    pub next: Vec<Piece>,
    /// What the bag has left after `next`, if pieces come from a 7-bag.
    pub bag: Option<Bag>,
    /// The combo and back-to-back state.
    pub streak: Streak,
    /// The attacks that have not entered yet, from the oldest.
    #[serde(rename = "threats")]
    pub incoming: Vec<IncomingGarbage>,
    /// The kick table by which moves are generated.
    pub kicks: Kicks,
    /// The rule set, which decides spins and attacks.
    #[serde(default)]
    pub set: RuleSet,
    /// The number of rows from the floor up that hold garbage.
    #[serde(default, rename = "garbageRows")]
    pub garbage_rows: u8,
}

/// One attack that has not entered yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IncomingGarbage {
    /// The lines that have not been cancelled.
    pub lines: u32,
    /// The number of locks that come too soon for it to enter.
    #[serde(rename = "spared")]
    pub delay: u32,
}

impl Position {
    /// Makes a position under SRS with an empty hold, no streak and no incoming garbage.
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
            set: RuleSet::Guideline,
            garbage_rows: 0,
        }
    }

    /// Returns how pieces rotate, and which rotations are spins.
    pub fn movement(&self) -> Movement {
        Movement { kicks: self.kicks, spins: self.set.table().spins }
    }

    /// Reads the position of a player who locks a piece every `frames_per_piece`. Returns `None`
    /// between two pieces.
    pub fn from_view(view: &View, frames_per_piece: Frame) -> Option<Self> {
        let delay = |frames: Frame| frames.saturating_sub(1) / frames_per_piece.max(1);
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
            kicks: view.rules.movement().kicks,
            set: view.rules.set,
            garbage_rows: view.board.garbage_rows(),
        })
    }
}
