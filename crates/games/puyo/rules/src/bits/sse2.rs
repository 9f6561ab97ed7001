//! The vector operations for x86-64.
//!
//! Safety: every x86-64 processor has SSE2, and a vector is any 128 bits.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::{arch::x86_64::*, mem::transmute};

pub(super) type Vector = __m128i;

#[inline]
pub(super) const fn from_word(word: u128) -> Vector {
    unsafe { transmute(word) }
}

#[inline]
pub(super) fn to_word(a: Vector) -> u128 {
    unsafe { transmute(a) }
}

#[inline]
pub(super) fn and(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_and_si128(a, b) }
}

#[inline]
pub(super) fn or(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_or_si128(a, b) }
}

#[inline]
pub(super) fn xor(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_xor_si128(a, b) }
}

#[inline]
pub(super) fn and_not(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_andnot_si128(b, a) }
}

#[inline]
pub(super) fn up(a: Vector) -> Vector {
    unsafe { _mm_slli_epi16::<1>(a) }
}

#[inline]
pub(super) fn down(a: Vector) -> Vector {
    unsafe { _mm_srli_epi16::<1>(a) }
}

#[inline]
pub(super) fn left(a: Vector) -> Vector {
    unsafe { _mm_srli_si128::<2>(a) }
}

#[inline]
pub(super) fn right(a: Vector) -> Vector {
    unsafe { _mm_slli_si128::<2>(a) }
}

#[inline]
pub(super) fn decrement(a: Vector) -> Vector {
    unsafe { _mm_add_epi16(a, _mm_set1_epi16(-1)) }
}

#[inline]
pub(super) fn is_zero(a: Vector) -> bool {
    unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) == 0xffff }
}

#[inline]
pub(super) fn count(a: Vector) -> u32 {
    unsafe {
        // POPCNT is not in the baseline, so bits are summed within bytes, then across them.
        let twos = _mm_sub_epi8(a, and(down(a), _mm_set1_epi8(0x55)));
        let low_twos = _mm_set1_epi8(0x33);
        let fours = _mm_add_epi8(and(twos, low_twos), and(_mm_srli_epi16::<2>(twos), low_twos));
        let bytes = and(_mm_add_epi8(fours, _mm_srli_epi16::<4>(fours)), _mm_set1_epi8(0x0f));
        let halves = _mm_sad_epu8(bytes, _mm_setzero_si128());
        _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128::<8>(halves))) as u32
    }
}
