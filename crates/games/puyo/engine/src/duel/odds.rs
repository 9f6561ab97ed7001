//! The odds network, which predicts how likely a variation is to win the round.

use std::{array, sync::LazyLock};

use wide::{i16x8, i32x4};

use super::features::{DUEL_FEATURES, DuelFeatures};

/// The fixed-point 1 of features, activations and log-odds.
pub const ONE: i32 = 1 << 10;
/// The fixed-point 1 of weights.
pub const WEIGHT_ONE: i32 = 1 << 7;
/// The number of units in each hidden layer.
pub const HIDDEN: [usize; 2] = [32, 16];
/// The number of weights: each unit's in turn, then the output's from the second layer and directly
/// from the features.
pub const WEIGHTS: usize =
    DUEL_FEATURES * HIDDEN[0] + HIDDEN[0] * HIDDEN[1] + HIDDEN[1] + DUEL_FEATURES;
/// The expected result of a certain win.
pub(crate) const WIN: i32 = 1 << 20;
/// Weights are clamped to this, so that no sum overflows.
const MAX_WEIGHT: i16 = 8 * WEIGHT_ONE as i16;

/// The weights of the odds network. The default has none, and serves only searches that never ask it.
#[derive(Clone, Default)]
pub struct OddsNetwork(Vec<i16x8>);

/// The weights come from `asobiba arena puyo train odds`.
pub(crate) static TRAINED: LazyLock<OddsNetwork> = LazyLock::new(|| {
    OddsNetwork::from_bytes(include_bytes!("odds.bin")).expect("it was trained on these features")
});

impl OddsNetwork {
    /// Reads two little-endian bytes for each weight. Returns `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weight = |two| i16::from_le_bytes(two).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        let vector = |eight: &[[u8; 2]; 8]| i16x8::from_array(eight.map(weight));
        let vectors = bytes.as_chunks().0.as_chunks().0.iter().map(vector);
        (bytes.len() == 2 * WEIGHTS).then(|| Self(vectors.collect()))
    }

    /// Iterates over the weights, in the order of their bytes.
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        self.0.iter().flat_map(|vector| vector.to_array())
    }

    /// Returns the natural logarithm of the odds of winning.
    #[inline]
    pub(super) fn log_odds(&self, features: &DuelFeatures) -> i32 {
        let weights = &mut &self.0[..];
        let unit = |sum: i32| sum.clamp(0, i16::MAX.into()) as i16;
        let first: [_; HIDDEN[0]] = array::from_fn(|_| unit(weighted_sum(features, weights)));
        let second: [_; HIDDEN[1]] = array::from_fn(|_| unit(weighted_sum(&first, weights)));
        (weighted_sum(&second, weights) + weighted_sum(features, weights))
            .clamp(-32 * ONE, 32 * ONE)
    }
}

/// Maps log-odds onto `-WIN..=WIN`, roughly in proportion to the chance of winning. Unlike
/// log-odds, these values can be averaged.
pub(super) fn expected_result(odds: i32) -> i32 {
    let (odds, one) = (i64::from(odds), i64::from(ONE));
    // The root is taken with eight extra bits, which keeps the function monotonic.
    (((odds * i64::from(WIN)) << 8) / ((4 * one * one + odds * odds) << 16).isqrt()) as i32
}

/// Consumes the next `N` weights, and returns their dot product with the inputs.
#[inline(always)]
fn weighted_sum<const N: usize>(inputs: &[i16; N], weights: &mut &[i16x8]) -> i32 {
    let (own, rest) = weights.split_at(N / 8);
    *weights = rest;
    let mut sum = i32x4::ZERO;
    for (&inputs, &weights) in inputs.as_chunks().0.iter().zip(own) {
        sum += i16x8::from_array(inputs).dot(weights);
    }
    sum.reduce_add() >> WEIGHT_ONE.ilog2()
}
