//! A small network that says how large a chain a field will come to.

use std::sync::LazyLock;

use crate::features::{FEATURES, Features};

/// The first half of them add to the value, and the second half take from it.
pub const UNITS: usize = 32;
/// What 1 in a unit is worth.
pub const POINTS_A_STEP: i32 = 30;

/// By feature, its weight in each unit.
#[derive(Clone)]
pub struct Network(Vec<[i16; UNITS]>);

/// From `asobiba arena puyo train`.
pub(crate) static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("network.bin")).expect("it was trained on these features")
});

impl Network {
    /// A signed byte for each weight. `None` if their number is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let rows = bytes.as_chunks().0.iter().map(|row| row.map(|byte| byte.cast_signed().into()));
        (bytes.len() == FEATURES * UNITS).then(|| Self(rows.collect()))
    }

    /// In points.
    #[inline]
    pub(crate) fn value(&self, features: &Features) -> i32 {
        let mut units = [0_i16; UNITS];
        for row in features.iter().map(|feature| &self.0[feature]) {
            units = std::array::from_fn(|unit| units[unit].wrapping_add(row[unit]));
        }
        let sum = |half: &[i16]| half.iter().map(|&unit| i32::from(unit.max(0))).sum::<i32>();
        POINTS_A_STEP * (sum(&units[..UNITS / 2]) - sum(&units[UNITS / 2..]))
    }
}
