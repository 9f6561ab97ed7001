//! Trains the Puyo field network.

use asobiba_puyo_engine::learning::{Network, SoloSelfPlay};

use crate::{
    Series,
    training::{Training, interpolate},
};

const TRAINING: Training =
    Training { spread: 8.0, learning_rate: 0.07, draws_per_sample: 3, buffer_size: 1_500_000 };

/// Trains the network `from`, or else a new one. Calls `save` with the weights now and then, and at
/// the end. The same series gives the same weights.
pub fn train<E>(
    series: &Series,
    from: Option<&Network>,
    save: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    // Self-play starts narrow and cautious.
    let play = |network: &Network, seed, done| {
        let self_play = SoloSelfPlay {
            width: interpolate(2.0, 64.0, done, 0.8) as u32,
            lambda: interpolate(0.3, 0.92, done, 0.25),
            link_discount: interpolate(0.5, 0.94, done, 0.2),
        };
        self_play.play(network, seed)
    };
    TRAINING.run(series, from, play, save)
}
