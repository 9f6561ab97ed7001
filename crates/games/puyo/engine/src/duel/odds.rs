//! A small network that says how likely a line is to win the round.

use std::{array, sync::LazyLock};

use wide::{i16x8, i32x4};

use super::signs::{SIGNS, Signs};

/// What stands for 1 in a sign, a unit and the odds.
pub const ONE: i32 = 1 << 10;
/// What stands for 1 in a weight.
pub const WEIGHT_ONE: i32 = 1 << 7;
/// The units of the two layers.
pub const HIDDEN: [usize; 2] = [32, 16];
/// Those of each unit in turn, and then the output's: from the second layer, and from the signs.
pub const WEIGHTS: usize = SIGNS * HIDDEN[0] + HIDDEN[0] * HIDDEN[1] + HIDDEN[1] + SIGNS;
/// The prospects of a sure win.
pub(crate) const CERTAIN: i32 = 1 << 20;
/// No weight is larger, so that no sum overflows.
const LARGEST: i16 = 8 * WEIGHT_ONE as i16;

#[derive(Clone)]
pub struct Odds(Vec<i16x8>);

/// From `asobiba arena puyo train odds`.
pub(crate) static TRAINED: LazyLock<Odds> = LazyLock::new(|| {
    Odds::from_bytes(include_bytes!("odds.bin")).expect("it was trained on these signs")
});

impl Odds {
    /// Two bytes for each weight, the low one first. `None` if their number is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weight = |two| i16::from_le_bytes(two).clamp(-LARGEST, LARGEST);
        let vector = |eight: &[[u8; 2]; 8]| i16x8::from_array(eight.map(weight));
        let vectors = bytes.as_chunks().0.as_chunks().0.iter().map(vector);
        (bytes.len() == 2 * WEIGHTS).then(|| Self(vectors.collect()))
    }

    /// The natural logarithm of the odds.
    #[inline]
    pub(super) fn of(&self, signs: &Signs) -> i32 {
        let weights = &mut &self.0[..];
        let unit = |sum: i32| sum.clamp(0, i16::MAX.into()) as i16;
        let first: [_; HIDDEN[0]] = array::from_fn(|_| unit(weighed(signs, weights)));
        let second: [_; HIDDEN[1]] = array::from_fn(|_| unit(weighed(&first, weights)));
        (weighed(&second, weights) + weighed(signs, weights)).clamp(-32 * ONE, 32 * ONE)
    }
}

/// From `-CERTAIN` to `CERTAIN`, about as the chance of winning grows. Unlike odds, they can be averaged.
pub(super) fn prospects(odds: i32) -> i32 {
    let (odds, one) = (i64::from(odds), i64::from(ONE));
    // The root is taken with eight more bits, so that higher odds never get lower prospects.
    (((odds * i64::from(CERTAIN)) << 8) / ((4 * one * one + odds * odds) << 16).isqrt()) as i32
}

/// Takes the next `N` weights.
#[inline(always)]
fn weighed<const N: usize>(inputs: &[i16; N], weights: &mut &[i16x8]) -> i32 {
    let (own, rest) = weights.split_at(N / 8);
    *weights = rest;
    let mut sum = i32x4::ZERO;
    for (&inputs, &weights) in inputs.as_chunks().0.iter().zip(own) {
        sum += i16x8::from_array(inputs).dot(weights);
    }
    sum.reduce_add() >> WEIGHT_ONE.ilog2()
}
