//! The field at rest: six stacks of cells, none of which floats.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Cell, Colour, Pair, Placement, Rotation, Spot};

pub const COLUMNS: u8 = 6;
pub const VISIBLE_ROWS: u8 = 12;
/// The visible rows and the hidden one above them.
pub const ROWS: u8 = 13;
/// Where the pivot appears. A player loses when this cell is filled.
pub const SPAWN: Spot = Spot { column: 2, row: VISIBLE_ROWS - 1 };

/// Stored as three bit planes of the cells' codes. In JSON it is its rows as text, top row first.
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

/// For each code, the planes that have its bit: all cells or none.
const PLANES_OF: [[Bits; 3]; 7] = {
    let (o, x) = (Bits::EMPTY, Bits::rows(ROWS));
    [[o, o, o], [x, o, o], [o, x, o], [x, x, o], [o, o, x], [x, o, x], [o, x, x]]
};

impl Field {
    pub fn get(&self, spot: Spot) -> Cell {
        let code =
            self.planes.iter().rev().fold(0, |code, p| code * 2 + u8::from(p.contains(spot)));
        Cell::from_code(code).expect("planes hold only cells' codes")
    }

    #[inline]
    pub fn occupied(&self) -> Bits {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    #[inline]
    pub fn garbage(&self) -> Bits {
        self.planes[1] & self.planes[2]
    }

    #[inline]
    pub fn puyos(&self, colour: Colour) -> Bits {
        let ([a, b, c], [x, y, z]) =
            (self.planes, PLANES_OF[usize::from(Cell::from(colour).code())]);
        Bits::rows(ROWS).without((a ^ x) | (b ^ y) | (c ^ z))
    }

    /// The lowest free cell of each column that has one.
    #[inline]
    pub fn surface(&self) -> Bits {
        let occupied = self.occupied();
        (occupied.up() | Bits::rows(1)).without(occupied) & Bits::rows(ROWS)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    #[inline]
    pub fn height(&self, column: u8) -> u8 {
        self.occupied().lane(column).trailing_ones() as u8
    }

    #[inline]
    pub fn heights(&self) -> [u8; COLUMNS as usize] {
        std::array::from_fn(|column| self.height(column as u8))
    }

    #[inline]
    pub fn is_topped_out(&self) -> bool {
        self.occupied().contains(SPAWN)
    }

    /// Puts a cell on top of a column, and returns where. A full column loses it.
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
    /// If the placement is not inside the field.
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

    /// The cells that would fall if `removed` went: where each ends up, and how many rows it falls.
    pub(crate) fn falls_after(&self, removed: Bits) -> impl Iterator<Item = (Spot, u8)> {
        self.occupied().without(removed).spots().filter_map(move |spot| {
            let rows = (removed.lane(spot.column) & ((1 << spot.row) - 1)).count_ones() as u8;
            (rows > 0).then_some((Spot { row: spot.row - rows, ..spot }, rows))
        })
    }

    /// A well-mixed hash for search tables. It may change between versions.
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
