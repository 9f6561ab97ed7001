//! Which cells are filled, as bits.

use serde::{Deserialize, Serialize};

use crate::{Coord, Pose};

pub const COLUMNS: usize = 10;
pub const VISIBLE_ROWS: usize = 20;
/// Those above the visible ones are legal space too.
pub const ROWS: usize = 40;

const ALL_ROWS: u64 = (1 << ROWS) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    columns: [u64; COLUMNS],
}

impl Board {
    /// Bit `y` is row `y`. Bits past the top are dropped.
    pub fn from_columns(columns: [u64; COLUMNS]) -> Self {
        Self { columns: columns.map(|column| column & ALL_ROWS) }
    }

    #[inline]
    pub fn columns(&self) -> &[u64; COLUMNS] {
        &self.columns
    }

    #[inline]
    pub fn height(&self) -> u32 {
        u64::BITS - self.columns.iter().fold(0, |any, column| any | column).leading_zeros()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.height() == 0
    }

    /// Nothing outside the board is free.
    #[inline]
    pub fn is_free(&self, (x, y): Coord) -> bool {
        let column = self.columns.get(x as usize);
        (y as usize) < ROWS && column.is_some_and(|column| column >> y & 1 == 0)
    }

    #[inline]
    pub fn fits(&self, pose: Pose) -> bool {
        pose.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Locks a piece that fits, and removes the full rows. Returns those, a bit for each.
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

    /// Pushes up to `ROWS` rows of garbage in from below. False if a cell went past the top.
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
