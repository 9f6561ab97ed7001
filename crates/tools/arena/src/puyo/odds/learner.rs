//! The odds network in floating point, with its gradient and the Adam optimiser.

use std::array;

use asobiba_core::Rng;
use asobiba_puyo_engine::learning::{
    DUEL_FEATURES, HIDDEN, MATERIAL, ONE, OddsNetwork, WEIGHT_ONE, WEIGHTS,
};

/// Where each part's weights begin, after the first layer's.
const SECOND: usize = DUEL_FEATURES * HIDDEN[0];
const OUTPUT: usize = SECOND + HIDDEN[0] * HIDDEN[1];
const DIRECT: usize = OUTPUT + HIDDEN[1];
/// The weight decay of each step, relative to the learning rate.
const DECAY: f32 = 0.02;
/// Sums are split this many ways, so that the compiler vectorises them.
const LANES: usize = 8;

pub(super) struct Sample {
    pub(super) features: [i16; DUEL_FEATURES],
    /// The target: the chance of winning.
    pub(super) won: f32,
}

pub(super) struct Learner {
    weights: Vec<f32>,
    /// Running means of each weight's gradient, and of its square.
    moments: Vec<[f32; 2]>,
}

/// The logistic function. The system's `exp` differs between machines, and training would too.
pub(super) fn chance(log_odds: f32) -> f32 {
    let exp = (0..10).fold(1.0 - f64::from(log_odds) / 1024.0, |power, _| power * power);
    (1.0 / (1.0 + exp)) as f32
}

impl Learner {
    /// Returns a network that starts out by counting material.
    pub(super) fn new(rng: &mut Rng) -> Self {
        let size = |at| {
            if at < OUTPUT {
                0.25
            } else if at < DIRECT {
                0.02
            } else {
                0.0
            }
        };
        let random = |at| size(at) * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let mut weights = Vec::from_iter((0..WEIGHTS).map(random));
        weights[DIRECT + MATERIAL] = 1.5;
        Self { weights, moments: vec![[0.0, 1.0]; WEIGHTS] }
    }

    pub(super) fn resume(network: &OddsNetwork) -> Self {
        let weights = network.weights().map(|weight| f32::from(weight) / WEIGHT_ONE as f32);
        Self { weights: weights.collect(), moments: vec![[0.0, 1.0]; WEIGHTS] }
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let whole = |weight: &f32| (weight * WEIGHT_ONE as f32).round() as i16;
        self.weights.iter().map(whole).flat_map(i16::to_le_bytes).collect()
    }

    pub(super) fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let mut gradient = vec![0.0; WEIGHTS];
        for sample in batch {
            self.add_gradient(sample, &mut gradient);
        }
        for ((weight, [mean, square]), slope) in
            self.weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.002 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + DECAY * *weight);
        }
    }

    /// Adds the gradient of one sample's cross-entropy loss.
    fn add_gradient(&self, sample: &Sample, gradient: &mut [f32]) {
        let weights = &self.weights[..];
        let features = sample.features.map(|feature| f32::from(feature) / ONE as f32);
        let first: [_; HIDDEN[0]] =
            array::from_fn(|unit| dot(&features, &weights[unit * DUEL_FEATURES..]).max(0.0));
        let second: [_; HIDDEN[1]] =
            array::from_fn(|unit| dot(&first, &weights[SECOND + unit * HIDDEN[0]..]).max(0.0));
        let log_odds = dot(&second, &weights[OUTPUT..]) + dot(&features, &weights[DIRECT..]);
        let error = chance(log_odds) - sample.won;

        add(&mut gradient[DIRECT..], error, &features);
        add(&mut gradient[OUTPUT..], error, &second);
        let mut first_errors = [0.0; HIDDEN[0]];
        for unit in (0..HIDDEN[1]).filter(|&unit| second[unit] > 0.0) {
            let (error, row) = (error * weights[OUTPUT + unit], SECOND + unit * HIDDEN[0]);
            add(&mut gradient[row..], error, &first);
            add(&mut first_errors, error, &weights[row..]);
        }
        for unit in (0..HIDDEN[0]).filter(|&unit| first[unit] > 0.0) {
            add(&mut gradient[unit * DUEL_FEATURES..], first_errors[unit], &features);
        }
    }
}

fn dot(inputs: &[f32], weights: &[f32]) -> f32 {
    let chunks = inputs.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0);
    let sums = chunks.fold([0.0; LANES], |sums, (inputs, weights)| {
        array::from_fn(|lane| sums[lane] + inputs[lane] * weights[lane])
    });
    sums.iter().sum()
}

fn add(sums: &mut [f32], factor: f32, terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
