//! An open-addressing set of position hashes, with which the beam drops transpositions.

pub(crate) struct SeenSet(Vec<u64>);

impl SeenSet {
    /// Makes a set with room for `count` keys.
    pub(crate) fn new(count: usize) -> Self {
        Self(vec![0; (2 * count).next_power_of_two()])
    }

    /// Adds a key, and returns whether it is new.
    pub(crate) fn insert(&mut self, key: u64) -> bool {
        // Zero marks a free slot.
        let (key, mask) = (key.max(1), self.0.len() - 1);
        let mut at = key as usize & mask;
        while self.0[at] != 0 && self.0[at] != key {
            at = (at + 1) & mask;
        }
        std::mem::replace(&mut self.0[at], key) == 0
    }
}
