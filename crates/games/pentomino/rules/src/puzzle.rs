//! A board, its pieces, and those of them that are in place from the start.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Cell, Error, PIECE_LETTERS, Shape, Transform,
    notation::write_pieces,
    read_pieces,
    shape::{minus, plus},
};

pub const MAX_CELLS: usize = 256;
pub const MAX_PIECES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Placement {
    pub piece: usize,
    #[serde(rename = "turn")]
    pub transform: Transform,
    /// Where the piece's first cell lies. It is turned about that cell.
    pub at: Cell,
}

/// A puzzle as it is written, before it is checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Setup {
    pub board: Vec<String>,
    /// By default the pentominoes, with the square if the board has 64 cells.
    #[serde(default)]
    pub pieces: Option<String>,
    #[serde(default = "yes")]
    pub flips: bool,
    #[serde(default)]
    pub fixed: Vec<Placement>,
}

fn yes() -> bool {
    true
}

/// Its area need not match its pieces': it then has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Puzzle {
    board: Shape,
    pieces: Vec<Shape>,
    flips: bool,
    fixed: Vec<Placement>,
}

impl TryFrom<Setup> for Puzzle {
    type Error = Error;

    fn try_from(Setup { board, pieces, flips, fixed }: Setup) -> Result<Self, Error> {
        Self::new(Shape::from_rows(&board)?, pieces.as_deref(), flips)?.with_fixed(&fixed)
    }
}

impl From<Puzzle> for Setup {
    fn from(Puzzle { board, pieces, flips, fixed }: Puzzle) -> Self {
        Self { board: board.rows(), pieces: Some(write_pieces(&pieces)), flips, fixed }
    }
}

impl Puzzle {
    /// `pieces` is as in a [`Setup`].
    pub fn new(board: Shape, pieces: Option<&str>, flips: bool) -> Result<Self, Error> {
        let usual = &PIECE_LETTERS[..if board.area() == 64 { 13 } else { 12 }];
        let pieces = read_pieces(pieces.unwrap_or(usual))?;
        match (
            board.area(),
            pieces.iter().position(|piece| piece.area() == 0 || !piece.is_connected()),
        ) {
            (0, _) => Err(Error::Empty),
            (area, _) if area > MAX_CELLS => Err(Error::TooLarge(area)),
            (_, Some(piece)) => Err(Error::Scattered(piece)),
            _ => Ok(Self { board, pieces, flips, fixed: Vec::new() }),
        }
    }

    /// The same with more pieces fixed.
    pub fn with_fixed(&self, placements: &[Placement]) -> Result<Self, Error> {
        let mut puzzle = self.clone();
        for &placement in placements {
            puzzle.check(placement, &[])?;
            puzzle.fixed.push(placement);
        }
        Ok(puzzle)
    }

    pub fn board(&self) -> &Shape {
        &self.board
    }

    pub fn pieces(&self) -> &[Shape] {
        &self.pieces
    }

    /// Whether a piece may be turned over.
    pub fn flips(&self) -> bool {
        self.flips
    }

    pub fn fixed(&self) -> &[Placement] {
        &self.fixed
    }

    pub fn loose_pieces(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&piece| self.fixed.iter().all(|fixed| fixed.piece != piece))
    }

    pub fn check_area(&self) -> Result<(), Error> {
        let (board, pieces) = (self.board.area(), self.pieces.iter().map(Shape::area).sum());
        (board == pieces).then_some(()).ok_or(Error::Area { board, pieces })
    }

    /// In the order of the piece's own cells.
    pub fn cells(
        &self,
        Placement { piece, transform, at }: Placement,
    ) -> impl Iterator<Item = Cell> {
        let cells = self.pieces.get(piece).map_or(&[][..], Shape::cells);
        cells.iter().map(move |&cell| plus(at, transform.apply(minus(cell, cells[0]))))
    }

    /// The placement in which the piece's cell number `anchor` lies on that cell.
    pub fn anchored(
        &self,
        piece: usize,
        transform: Transform,
        anchor: usize,
        on: Cell,
    ) -> Placement {
        let offset = self.cells(Placement { piece, transform, at: [0, 0] }).nth(anchor);
        Placement { piece, transform, at: minus(on, offset.unwrap_or_default()) }
    }

    /// Whether a loose piece fits there, among the fixed ones and these. Its own place is free to it.
    pub fn check(&self, placement: Placement, placed: &[Placement]) -> Result<(), Error> {
        let Placement { piece, transform, .. } = placement;
        if !self.loose_pieces().any(|loose| loose == piece) {
            return Err(Error::NoSuchPiece(piece));
        }
        let owners = self.owners(&[&self.fixed, placed].concat());
        let is_free = |cell| {
            self.board
                .index_of(cell)
                .is_some_and(|at| owners[at].is_none_or(|owner| owner == piece))
        };
        let fits = self.cells(placement).all(is_free) && (self.flips || !transform.is_flipped());
        fits.then_some(()).ok_or(Error::Misfit(piece))
    }

    /// By the board's cells: the piece on it.
    pub fn owners(&self, placements: &[Placement]) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.board.area()];
        for &placement in placements {
            let cells = self.cells(placement).filter_map(|cell| self.board.index_of(cell));
            cells.for_each(|cell| owners[cell] = Some(placement.piece));
        }
        owners
    }

    /// If the piece can cover just these cells, which are in reading order.
    pub(crate) fn placement_on(&self, piece: usize, cells: &[Cell]) -> Option<Placement> {
        let shape = Shape::from_iter(cells.iter().copied());
        let transform = Transform::all(self.flips)
            .find(|&transform| self.pieces[piece].transformed(transform) == shape)?;
        let first = self.cells(Placement { piece, transform, at: [0, 0] }).min()?;
        Some(Placement { piece, transform, at: minus(cells[0], first) })
    }
}
