//! The bitboard that collision tests and searches use.

use serde::{Deserialize, Serialize};

use crate::{Coord, Pose};

/// The width of the board.
pub const COLUMNS: usize = 10;
/// The number of rows that a player sees.
pub const VISIBLE_ROWS: usize = 20;
/// The height of the board. Pieces may also move and lock above the visible rows.
pub const ROWS: usize = 40;

const ALL_ROWS: u64 = (1 << ROWS) - 1;

/// Which cells are filled, as one word for each column. [`Matrix`](crate::Matrix) adds colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    columns: [u64; COLUMNS],
}

impl Board {
    /// Makes a board in which bit `y` of each column is row `y`. Bits above the top row are
    /// dropped.
    pub fn from_columns(columns: [u64; COLUMNS]) -> Self {
        Self { columns: columns.map(|column| column & ALL_ROWS) }
    }

    /// Returns the columns from the left. Bit `y` is set if row `y` is filled.
    #[inline]
    pub fn columns(&self) -> &[u64; COLUMNS] {
        &self.columns
    }

    /// Returns the number of rows from the floor up to the highest filled cell.
    #[inline]
    pub fn height(&self) -> u32 {
        u64::BITS - self.columns.iter().fold(0, |any, column| any | column).leading_zeros()
    }

    /// Returns whether no cell is filled, as after a perfect clear.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.height() == 0
    }

    /// Returns whether the cell is inside the board and empty.
    #[inline]
    pub fn is_free(&self, (x, y): Coord) -> bool {
        let column = self.columns.get(x as usize);
        (y as usize) < ROWS && column.is_some_and(|column| column >> y & 1 == 0)
    }

    /// Returns whether all four cells of the piece are free.
    #[inline]
    pub fn fits(&self, pose: Pose) -> bool {
        pose.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Locks a piece, which must fit, and removes the full rows. Returns a mask of the removed
    /// rows.
    #[inline]
    pub fn place(&mut self, pose: Pose) -> u64 {
        let shape = pose.piece.shape(pose.orientation);
        for (column, bits) in self.columns[pose.x as usize..].iter_mut().zip(shape.columns) {
            *column |= u64::from(bits) << pose.y;
        }
        let full = self.columns.iter().fold(ALL_ROWS, |all, column| all & column);
        let mut left = full;
        while left != 0 {
            let below = (1 << left.trailing_zeros()) - 1;
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
            left = (left & (left - 1)) >> 1;
        }
        full
    }

    /// Pushes `lines` rows of garbage in from below, each with a gap in column `hole`. Returns
    /// `false` if that pushed a cell past the top.
    pub fn raise(&mut self, lines: u32, hole: usize) -> bool {
        let lines = lines.min(ROWS as u32);
        let has_room = self.height() + lines <= ROWS as u32;
        for (x, column) in self.columns.iter_mut().enumerate() {
            let garbage = if x == hole { 0 } else { (1 << lines) - 1 };
            *column = (*column << lines | garbage) & ALL_ROWS;
        }
        has_room
    }
}
