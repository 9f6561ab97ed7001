//! Trains a one-hot network by stochastic gradient descent on self-play.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_network::{Network, Sample};
use rayon::prelude::*;

use crate::{Series, replay_buffer::ReplayBuffer};

const GAMES_PER_ITERATION: u64 = 16;
/// Trained weights go on learning at this share of the first learning rate.
pub(crate) const RESUMED_RATE: f32 = 0.25;
/// The share of its gradient that reaches an inactive unit, so that none stays inactive for good.
const LEAK: f32 = 0.01;

/// How one network is trained.
pub(crate) struct Training {
    /// The size of the random first weights.
    pub(crate) spread: f32,
    /// The first learning rate, in steps of a quantised weight.
    pub(crate) learning_rate: f32,
    pub(crate) draws_per_sample: usize,
    /// How many of the latest samples are drawn from. A larger network needs more, but old samples
    /// slow the learning.
    pub(crate) buffer_size: usize,
}

struct Learner<const VECTORS: usize> {
    weights: Vec<[[f32; 8]; VECTORS]>,
    /// A running mean of each unit's squared gradient.
    squares: [[f32; 8]; VECTORS],
    /// What an activation of 1 is worth.
    step: f32,
}

impl Training {
    /// Trains the network `from`, or else a new one. Calls `save` with the weights now and then,
    /// and at the end. The same series gives the same weights. `play` plays one game, and is also
    /// given how far the network has come, from 0 for a new one to 1.
    pub(crate) fn run<
        const FEATURES: usize,
        const VECTORS: usize,
        const STEP: i32,
        const ACTIVE: usize,
        E,
    >(
        &self,
        series: &Series,
        from: Option<&Network<FEATURES, VECTORS, STEP>>,
        play: impl Fn(&Network<FEATURES, VECTORS, STEP>, Seed, f32) -> Vec<Sample<ACTIVE>> + Sync,
        mut save: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rng = Rng::new(Seed::from(series.first_seed), Stream::Tiebreak);
        let mut weights = vec![[[0.0; 8]; VECTORS]; FEATURES];
        let mut trained = from.into_iter().flat_map(Network::weights).map(f32::from);
        weights.as_flattened_mut().as_flattened_mut().fill_with(|| {
            let small = || (rng.below(1000) as f32 / 60.0 - 8.0) * (self.spread / 8.0);
            trained.next().unwrap_or_else(small)
        });
        let mut learner = Learner { weights, squares: [[1e8; 8]; VECTORS], step: STEP as f32 };
        let first_rate = self.learning_rate * from.map_or(1.0, |_| RESUMED_RATE);
        let mut replay_buffer = ReplayBuffer::new(self.buffer_size);
        let iterations = (series.games as u64).div_ceil(GAMES_PER_ITERATION);
        for iteration in 0..iterations {
            let (done, bytes) = (iteration as f32 / iterations as f32, learner.bytes());
            if iteration % 100 == 0 {
                save(&bytes)?;
            }
            let network = Network::from_bytes(&bytes).expect("there is a weight for each");
            let seeds = Vec::from_iter((0..GAMES_PER_ITERATION).map(|_| rng.seed()));
            let maturity = from.map_or(done, |_| 1.0);
            let samples: Vec<_> = seeds
                .into_par_iter()
                .flat_map_iter(|seed| play(&network, seed, maturity))
                .collect();
            let rate = first_rate * (1.0 - done).powi(2);
            for sample in samples {
                replay_buffer.add(sample);
                for _ in 0..self.draws_per_sample {
                    learner.learn(replay_buffer.draw(&mut rng), rate);
                }
            }
            series.progress.inc(GAMES_PER_ITERATION);
        }
        series.progress.finish_and_clear();
        save(&Vec::from_iter(learner.bytes().into_iter().map(even)))
    }
}

/// Returns a setting that moves from `first` to `last`, and gets there when the share `by` is done.
pub(crate) fn interpolate(first: f32, last: f32, done: f32, by: f32) -> f32 {
    first + (last - first) * (done / by).min(1.0)
}

/// Rounds a weight to an even number. The lowest bit is noise, and is a seventh of the download.
fn even(byte: u8) -> u8 {
    let half = (f32::from(byte.cast_signed()) / 2.0).round_ties_even().min(63.0);
    (2 * half as i8).cast_unsigned()
}

impl<const VECTORS: usize> Learner<VECTORS> {
    fn bytes(&self) -> Vec<u8> {
        let weights = self.weights.as_flattened().as_flattened();
        weights.iter().map(|weight| (weight.round() as i8).cast_unsigned()).collect()
    }

    fn learn<const ACTIVE: usize>(&mut self, sample: &Sample<ACTIVE>, rate: f32) {
        let sign = |unit| if unit < 4 * VECTORS { 1.0 } else { -1.0 };
        let mut units = [[0.0; 8]; VECTORS];
        let units = units.as_flattened_mut();
        for row in sample.features.iter().map(|feature| self.weights[feature].as_flattened()) {
            units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += weight);
        }
        let steps: f32 = (0..).zip(&*units).map(|(at, unit)| sign(at) * unit.max(0.0)).sum();
        let error = steps * self.step - sample.value;
        let mut changes = [[0.0; 8]; VECTORS];
        let changes = changes.as_flattened_mut();
        for (at, square) in self.squares.as_flattened_mut().iter_mut().enumerate() {
            let gradient = error * sign(at) * if units[at] > 0.0 { 1.0 } else { LEAK };
            *square += 0.001 * (gradient * gradient - *square);
            changes[at] = rate * gradient / (square.sqrt() + 1.0);
        }
        for feature in sample.features.iter() {
            let row = self.weights[feature].as_flattened_mut();
            for (weight, change) in row.iter_mut().zip(&*changes) {
                *weight = (*weight - change).clamp(-127.0, 127.0);
            }
        }
    }
}
