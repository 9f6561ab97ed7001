//! A bit for every position of a piece in one orientation.
//!
//! Each column is a word with the floor at its **highest** bit. An addition then carries downwards,
//! and drops every piece as far as it falls in one step.

use std::array;

use crate::{Board, COLUMNS, ROWS, Spot};

pub(super) trait Plane: Copy {
    /// On a stack no higher than this, all that is above can be reached, and the plane has room
    /// for every kick that ends lower.
    const OPEN_HEIGHT: u32;

    /// All rows of the first so many columns.
    fn columns(count: i8) -> Self;
    fn top_row() -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Each column's words added, without a carry between columns.
    fn plus(self, other: Self) -> Self;
    /// To the right and upwards, by at most three. What comes in from outside is empty.
    fn moved(self, dx: i8, dy: i8) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;

    /// With all that is below it in `free`, of which it must be a part.
    #[inline(always)]
    fn dropped(self, free: Self) -> Self {
        self.or(free.without(free.plus(self)))
    }
}

/// For any board on any processor.
#[derive(Clone, Copy)]
pub(super) struct Tall([u64; COLUMNS]);

const FLOOR: u64 = 1 << (u64::BITS - 1);

impl Tall {
    pub(super) const CEILING: Self = Self([u64::MAX >> ROWS; COLUMNS]);

    pub(super) fn of(board: &Board) -> Self {
        Self(board.columns().map(u64::reverse_bits))
    }

    pub(super) fn spot((x, y): Spot) -> Self {
        Self(array::from_fn(|column| if column == x as usize { FLOOR >> y } else { 0 }))
    }

    pub(super) fn has(&self, (x, y): Spot) -> bool {
        y >= 0 && self.0.get(x as usize).is_some_and(|column| column & FLOOR >> y != 0)
    }

    #[inline]
    pub(super) fn for_each_spot(&self, mut visit: impl FnMut(Spot)) {
        for (x, mut column) in (0..).zip(self.0) {
            while column != 0 {
                visit((x, (u64::BITS - 1 - column.trailing_zeros()) as i8));
                column &= column - 1;
            }
        }
    }

    #[inline(always)]
    fn with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = combine(*own, other));
        self
    }
}

impl Plane for Tall {
    /// Any higher, and a piece that has just spawned cannot turn freely.
    const OPEN_HEIGHT: u32 = 16;

    fn columns(count: i8) -> Self {
        Self(array::from_fn(|x| if x < count as usize { u64::MAX } else { 0 }))
    }

    fn top_row() -> Self {
        Self([1; COLUMNS])
    }

    fn and(self, other: Self) -> Self {
        self.with(other, |own, other| own & other)
    }

    fn or(self, other: Self) -> Self {
        self.with(other, |own, other| own | other)
    }

    fn without(self, other: Self) -> Self {
        self.with(other, |own, other| own & !other)
    }

    fn plus(self, other: Self) -> Self {
        self.with(other, u64::wrapping_add)
    }

    fn moved(self, dx: i8, dy: i8) -> Self {
        let (up, down) = (dy.max(0), (-dy).max(0));
        let column = |x: usize| self.0.get(x.wrapping_sub(dx as usize)).copied().unwrap_or(0);
        Self(array::from_fn(|x| column(x) >> up << down))
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }
}
