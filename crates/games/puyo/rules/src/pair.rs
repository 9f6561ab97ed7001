//! The two puyos that fall together, and where they can be put.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{COLUMNS, Colour};

/// Its text form is two letters, pivot first: `RG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Pair {
    pub pivot: Colour,
    pub other: Colour,
}

/// Where the other puyo is, seen from the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    Up,
    Right,
    Down,
    Left,
}

impl Rotation {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn turned(self, clockwise_quarters: u8) -> Self {
        Self::ALL[usize::from(self as u8 + clockwise_quarters) % 4]
    }

    /// Columns and rows from the pivot to the other puyo.
    #[inline]
    pub(crate) fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

/// Where a pair is dropped: the pivot's column, and the rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Placement {
    pub column: u8,
    pub rotation: Rotation,
}

impl Placement {
    /// All 22, whether or not a pair can get there.
    pub fn all() -> impl Iterator<Item = Self> {
        let in_column = |column| Rotation::ALL.map(|rotation| Self { column, rotation });
        (0..COLUMNS).flat_map(in_column).filter(|placement| placement.is_inside())
    }

    #[inline]
    pub fn other_column(self) -> u8 {
        self.column.wrapping_add_signed(self.rotation.offset().0)
    }

    pub fn is_inside(self) -> bool {
        self.column < COLUMNS && self.other_column() < COLUMNS
    }

    /// The same two cells with the puyos swapped.
    pub fn swapped(self) -> Self {
        Self { column: self.other_column(), rotation: self.rotation.turned(2) }
    }
}
