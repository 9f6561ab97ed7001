//! What many players can race each other on, each playing alone.

use asobiba_core::Seed;

use crate::{Achievement, Game, Opened, RACES};

/// A trial, or a size of puzzle.
pub struct Race {
    /// Identifies it in routes and in the database.
    pub name: &'static str,
    /// Whether it is ranked by time, and not by points.
    pub is_timed: bool,
    /// Makes what every player is given: a seed as text, or a puzzle's link.
    pub deal: fn(Seed) -> String,
}

impl Race {
    pub(crate) const fn of_trial(name: &'static str, is_timed: bool) -> Self {
        Self { name, is_timed, deal: |seed| seed.to_string() }
    }

    /// Returns the result if the record is a whole run of this race on that deal, without help.
    pub fn judge(&self, record: &Opened, deal: &str) -> Option<Achievement> {
        match deal.parse() {
            Ok(seed) => record.replay.achievement(self.name, seed),
            Err(_) => record.replay.solve_time(deal).map(Achievement::Milliseconds),
        }
    }
}

impl Game {
    /// Returns its races. The first is the usual one.
    pub fn races(&self) -> &'static [Race] {
        RACES.iter().find(|(name, _)| *name == self.info.name).map_or(&[], |(_, races)| races)
    }
}
