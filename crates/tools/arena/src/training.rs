//! Trains a one-hot network from scratch, by stochastic gradient descent on self-play.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_network::{Network, Sample, UNITS};
use rayon::prelude::*;

use crate::{Series, replay_buffer::ReplayBuffer};

const GAMES_PER_ITERATION: u64 = 16;
const BUFFER_SIZE: usize = 200_000;
/// The share of its gradient that reaches an inactive unit, so that none stays inactive for good.
const LEAK: f32 = 0.01;

/// How one network is trained.
pub(crate) struct Training {
    /// The size of the random first weights.
    pub(crate) spread: f32,
    /// The first learning rate, in steps of a quantised weight.
    pub(crate) learning_rate: f32,
    pub(crate) draws_per_sample: usize,
}

struct Learner {
    weights: Vec<[f32; UNITS]>,
    /// A running mean of each unit's squared gradient.
    squares: [f32; UNITS],
    /// What an activation of 1 is worth.
    step: f32,
}

impl Training {
    /// Calls `save` with the weights now and then, and at the end. The same series gives the same
    /// weights. `play` plays one game, and is also given the share of the training that is done.
    pub(crate) fn run<const FEATURES: usize, const STEP: i32, const ACTIVE: usize, E>(
        &self,
        series: &Series,
        play: impl Fn(&Network<FEATURES, STEP>, Seed, f32) -> Vec<Sample<ACTIVE>> + Sync,
        mut save: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rng = Rng::new(Seed::from(series.first_seed), Stream::Tiebreak);
        let mut small = |_| (rng.below(1000) as f32 / 60.0 - 8.0) * (self.spread / 8.0);
        let weights = (0..FEATURES).map(|_| std::array::from_fn(&mut small)).collect();
        let mut learner = Learner { weights, squares: [1e8; UNITS], step: STEP as f32 };
        let mut replay_buffer = ReplayBuffer::new(BUFFER_SIZE);
        let iterations = (series.games as u64).div_ceil(GAMES_PER_ITERATION);
        for iteration in 0..iterations {
            let (done, bytes) = (iteration as f32 / iterations as f32, learner.bytes());
            if iteration % 100 == 0 {
                save(&bytes)?;
            }
            let network = Network::from_bytes(&bytes).expect("there is a weight for each");
            let seeds = Vec::from_iter((0..GAMES_PER_ITERATION).map(|_| rng.seed()));
            let samples: Vec<_> =
                seeds.into_par_iter().flat_map_iter(|seed| play(&network, seed, done)).collect();
            let rate = self.learning_rate * (1.0 - done).powi(2);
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

impl Learner {
    fn bytes(&self) -> Vec<u8> {
        self.weights
            .as_flattened()
            .iter()
            .map(|weight| (weight.round() as i8).cast_unsigned())
            .collect()
    }

    fn learn<const ACTIVE: usize>(&mut self, sample: &Sample<ACTIVE>, rate: f32) {
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        let mut units = [0.0; UNITS];
        for row in sample.features.iter().map(|feature| &self.weights[feature]) {
            units = std::array::from_fn(|unit| units[unit] + row[unit]);
        }
        let steps: f32 = (0..UNITS).map(|unit| sign(unit) * units[unit].max(0.0)).sum();
        let error = steps * self.step - sample.value;
        let change: [f32; UNITS] = std::array::from_fn(|unit| {
            let gradient = error * sign(unit) * if units[unit] > 0.0 { 1.0 } else { LEAK };
            let square = &mut self.squares[unit];
            *square += 0.001 * (gradient * gradient - *square);
            rate * gradient / (square.sqrt() + 1.0)
        });
        for feature in sample.features.iter() {
            let row = &mut self.weights[feature];
            *row = std::array::from_fn(|unit| (row[unit] - change[unit]).clamp(-127.0, 127.0));
        }
    }
}
