//! The field network, which predicts the points of the chain that a field will eventually fire.

use std::sync::LazyLock;

use crate::features::FEATURES;

/// The points that an activation of 1 stands for.
const POINTS_PER_STEP: i32 = 30;

/// The field network, with 64 units.
pub type Network = asobiba_network::Network<FEATURES, 8, POINTS_PER_STEP>;

/// The weights come from `asobiba arena puyo train building`.
pub(crate) static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("network.bin")).expect("it was trained on these features")
});
