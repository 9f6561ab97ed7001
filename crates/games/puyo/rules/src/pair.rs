//! The two puyos that fall together, and where they can be put.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{COLUMNS, Colour};

/// The two puyos that fall together. Its text form is two letters, pivot first: `RG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Pair {
    /// The puyo that the pair rotates around.
    pub pivot: Colour,
    /// The puyo that rotates. It spawns above the pivot.
    pub other: Colour,
}

/// Where the other puyo is, seen from the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    /// Above the pivot, as at the spawn.
    Up,
    /// To the right of the pivot.
    Right,
    /// Below the pivot.
    Down,
    /// To the left of the pivot.
    Left,
}

impl Rotation {
    /// Every rotation, in clockwise order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns the rotation after that many quarter turns clockwise.
    pub fn turned(self, clockwise_quarters: u8) -> Self {
        Self::ALL[usize::from(self as u8 + clockwise_quarters) % 4]
    }

    /// Returns the columns and rows from the pivot to the other puyo.
    #[inline]
    pub(crate) fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

/// Where a pair is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Placement {
    /// The pivot's column.
    pub column: u8,
    /// Where the other puyo is.
    pub rotation: Rotation,
}

impl Placement {
    /// Iterates over all 22 placements, whether or not a pair can reach them.
    pub fn all() -> impl Iterator<Item = Self> {
        let in_column = |column| Rotation::ALL.map(|rotation| Self { column, rotation });
        (0..COLUMNS).flat_map(in_column).filter(|placement| placement.is_inside())
    }

    /// Returns the other puyo's column.
    #[inline]
    pub fn other_column(self) -> u8 {
        self.column.wrapping_add_signed(self.rotation.offset().0)
    }

    /// Returns whether both puyos are within the field's columns.
    pub fn is_inside(self) -> bool {
        self.column < COLUMNS && self.other_column() < COLUMNS
    }

    /// Returns the placement that fills the same two cells with the puyos swapped.
    pub fn swapped(self) -> Self {
        Self { column: self.other_column(), rotation: self.rotation.turned(2) }
    }
}
