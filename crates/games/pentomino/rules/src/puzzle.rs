//! A puzzle: a board, its pieces, and the pieces that are fixed in place from the start.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Cell, Error, PIECE_LETTERS, Shape, Transform,
    notation::write_pieces,
    read_pieces,
    shape::{minus, plus},
};

/// The most cells that a board may have.
pub const MAX_CELLS: usize = 256;
/// The most pieces that a puzzle may have.
pub const MAX_PIECES: usize = 64;

/// A piece's position and orientation on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Placement {
    /// The index into [`Puzzle::pieces`].
    pub piece: usize,
    /// How the piece is rotated and flipped.
    #[serde(rename = "turn")]
    pub transform: Transform,
    /// Where the piece's first cell lies. The transform is about that cell.
    pub at: Cell,
}

/// The JSON form of a puzzle, before it is validated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Setup {
    /// The rows from the top, with `.` for a cell and `#` for none.
    pub board: Vec<String>,
    /// The pieces, as [`read_pieces`] reads them. The default is the twelve pentominoes, with the
    /// square if the board has 64 cells.
    #[serde(default)]
    pub pieces: Option<String>,
    /// Whether pieces may be flipped, as they may by default.
    #[serde(default = "default_flips")]
    pub flips: bool,
    /// The pieces that are in place from the start, and cannot be moved.
    #[serde(default)]
    pub fixed: Vec<Placement>,
}

fn default_flips() -> bool {
    true
}

/// A validated puzzle. If the board's area differs from that of the pieces, it is still valid, but
/// has no solution.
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
    /// Makes a puzzle with no fixed pieces. `pieces` is as in [`Setup::pieces`].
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

    /// Returns a copy in which these pieces are also fixed, or an error if one does not fit.
    pub fn with_fixed(&self, placements: &[Placement]) -> Result<Self, Error> {
        let mut puzzle = self.clone();
        for &placement in placements {
            puzzle.check(placement, &[])?;
            puzzle.fixed.push(placement);
        }
        Ok(puzzle)
    }

    /// Returns the cells to be covered, including those under fixed pieces.
    pub fn board(&self) -> &Shape {
        &self.board
    }

    /// Returns every piece, fixed or not. Everything else names a piece by its index here.
    pub fn pieces(&self) -> &[Shape] {
        &self.pieces
    }

    /// Returns whether pieces may be flipped.
    pub fn flips(&self) -> bool {
        self.flips
    }

    /// Returns the pieces that are in place from the start.
    pub fn fixed(&self) -> &[Placement] {
        &self.fixed
    }

    /// Returns the indices of the pieces that are not fixed.
    pub fn loose_pieces(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&piece| self.fixed.iter().all(|fixed| fixed.piece != piece))
    }

    /// Returns [`Error::Area`] unless the pieces have as many cells as the board.
    pub fn check_area(&self) -> Result<(), Error> {
        let (board, pieces) = (self.board.area(), self.pieces.iter().map(Shape::area).sum());
        (board == pieces).then_some(()).ok_or(Error::Area { board, pieces })
    }

    /// Returns the board cells that a placement covers, in the order of the piece's own cells.
    pub fn cells(
        &self,
        Placement { piece, transform, at }: Placement,
    ) -> impl Iterator<Item = Cell> {
        let cells = self.pieces.get(piece).map_or(&[][..], Shape::cells);
        cells.iter().map(move |&cell| plus(at, transform.apply(minus(cell, cells[0]))))
    }

    /// Returns the placement in which the piece's cell number `anchor` lies on `cell`.
    pub fn anchored(
        &self,
        piece: usize,
        transform: Transform,
        anchor: usize,
        cell: Cell,
    ) -> Placement {
        let offset = self.cells(Placement { piece, transform, at: [0, 0] }).nth(anchor);
        Placement { piece, transform, at: minus(cell, offset.unwrap_or_default()) }
    }

    /// Checks that a loose piece fits among the fixed pieces and the `placed` ones. It may overlap
    /// its own current place.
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

    /// Returns, for each cell of the board in reading order, the piece that these placements put on
    /// it.
    pub fn owners(&self, placements: &[Placement]) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.board.area()];
        for &placement in placements {
            let cells = self.cells(placement).filter_map(|cell| self.board.index_of(cell));
            cells.for_each(|cell| owners[cell] = Some(placement.piece));
        }
        owners
    }

    /// Returns a placement of the piece that covers exactly `cells`, which are in reading order, if
    /// there is one.
    pub(crate) fn placement_on(&self, piece: usize, cells: &[Cell]) -> Option<Placement> {
        let shape = Shape::from_iter(cells.iter().copied());
        let transform = Transform::all(self.flips)
            .find(|&transform| self.pieces[piece].transformed(transform) == shape)?;
        let first = self.cells(Placement { piece, transform, at: [0, 0] }).min()?;
        Some(Placement { piece, transform, at: minus(cells[0], first) })
    }
}
