//! What the page draws of a puzzle and of an attempt.

use serde::Serialize;
use ts_rs::TS;

use crate::{Attempt, Cell, Placement, Puzzle, Shape, letter_of};

/// A piece on the board, with its cells worked out for drawing.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, TS)]
pub struct PlacedPiece {
    /// Which piece it is, and where.
    #[serde(flatten)]
    pub placement: Placement,
    /// The board cells that it covers, in the order of the piece's own cells.
    pub cells: Vec<Cell>,
}

/// One of a puzzle's pieces.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Piece {
    /// Its shape before any transform.
    pub cells: Shape,
    /// Its letter, if it is a pentomino or the square.
    pub letter: Option<char>,
}

/// The parts of a puzzle that do not change during an attempt.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    /// The puzzle's [`link`](Puzzle::link).
    pub link: String,
    /// The cells to be covered.
    pub board: Shape,
    /// Every piece, fixed or not.
    pub pieces: Vec<Piece>,
    /// Whether pieces may be flipped.
    pub flips: bool,
    /// The pieces that are in place from the start.
    pub fixed: Vec<PlacedPiece>,
}

/// The current state of an attempt.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The puzzle's [`link`](Puzzle::link).
    pub link: String,
    /// The pieces that the player has on the board, with the most recent last.
    pub placed: Vec<PlacedPiece>,
    /// The solution's [key](Puzzle::key_of), once the puzzle is solved.
    pub key: Option<String>,
    /// Whether the player has used the solver.
    pub is_assisted: bool,
    /// Whether there is a change to undo.
    pub can_undo: bool,
    /// Whether there is a change to redo.
    pub can_redo: bool,
    /// The milliseconds played up to the last action.
    pub millis: u32,
}

impl Puzzle {
    /// Works out the cells that each placement covers.
    pub fn placed_pieces(&self, placements: &[Placement]) -> Vec<PlacedPiece> {
        placements
            .iter()
            .map(|&placement| PlacedPiece { placement, cells: self.cells(placement).collect() })
            .collect()
    }

    /// Returns what the page needs to draw the puzzle.
    pub fn layout(&self) -> Layout {
        let piece = |cells: &Shape| Piece { cells: cells.clone(), letter: letter_of(cells) };
        Layout {
            link: self.link(),
            board: self.board().clone(),
            pieces: self.pieces().iter().map(piece).collect(),
            flips: self.flips(),
            fixed: self.placed_pieces(self.fixed()),
        }
    }
}

impl Attempt {
    /// Returns what the page needs to draw the attempt over the puzzle's [`Layout`].
    pub fn view(&self) -> View {
        View {
            link: self.puzzle().link(),
            placed: self.puzzle().placed_pieces(self.placed()),
            key: self.is_solved().then(|| self.puzzle().key_of(self.placed())),
            is_assisted: self.is_assisted(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            millis: self.millis(),
        }
    }
}
