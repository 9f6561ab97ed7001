//! The figures shown beside the board and on the result screen.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Clear, Spin};

/// One player's figures for a round. Those of several rounds can be added up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// The time played, in milliseconds.
    pub millis: u32,
    /// The number of pieces locked.
    pub pieces: u32,
    /// The number of key presses.
    pub keys: u32,
    /// Finesse faults: pieces that could have dropped straight in with fewer presses.
    pub faults: u32,
    /// The number of lines cleared.
    pub lines: u32,
    /// The number of cleared lines that held garbage.
    pub dug: u32,
    /// The lines of garbage generated, whether they were sent or spent on cancelling.
    pub attack: u32,
    /// The number of four-line clears.
    pub quads: u32,
    /// The number of spins, mini or full, that cleared lines.
    pub t_spins: u32,
    /// The number of clears that left the board empty.
    pub perfect_clears: u32,
    /// The highest [`Clear::combo`] reached.
    pub best_combo: u16,
    /// In a race, the milliseconds at every tenth line towards the goal.
    pub splits: Vec<u32>,
}

impl Stats {
    pub(crate) fn count(&mut self, clear: Clear) {
        self.pieces += 1;
        self.lines += u32::from(clear.lines);
        self.quads += u32::from(clear.lines == 4);
        self.t_spins += u32::from(clear.lines > 0 && clear.spin != Spin::None);
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            millis: self.millis + other.millis,
            pieces: self.pieces + other.pieces,
            keys: self.keys + other.keys,
            faults: self.faults + other.faults,
            lines: self.lines + other.lines,
            dug: self.dug + other.dug,
            attack: self.attack + other.attack,
            quads: self.quads + other.quads,
            t_spins: self.t_spins + other.t_spins,
            perfect_clears: self.perfect_clears + other.perfect_clears,
            best_combo: self.best_combo.max(other.best_combo),
            splits: other.splits,
        };
    }
}
