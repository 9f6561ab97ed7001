//! Trains the stacker's networks.

use asobiba_stacker::RuleSet;
use asobiba_stacker_engine::learning::{Network, SelfPlay};

use crate::{
    Series,
    training::{Training, interpolate},
};

/// The first weights round to zero, so that features which never occur cost the download nothing.
const TRAINING: Training =
    Training { spread: 0.4, learning_rate: 0.1, draws_per_sample: 2, buffer_size: 200_000 };

/// Trains the network `from`, or else a new one, for one rule set. Calls `save` with the weights now
/// and then, and at the end. The same series gives the same weights.
pub fn train<E>(
    set: RuleSet,
    series: &Series,
    from: Option<&Network>,
    save: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let play = |network: &Network, seed, done| {
        let width = interpolate(4.0, 24.0, done, 0.6) as u32;
        SelfPlay { set, width, lambda: 0.8 }.play(network, seed)
    };
    TRAINING.run(series, from, play, save)
}
