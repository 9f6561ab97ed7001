//! A bitboard with a bit for every position of a piece in one orientation.
//!
//! Each column is a word with the floor at its **highest** bit. An addition then carries downwards,
//! and drops every piece as far as it falls in one step.

use std::array;

use wide::u64x2;

use crate::{Board, COLUMNS, Coord, ROWS};

pub(super) trait Plane: Copy {
    /// The highest stack for which every position above it can be reached, and the plane has room
    /// for every kick that ends lower.
    const OPEN_HEIGHT: u32;

    /// Returns a plane with all rows of the first `count` columns set.
    fn columns(count: i8) -> Self;
    fn top_row() -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Adds the words of each column, without a carry between columns.
    fn plus(self, other: Self) -> Self;
    /// Shifts right and up, by at most three each way. Bits that come in from outside are empty.
    fn moved(self, dx: i8, dy: i8) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;

    /// Adds every position that a set one can fall to within `free`. `self` must be a subset of
    /// `free`.
    #[inline(always)]
    fn dropped(self, free: Self) -> Self {
        self.or(free.without(free.plus(self)))
    }
}

/// A plane for any board on any processor, with two columns in each vector.
#[derive(Clone, Copy)]
pub(super) struct FullPlane([u64x2; COLUMNS / 2]);

/// The most columns that a kick moves a piece.
const MAX_SHIFT: usize = 3;
const FLOOR: u64 = 1 << (u64::BITS - 1);

impl FullPlane {
    pub(super) const CEILING: Self = Self([u64x2::from_array([u64::MAX >> ROWS; 2]); COLUMNS / 2]);

    pub(super) fn of(board: &Board) -> Self {
        Self::from_columns(|x| board.columns()[x].reverse_bits())
    }

    pub(super) fn single((x, y): Coord) -> Self {
        Self::from_columns(|column| if column == x as usize { FLOOR >> y } else { 0 })
    }

    pub(super) fn has(&self, (x, y): Coord) -> bool {
        y >= 0 && self.words().get(x as usize).is_some_and(|column| column & FLOOR >> y != 0)
    }

    #[inline]
    pub(super) fn for_each_coord(&self, mut visit: impl FnMut(Coord)) {
        for (x, mut column) in (0..).zip(self.words()) {
            while column != 0 {
                visit((x, (u64::BITS - 1 - column.trailing_zeros()) as i8));
                column &= column - 1;
            }
        }
    }

    #[inline(always)]
    fn words(self) -> [u64; COLUMNS] {
        wide::bytemuck::cast(self.0)
    }

    fn from_columns(column: impl Fn(usize) -> u64) -> Self {
        Self(wide::bytemuck::cast(array::from_fn::<_, COLUMNS, _>(column)))
    }

    /// The calls are written out, since the browser build is optimised for size and would keep a
    /// loop.
    #[inline(always)]
    fn from_vectors(vector: impl Fn(usize) -> u64x2) -> Self {
        Self([vector(0), vector(1), vector(2), vector(3), vector(4)])
    }
}

impl Plane for FullPlane {
    /// On a higher stack, a piece that has just spawned cannot rotate freely.
    const OPEN_HEIGHT: u32 = 16;

    fn columns(count: i8) -> Self {
        Self::from_columns(|x| if x < count as usize { u64::MAX } else { 0 })
    }

    fn top_row() -> Self {
        Self([u64x2::splat(1); COLUMNS / 2])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::from_vectors(|at| self.0[at] & other.0[at])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::from_vectors(|at| self.0[at] | other.0[at])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::from_vectors(|at| self.0[at] & !other.0[at])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::from_vectors(|at| self.0[at] + other.0[at])
    }

    #[inline]
    fn moved(self, dx: i8, dy: i8) -> Self {
        let (up, down) = (dy.max(0) as u32, (-dy).max(0) as u32);
        let mut padded = [0; COLUMNS + 2 * MAX_SHIFT];
        padded[MAX_SHIFT..][..COLUMNS].copy_from_slice(&self.words());
        let window = padded[MAX_SHIFT.wrapping_sub(dx as usize)..][..COLUMNS].as_chunks().0;
        Self::from_vectors(
            #[inline(always)]
            |at| u64x2::from_array(window[at]) >> up << down,
        )
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let [a, b, c, d, e] = self.0;
        (a | b | c | d | e).to_array() == [0; 2]
    }

    fn count(self) -> u32 {
        self.words().iter().map(|column| column.count_ones()).sum()
    }
}
