//! A replay buffer of the latest samples. They are drawn at random, since those of one game are
//! alike.

use asobiba_core::Rng;

pub(crate) struct ReplayBuffer<T> {
    samples: Vec<T>,
    capacity: usize,
    added: usize,
}

impl<T> ReplayBuffer<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { samples: Vec::new(), capacity, added: 0 }
    }

    pub(crate) fn add(&mut self, sample: T) {
        match self.samples.get_mut(self.added % self.capacity) {
            Some(oldest) => *oldest = sample,
            None => self.samples.push(sample),
        }
        self.added += 1;
    }

    pub(crate) fn draw(&self, rng: &mut Rng) -> &T {
        &self.samples[rng.below(self.samples.len() as u32) as usize]
    }
}
