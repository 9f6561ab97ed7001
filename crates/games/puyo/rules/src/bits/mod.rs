//! A set of cells in one 128-bit vector: a 16-bit lane for each column, a bit for each row.

use std::ops::{BitAnd, BitOr, BitXor};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::COLUMNS;

cfg_select! {
    target_arch = "x86_64" => {
        mod sse2;
        use sse2 as lanes;
    }
    all(target_arch = "aarch64", target_endian = "little") => {
        mod neon;
        use neon as lanes;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        mod simd128;
        use simd128 as lanes;
    }
    _ => {
        use plain as lanes;
    }
}
#[allow(dead_code, reason = "where there is SIMD, only the tests use it")]
mod plain;

/// The coordinates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Spot {
    /// Counted from 0 at the left.
    pub column: u8,
    /// Counted from 0 at the floor.
    pub row: u8,
}

/// A bitboard: a set of cells. Shifts may carry cells outside the field, so mask the result where
/// that matters.
#[derive(Clone, Copy, Debug)]
pub struct Bits(lanes::Vector);

/// The floor cell of each column.
const FLOOR: u128 = 0x0001_0001_0001_0001_0001_0001;

impl Bits {
    /// The empty set.
    pub const EMPTY: Self = Self::from_word(0);

    const fn from_word(word: u128) -> Self {
        Self(lanes::from_word(word))
    }

    /// Returns the set as an integer, in which bit `16 × column + row` is set for each cell.
    #[inline]
    pub fn word(self) -> u128 {
        lanes::to_word(self.0)
    }

    /// Returns all cells of the lowest `count` rows.
    #[inline]
    pub const fn rows(count: u8) -> Self {
        Self::from_word(FLOOR * ((1 << count) - 1))
    }

    /// Returns all cells of one column.
    #[inline]
    pub fn column(column: u8) -> Self {
        const MASKS: [Bits; COLUMNS as usize] = {
            let mut masks = [Bits::EMPTY; COLUMNS as usize];
            let mut column = 0;
            while column < masks.len() {
                masks[column] = Bits::from_word(0xffff << (16 * column));
                column += 1;
            }
            masks
        };
        MASKS[usize::from(column)]
    }

    /// Returns the set of one cell.
    #[inline]
    pub fn only(spot: Spot) -> Self {
        Self::from_word(1 << (16 * spot.column + spot.row))
    }

    /// Returns whether the set has no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        lanes::is_zero(self.0)
    }

    /// Returns the number of cells.
    #[inline]
    pub fn count(self) -> u32 {
        lanes::count(self.0)
    }

    /// Returns whether the cell is in the set.
    #[inline]
    pub fn contains(self, spot: Spot) -> bool {
        self.lane(spot.column) >> spot.row & 1 == 1
    }

    /// Returns one column as a bit for each row, with the floor in the lowest bit.
    #[inline]
    pub fn lane(self, column: u8) -> u16 {
        (self.word() >> (16 * column)) as u16
    }

    /// Returns the cells that are not also in `other`.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(lanes::and_not(self.0, other.0))
    }

    /// Shifts every cell up by a row.
    #[inline]
    pub fn up(self) -> Self {
        Self(lanes::up(self.0))
    }

    /// Shifts every cell down by a row.
    #[inline]
    pub fn down(self) -> Self {
        Self(lanes::down(self.0))
    }

    /// Shifts every cell left by a column.
    #[inline]
    pub fn left(self) -> Self {
        Self(lanes::left(self.0))
    }

    /// Shifts every cell right by a column.
    #[inline]
    pub fn right(self) -> Self {
        Self(lanes::right(self.0))
    }

    /// Returns the cells that share an edge with one of these.
    #[inline]
    pub fn neighbours(self) -> Self {
        (self.up() | self.down()) | (self.left() | self.right())
    }

    /// Subtracts one in every column, which flips its lowest cell and all rows below that.
    #[inline]
    pub(crate) fn decrement(self) -> Self {
        Self(lanes::decrement(self.0))
    }

    /// Iterates over the cells column by column, from the floor up.
    #[inline]
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let mut rest = self.word();
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(Spot { column: index / 16, row: index % 16 })
        })
    }
}

impl PartialEq for Bits {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for Bits {}

macro_rules! operator {
    ($name:ident, $method:ident, $lanes:ident) => {
        impl $name for Bits {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(lanes::$lanes(self.0, other.0))
            }
        }
    };
}
operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);

#[cfg(test)]
mod tests {
    use asobiba_core::{Rng, Seed, Stream};

    use super::{lanes, plain};

    #[test]
    fn vectors_agree_with_the_plain_reference() {
        let mut rng = Rng::new(Seed::from(1), Stream::Pieces);
        // Whole lanes of zeros and ones are where carries and borrows go wrong.
        let mut random_word = || {
            (0..8).fold(0, |word: u128, _| {
                let any = rng.below(1 << 16);
                word << 16 | u128::from(rng.pick(&[0, 0, 0xffff, any, any]))
            })
        };
        for _ in 0..20_000 {
            let (a, b) = (random_word(), random_word());
            let (x, y) = (lanes::from_word(a), lanes::from_word(b));
            macro_rules! agree {
                ($($op:ident $plain:tt $vector:tt),*) => {$(
                    assert_eq!(lanes::to_word(lanes::$op $vector), plain::$op $plain, "{a:x} {b:x}");
                )*};
            }
            agree!(and(a, b)(x, y), or(a, b)(x, y), xor(a, b)(x, y), and_not(a, b)(x, y));
            agree!(up(a)(x), down(a)(x), left(a)(x), right(a)(x), decrement(a)(x));
            assert_eq!(lanes::count(x), plain::count(a));
            assert_eq!(lanes::is_zero(lanes::and(x, y)), plain::is_zero(a & b));
        }
    }
}
