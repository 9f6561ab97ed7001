//! The vector operations for 64-bit Arm.
//!
//! Safety: every AArch64 processor has NEON, and a vector is any 128 bits.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::{arch::aarch64::*, mem::transmute};

pub(super) type Vector = uint16x8_t;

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
    unsafe { vandq_u16(a, b) }
}

#[inline]
pub(super) fn or(a: Vector, b: Vector) -> Vector {
    unsafe { vorrq_u16(a, b) }
}

#[inline]
pub(super) fn xor(a: Vector, b: Vector) -> Vector {
    unsafe { veorq_u16(a, b) }
}

#[inline]
pub(super) fn and_not(a: Vector, b: Vector) -> Vector {
    unsafe { vbicq_u16(a, b) }
}

#[inline]
pub(super) fn up(a: Vector) -> Vector {
    unsafe { vshlq_n_u16::<1>(a) }
}

#[inline]
pub(super) fn down(a: Vector) -> Vector {
    unsafe { vshrq_n_u16::<1>(a) }
}

#[inline]
pub(super) fn left(a: Vector) -> Vector {
    unsafe { vextq_u16::<1>(a, vdupq_n_u16(0)) }
}

#[inline]
pub(super) fn right(a: Vector) -> Vector {
    unsafe { vextq_u16::<7>(vdupq_n_u16(0), a) }
}

#[inline]
pub(super) fn decrement(a: Vector) -> Vector {
    unsafe { vsubq_u16(a, vdupq_n_u16(1)) }
}

#[inline]
pub(super) fn is_zero(a: Vector) -> bool {
    unsafe { vmaxvq_u16(a) == 0 }
}

#[inline]
pub(super) fn count(a: Vector) -> u32 {
    unsafe { vaddvq_u8(vcntq_u8(vreinterpretq_u8_u16(a))).into() }
}
