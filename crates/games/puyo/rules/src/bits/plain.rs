//! The vector operations on a plain integer: the fallback, and the reference for the SIMD versions.

pub(super) type Vector = u128;

const LOWEST: u128 = u128::MAX / 0xffff;
const HIGHEST: u128 = LOWEST << 15;

#[inline]
pub(super) const fn from_word(word: u128) -> Vector {
    word
}

#[inline]
pub(super) fn to_word(a: Vector) -> u128 {
    a
}

#[inline]
pub(super) fn and(a: Vector, b: Vector) -> Vector {
    a & b
}

#[inline]
pub(super) fn or(a: Vector, b: Vector) -> Vector {
    a | b
}

#[inline]
pub(super) fn xor(a: Vector, b: Vector) -> Vector {
    a ^ b
}

#[inline]
pub(super) fn and_not(a: Vector, b: Vector) -> Vector {
    a & !b
}

#[inline]
pub(super) fn up(a: Vector) -> Vector {
    (a << 1) & !LOWEST
}

#[inline]
pub(super) fn down(a: Vector) -> Vector {
    (a >> 1) & !HIGHEST
}

#[inline]
pub(super) fn left(a: Vector) -> Vector {
    a >> 16
}

#[inline]
pub(super) fn right(a: Vector) -> Vector {
    a << 16
}

#[inline]
pub(super) fn decrement(a: Vector) -> Vector {
    // Setting each lane's top bit keeps the borrow inside the lane.
    ((a | HIGHEST) - LOWEST) ^ (!a & HIGHEST)
}

#[inline]
pub(super) fn is_zero(a: Vector) -> bool {
    a == 0
}

#[inline]
pub(super) fn count(a: Vector) -> u32 {
    a.count_ones()
}
