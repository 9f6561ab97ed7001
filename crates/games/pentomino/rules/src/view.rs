//! A puzzle and an attempt as a screen draws them.

use serde::Serialize;
use ts_rs::TS;

use crate::{Attempt, Cell, Placement, Puzzle, Shape, letter_of};

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlacedPiece {
    #[serde(flatten)]
    pub placement: Placement,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Piece {
    pub cells: Shape,
    pub letter: Option<char>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    pub link: String,
    pub board: Shape,
    pub pieces: Vec<Piece>,
    pub flips: bool,
    pub fixed: Vec<PlacedPiece>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub link: String,
    pub placed: Vec<PlacedPiece>,
    /// The solution's, once it is solved.
    pub key: Option<String>,
    pub is_assisted: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Up to the last act.
    pub millis: u32,
}

impl Puzzle {
    pub fn placed_pieces(&self, placements: &[Placement]) -> Vec<PlacedPiece> {
        placements
            .iter()
            .map(|&placement| PlacedPiece { placement, cells: self.cells(placement).collect() })
            .collect()
    }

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
