//! A neural network with one hidden layer, over one-hot features. Its arithmetic is exact, so it
//! gives the same value on every machine.

#![deny(missing_docs)]

use wide::{i16x8, i32x4};

/// A network's input: a list of one-hot groups, stored as the `ACTIVE` features that are set.
#[derive(Clone, Copy)]
pub struct Features<const ACTIVE: usize> {
    active: [u16; ACTIVE],
    count: usize,
    /// The first feature of the next group.
    next: u32,
}

impl<const ACTIVE: usize> Features<ACTIVE> {
    /// A list with no group yet.
    pub const EMPTY: Self = Self { active: [0; ACTIVE], count: 0, next: 0 };

    /// Adds a group of `size` features. The last one also stands for all larger values.
    #[inline(always)]
    pub fn one_hot(&mut self, value: impl Into<u32>, size: u32) {
        self.shared([value.into()], size);
    }

    /// Adds several groups that share their `size` features, and so their weights.
    #[inline(always)]
    pub fn shared<const GROUPS: usize>(&mut self, values: [u32; GROUPS], size: u32) {
        for value in values {
            self.active[self.count] = (self.next + value.min(size - 1)) as u16;
            self.count += 1;
        }
        self.next += size;
    }

    /// Returns whether every group has been added, and they have that many `features` in all.
    pub fn is_complete(&self, features: usize) -> bool {
        (self.count, self.next as usize) == (ACTIVE, features)
    }

    /// Iterates over the indices of the active features.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.active.iter().map(|&feature| feature.into())
    }
}

/// A training sample.
#[derive(Clone, Copy)]
pub struct Sample<const ACTIVE: usize> {
    /// The input.
    pub features: Features<ACTIVE>,
    /// The target output.
    pub value: f32,
}

/// For each of `FEATURES` features, its weight in each hidden unit. The first half of the units add
/// to the value and the second half subtract, and an activation of 1 is worth `STEP`.
///
/// The units come in `VECTORS` explicit vectors of eight, since the browser build optimises for size
/// and does not vectorise. The default has no weights, and serves only searches that never ask it.
#[derive(Clone, Default)]
pub struct Network<const FEATURES: usize, const VECTORS: usize, const STEP: i32>(
    Vec<[i16x8; VECTORS]>,
);

impl<const FEATURES: usize, const VECTORS: usize, const STEP: i32>
    Network<FEATURES, VECTORS, STEP>
{
    /// Reads a signed byte for each weight. Returns `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let vector =
            |eight: [u8; 8]| i16x8::from_array(eight.map(|byte| byte.cast_signed().into()));
        let rows = bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(vector));
        (bytes.len() == FEATURES * VECTORS * 8).then(|| Self(rows.collect()))
    }

    /// Iterates over the weights, in the order of their bytes.
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        self.0.as_flattened().iter().flat_map(|vector| vector.to_array())
    }

    /// Returns the predicted value.
    #[inline(always)]
    pub fn value<const ACTIVE: usize>(&self, features: &Features<ACTIVE>) -> i32 {
        let mut units = [i16x8::ZERO; VECTORS];
        for row in features.iter().map(|feature| &self.0[feature]) {
            units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += *weight);
        }
        let mut sum = i32x4::ZERO;
        for (at, unit) in units.into_iter().enumerate() {
            sum += unit.max(i16x8::ZERO).dot(i16x8::splat(if at < VECTORS / 2 { 1 } else { -1 }));
        }
        STEP * sum.reduce_add()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_value_is_the_active_units_of_the_first_half_less_those_of_the_second() {
        let row = |first: i8, last: i8| {
            let mut row = [0; 16];
            (row[0], row[15]) = (first.cast_unsigned(), last.cast_unsigned());
            row
        };
        let bytes = [row(9, 9), row(7, -5), row(2, 1), row(-20, 4)].concat();
        let network = Network::<4, 2, 10>::from_bytes(&bytes).unwrap();
        let value = |shared| {
            let mut features = Features::<3>::EMPTY;
            features.one_hot(99_u8, 2);
            features.shared(shared, 2);
            assert!(features.is_complete(4));
            network.value(&features)
        };
        assert_eq!([value([0, 0]), value([1, 1])], [110, -30]);
        assert!(Network::<4, 2, 10>::from_bytes(&bytes[1..]).is_none());
    }
}
