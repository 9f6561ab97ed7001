//! Training the Puyo network from nothing, by stochastic gradient descent on its own games.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo_engine::learning::{FEATURES, Lesson, Network, POINTS_A_STEP, Practice, UNITS};
use rayon::prelude::*;

use super::replay::Replay;
use crate::Series;

const GAMES_A_ROUND: u64 = 16;
const MEMORY: usize = 200_000;
const DRAWS_A_LESSON: usize = 3;
/// In steps of a weight.
const FIRST_RATE: f32 = 0.07;
/// The share of its gradient that reaches a unit that is off, so that none stays off for good.
const LEAK: f32 = 0.01;

struct Learner {
    weights: Vec<[f32; UNITS]>,
    /// A running mean of each unit's squared gradient.
    squares: [f32; UNITS],
}

/// `save` gets the network's bytes now and then, and at the end. The same series gives the same.
pub fn train<E>(series: &Series, mut save: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    let mut rng = Rng::new(Seed::from(series.first_seed), Stream::Tiebreak);
    let mut small = |_| rng.below(1000) as f32 / 60.0 - 8.0;
    let weights = (0..FEATURES).map(|_| std::array::from_fn(&mut small)).collect();
    let mut learner = Learner { weights, squares: [1e8; UNITS] };
    let mut replay = Replay::new(MEMORY);
    let rounds = (series.games as u64).div_ceil(GAMES_A_ROUND);
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let (bytes, practice) = (learner.bytes(), practice_at(done));
        if round % 100 == 0 {
            save(&bytes)?;
        }
        let network = Network::from_bytes(&bytes).expect("there is a weight for each");
        let seeds = Vec::from_iter((0..GAMES_A_ROUND).map(|_| rng.seed()));
        let lessons: Vec<_> =
            seeds.into_par_iter().flat_map_iter(|seed| practice.play(&network, seed)).collect();
        for lesson in lessons {
            replay.add(lesson);
            for _ in 0..DRAWS_A_LESSON {
                learner.learn(replay.draw(&mut rng), FIRST_RATE * (1.0 - done).powi(2));
            }
        }
        series.progress.inc(GAMES_A_ROUND);
    }
    series.progress.finish_and_clear();
    save(&Vec::from_iter(learner.bytes().into_iter().map(even)))
}

/// The lowest bit is noise, and costs the browser a seventh of the download.
fn even(byte: u8) -> u8 {
    let half = (f32::from(byte.cast_signed()) / 2.0).round_ties_even().min(63.0);
    (2 * half as i8).cast_unsigned()
}

/// Narrow and wary at first, while the network knows nothing.
fn practice_at(done: f32) -> Practice {
    let between = |first: f32, last: f32, by: f32| first + (last - first) * (done / by).min(1.0);
    Practice {
        width: between(2.0, 64.0, 0.8) as u32,
        hindsight: between(0.3, 0.92, 0.25),
        thrift: between(0.5, 0.94, 0.2),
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

    fn learn(&mut self, lesson: &Lesson, rate: f32) {
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        let mut units = [0.0; UNITS];
        for row in lesson.features.iter().map(|feature| &self.weights[feature]) {
            units = std::array::from_fn(|unit| units[unit] + row[unit]);
        }
        let steps: f32 = (0..UNITS).map(|unit| sign(unit) * units[unit].max(0.0)).sum();
        let error = steps * POINTS_A_STEP as f32 - lesson.points;
        let change: [f32; UNITS] = std::array::from_fn(|unit| {
            let gradient = error * sign(unit) * if units[unit] > 0.0 { 1.0 } else { LEAK };
            let square = &mut self.squares[unit];
            *square += 0.001 * (gradient * gradient - *square);
            rate * gradient / (square.sqrt() + 1.0)
        });
        for feature in lesson.features.iter() {
            let row = &mut self.weights[feature];
            *row = std::array::from_fn(|unit| (row[unit] - change[unit]).clamp(-127.0, 127.0));
        }
    }
}
