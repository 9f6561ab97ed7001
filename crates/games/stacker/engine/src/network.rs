//! The networks, which predict the attack that a position will make before it tops out.

use std::sync::LazyLock;

use asobiba_stacker::RuleSet;

use crate::features::FEATURES;

/// The thousandths of a line that an activation of 1 stands for.
const STEP: i32 = 8;
/// A line of attack that comes one piece later is worth this many 1,024ths as much.
pub(crate) const DISCOUNT: i32 = 988;

/// The network of one rule set, with 32 units.
pub type Network = asobiba_network::Network<FEATURES, 4, STEP>;

/// Returns the network of a rule set.
pub type NetworkOf = fn(RuleSet) -> &'static Network;

/// The weights come from `asobiba arena stacker train`.
static GUIDELINE: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("guideline.bin")));
static LEAGUE: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("league.bin")));

fn read(weights: &[u8]) -> Network {
    Network::from_bytes(weights).expect("it was trained on these features")
}

/// Returns the shipped network of a rule set. A program that never calls this contains none.
pub fn trained_network(set: RuleSet) -> &'static Network {
    match set {
        RuleSet::Guideline => &GUIDELINE,
        RuleSet::League => &LEAGUE,
    }
}
