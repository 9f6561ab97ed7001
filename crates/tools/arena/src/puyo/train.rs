//! Trains the Puyo field network from scratch, by stochastic gradient descent on self-play.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo_engine::learning::{
    FEATURES, Network, POINTS_PER_STEP, Sample, SoloSelfPlay, UNITS,
};
use rayon::prelude::*;

use super::replay_buffer::ReplayBuffer;
use crate::Series;

const GAMES_PER_ITERATION: u64 = 16;
const BUFFER_SIZE: usize = 200_000;
const DRAWS_PER_SAMPLE: usize = 3;
/// The initial learning rate, in steps of a quantised weight.
const INITIAL_LEARNING_RATE: f32 = 0.07;
/// The share of its gradient that reaches an inactive unit, so that none stays inactive for good.
const LEAK: f32 = 0.01;

struct Learner {
    weights: Vec<[f32; UNITS]>,
    /// A running mean of each unit's squared gradient.
    squares: [f32; UNITS],
}

/// Calls `save` with the weights now and then, and at the end. The same series gives the same
/// weights.
pub fn train<E>(series: &Series, mut save: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    let mut rng = Rng::new(Seed::from(series.first_seed), Stream::Tiebreak);
    let mut small = |_| rng.below(1000) as f32 / 60.0 - 8.0;
    let weights = (0..FEATURES).map(|_| std::array::from_fn(&mut small)).collect();
    let mut learner = Learner { weights, squares: [1e8; UNITS] };
    let mut replay_buffer = ReplayBuffer::new(BUFFER_SIZE);
    let iterations = (series.games as u64).div_ceil(GAMES_PER_ITERATION);
    for iteration in 0..iterations {
        let done = iteration as f32 / iterations as f32;
        let (bytes, self_play) = (learner.bytes(), self_play_at(done));
        if iteration % 100 == 0 {
            save(&bytes)?;
        }
        let network = Network::from_bytes(&bytes).expect("there is a weight for each");
        let seeds = Vec::from_iter((0..GAMES_PER_ITERATION).map(|_| rng.seed()));
        let samples: Vec<_> =
            seeds.into_par_iter().flat_map_iter(|seed| self_play.play(&network, seed)).collect();
        for sample in samples {
            replay_buffer.add(sample);
            for _ in 0..DRAWS_PER_SAMPLE {
                learner.learn(
                    replay_buffer.draw(&mut rng),
                    INITIAL_LEARNING_RATE * (1.0 - done).powi(2),
                );
            }
        }
        series.progress.inc(GAMES_PER_ITERATION);
    }
    series.progress.finish_and_clear();
    save(&Vec::from_iter(learner.bytes().into_iter().map(even)))
}

/// Rounds a weight to an even number. The lowest bit is noise, and is a seventh of the download.
fn even(byte: u8) -> u8 {
    let half = (f32::from(byte.cast_signed()) / 2.0).round_ties_even().min(63.0);
    (2 * half as i8).cast_unsigned()
}

/// Returns the settings when that share of training is done. They start narrow and cautious.
fn self_play_at(done: f32) -> SoloSelfPlay {
    let interpolate =
        |first: f32, last: f32, by: f32| first + (last - first) * (done / by).min(1.0);
    SoloSelfPlay {
        width: interpolate(2.0, 64.0, 0.8) as u32,
        lambda: interpolate(0.3, 0.92, 0.25),
        link_discount: interpolate(0.5, 0.94, 0.2),
    }
}

impl Learner {
    fn bytes(&self) -> Vec<u8> {
        self.weights
            .as_flattened()
            .iter()
            .map(|weight| (weight.round() as i8).cast_unsigned())
            .collect()
    }

    fn learn(&mut self, sample: &Sample, rate: f32) {
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        let mut units = [0.0; UNITS];
        for row in sample.features.iter().map(|feature| &self.weights[feature]) {
            units = std::array::from_fn(|unit| units[unit] + row[unit]);
        }
        let steps: f32 = (0..UNITS).map(|unit| sign(unit) * units[unit].max(0.0)).sum();
        let error = steps * POINTS_PER_STEP as f32 - sample.points;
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
