//! Figures for the result screen.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub pairs: u32,
    pub best_chain: u8,
    pub puyos_popped: u32,
    /// Generated, whether it was sent or spent on offsetting.
    pub garbage: u32,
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
