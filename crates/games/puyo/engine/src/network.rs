//! The field network, which predicts the points of the chain that a field will eventually fire.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use crate::features::{FEATURES, Features};

/// The number of hidden units. The first half add to the value, and the second half subtract.
pub const UNITS: usize = 32;
/// The points that an activation of 1 stands for.
pub const POINTS_PER_STEP: i32 = 30;

/// The vectors are explicit, since the browser build optimises for size and does not vectorise.
const VECTORS: usize = UNITS / 8;

/// The field network: for each feature, its weight in each unit.
#[derive(Clone)]
pub struct Network(Vec<[i16x8; VECTORS]>);

/// The weights come from `asobiba arena puyo train building`.
pub(crate) static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("network.bin")).expect("it was trained on these features")
});

impl Network {
    /// Reads a signed byte for each weight. Returns `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let vector =
            |eight: [u8; 8]| i16x8::from_array(eight.map(|byte| byte.cast_signed().into()));
        let rows = bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(vector));
        (bytes.len() == FEATURES * UNITS).then(|| Self(rows.collect()))
    }

    /// Returns the predicted points.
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
        POINTS_PER_STEP * sum.reduce_add()
    }
}
