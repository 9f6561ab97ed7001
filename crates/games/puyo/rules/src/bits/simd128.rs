//! The vector operations for WebAssembly.

use std::arch::wasm32::*;

pub(super) type Vector = v128;

#[inline]
pub(super) const fn from_word(word: u128) -> Vector {
    u64x2(word as u64, (word >> 64) as u64)
}

#[inline]
pub(super) fn to_word(a: Vector) -> u128 {
    u128::from(u64x2_extract_lane::<0>(a)) | u128::from(u64x2_extract_lane::<1>(a)) << 64
}

#[inline]
pub(super) fn and(a: Vector, b: Vector) -> Vector {
    v128_and(a, b)
}

#[inline]
pub(super) fn or(a: Vector, b: Vector) -> Vector {
    v128_or(a, b)
}

#[inline]
pub(super) fn xor(a: Vector, b: Vector) -> Vector {
    v128_xor(a, b)
}

#[inline]
pub(super) fn and_not(a: Vector, b: Vector) -> Vector {
    v128_andnot(a, b)
}

#[inline]
pub(super) fn up(a: Vector) -> Vector {
    u16x8_shl(a, 1)
}

#[inline]
pub(super) fn down(a: Vector) -> Vector {
    u16x8_shr(a, 1)
}

#[inline]
pub(super) fn left(a: Vector) -> Vector {
    u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(a, u16x8_splat(0))
}

#[inline]
pub(super) fn right(a: Vector) -> Vector {
    u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(u16x8_splat(0), a)
}

#[inline]
pub(super) fn decrement(a: Vector) -> Vector {
    u16x8_sub(a, u16x8_splat(1))
}

#[inline]
pub(super) fn is_zero(a: Vector) -> bool {
    !v128_any_true(a)
}

#[inline]
pub(super) fn count(a: Vector) -> u32 {
    to_word(a).count_ones()
}
