//! The field at rest: six stacks of cells, none of which floats.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Cell, Colour, Pair, Placement, Rotation, Spot};

/// The width of the field.
pub const COLUMNS: u8 = 6;
/// The height of the visible part of the field.
pub const VISIBLE_ROWS: u8 = 12;
/// The visible rows and the hidden one above them.
pub const ROWS: u8 = 13;
/// Where the pivot appears. A player loses when this cell is filled.
pub const SPAWN: Spot = Spot { column: 2, row: VISIBLE_ROWS - 1 };

/// A player's field. It is stored as three bit planes of the cells' codes. In JSON it is its rows
/// as text, the top row first.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
#[ts(as = "Vec<String>")]
pub struct Field {
    pub(crate) planes: [Bits; 3],
}

impl Default for Field {
    fn default() -> Self {
        Self { planes: [Bits::EMPTY; 3] }
    }
}

/// For each cell code, a mask for each plane: all cells if the code has that bit, or else none.
const PLANES_OF: [[Bits; 3]; 8] = {
    let (o, x) = (Bits::EMPTY, Bits::rows(ROWS));
    [[o, o, o], [x, o, o], [o, x, o], [x, x, o], [o, o, x], [x, o, x], [o, x, x], [x, x, x]]
};

impl Field {
    /// Returns what a cell holds.
    pub fn get(&self, spot: Spot) -> Cell {
        let code =
            self.planes.iter().rev().fold(0, |code, p| code * 2 + u8::from(p.contains(spot)));
        Cell::from_code(code).expect("planes hold only cells' codes")
    }

    /// Returns the cells that hold a puyo of any kind.
    #[inline]
    pub fn occupied(&self) -> Bits {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// Returns the cells that hold garbage, hard or not.
    #[inline]
    pub fn garbage(&self) -> Bits {
        self.planes[1] & self.planes[2]
    }

    /// Returns the cells that hold a hard puyo.
    #[inline]
    pub fn hard(&self) -> Bits {
        self.garbage() & self.planes[0]
    }

    /// Returns the cells that hold that colour.
    #[inline]
    pub fn puyos(&self, colour: Colour) -> Bits {
        let ([a, b, c], [x, y, z]) =
            (self.planes, PLANES_OF[usize::from(Cell::from(colour).code())]);
        Bits::rows(ROWS).without((a ^ x) | (b ^ y) | (c ^ z))
    }

    /// Returns the lowest free cell of each column that is not full.
    #[inline]
    pub fn surface(&self) -> Bits {
        let occupied = self.occupied();
        (occupied.up() | Bits::rows(1)).without(occupied) & Bits::rows(ROWS)
    }

    /// Returns whether the field holds nothing, not even garbage.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    /// Returns how many cells of a column are filled.
    #[inline]
    pub fn height(&self, column: u8) -> u8 {
        self.occupied().lane(column).trailing_ones() as u8
    }

    /// Returns the height of each column, from the left.
    #[inline]
    pub fn heights(&self) -> [u8; COLUMNS as usize] {
        std::array::from_fn(|column| self.height(column as u8))
    }

    /// Returns whether the [`SPAWN`] cell is filled.
    #[inline]
    pub fn is_topped_out(&self) -> bool {
        self.occupied().contains(SPAWN)
    }

    /// Puts a cell on top of a column, and returns where it rests. A full column discards it.
    #[inline]
    pub fn drop(&mut self, column: u8, cell: impl Into<Cell>) -> Bits {
        let target = self.surface() & Bits::column(column);
        for (plane, mask) in self.planes.iter_mut().zip(PLANES_OF[usize::from(cell.into().code())])
        {
            *plane = *plane | (target & mask);
        }
        target
    }

    /// Drops a pair, and returns where the pivot and the other puyo come to rest.
    ///
    /// # Panics
    /// Panics if the placement is not inside the field.
    #[inline]
    pub fn place(&mut self, pair: Pair, placement: Placement) -> [Bits; 2] {
        if placement.rotation == Rotation::Down {
            let other = self.drop(placement.column, pair.other);
            [self.drop(placement.column, pair.pivot), other]
        } else {
            let pivot = self.drop(placement.column, pair.pivot);
            [pivot, self.drop(placement.other_column(), pair.other)]
        }
    }

    /// Removes cells, and lets those above them fall.
    #[inline]
    pub fn remove(&mut self, mut cells: Bits) {
        // Each pass closes the lowest gap of every column at once.
        loop {
            let flipped = cells.decrement();
            let below_gap = flipped.without(cells);
            self.planes = self.planes.map(|p| (p & below_gap) | p.down().without(below_gap));
            cells = (cells & flipped).down();
            if cells.is_empty() {
                return;
            }
        }
    }

    /// Lists the cells that would fall without `removed`: where each lands, and how many rows it
    /// falls.
    pub(crate) fn falls_after(&self, removed: Bits) -> impl Iterator<Item = (Spot, u8)> {
        self.occupied().without(removed).spots().filter_map(move |spot| {
            let rows = (removed.lane(spot.column) & ((1 << spot.row) - 1)).count_ones() as u8;
            (rows > 0).then_some((Spot { row: spot.row - rows, ..spot }, rows))
        })
    }

    /// Returns a well-mixed hash for search tables. It may change between versions.
    #[inline]
    pub fn key(&self) -> u64 {
        let fold = |a: u64, b: u64| {
            let product =
                u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
            product as u64 ^ (product >> 64) as u64
        };
        let words = self.planes.map(Bits::word);
        words.iter().fold(0, |key, &word| fold(word as u64, key ^ (word >> 64) as u64))
    }
}
