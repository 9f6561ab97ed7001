//! A small network that says how large a chain a field will come to.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use crate::features::{FEATURES, Features};

/// The first half of them add to the value, and the second half take from it.
pub const UNITS: usize = 32;
/// What 1 in a unit is worth.
pub const POINTS_A_STEP: i32 = 30;

/// Explicit, since the browser build is optimised for size and would not make them.
const VECTORS: usize = UNITS / 8;

/// By feature, its weight in each unit.
#[derive(Clone)]
pub struct Network(Vec<[i16x8; VECTORS]>);

/// From `asobiba arena puyo train building`.
pub(crate) static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("network.bin")).expect("it was trained on these features")
});

impl Network {
    /// A signed byte for each weight. `None` if their number is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let vector =
            |eight: [u8; 8]| i16x8::from_array(eight.map(|byte| byte.cast_signed().into()));
        let rows = bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(vector));
        (bytes.len() == FEATURES * UNITS).then(|| Self(rows.collect()))
    }

    /// In points.
    #[inline]
    pub(crate) fn value(&self, features: &Features) -> i32 {
        let mut units = [i16x8::ZERO; VECTORS];
        for row in features.iter().map(|feature| &self.0[feature]) {
            units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += *weight);
        }
        let mut sum = i32x4::ZERO;
        for (at, unit) in units.into_iter().enumerate() {
            sum += unit.max(i16x8::ZERO).dot(i16x8::splat(if at < VECTORS / 2 { 1 } else { -1 }));
        }
        POINTS_A_STEP * sum.reduce_add()
    }
}
