//! Figures for the result screen.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One player's totals. Adding two keeps the longer chain and sums the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// Pairs placed.
    pub pairs: u32,
    /// The links of the longest chain.
    pub best_chain: u8,
    /// Coloured puyos popped.
    pub puyos_popped: u32,
    /// Garbage generated, whether it was sent or spent on offsetting.
    pub garbage: u32,
    /// Chains that left the field empty.
    pub all_clears: u32,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.pairs += other.pairs;
        self.best_chain = self.best_chain.max(other.best_chain);
        self.puyos_popped += other.puyos_popped;
        self.garbage += other.garbage;
        self.all_clears += other.all_clears;
    }
}
