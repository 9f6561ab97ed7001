//! Limits on thinking.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use crate::{
    duel::{self, Odds},
    network::{self, Network},
};

/// Part of the time is kept back, since a pair that is cut short is wasted.
const AIM: f64 = 0.93;

/// The default is the level's own search, which gives the same result on every machine.
#[derive(Clone, Copy)]
pub struct SearchOptions<'a> {
    /// Sizes the search to end then instead. A browser has no such clock.
    pub deadline: Option<Instant>,
    /// Once this is true, the moves are ranked by the last pair that was fully searched.
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
    pub threads: NonZero<usize>,
    pub memory_bytes: usize,
    pub network: &'a Network,
    pub odds: &'a Odds,
    /// Varies the mistakes of the levels that make any.
    pub seed: u64,
}

impl Default for SearchOptions<'_> {
    fn default() -> Self {
        Self {
            deadline: None,
            out_of_time: &|| false,
            threads: NonZero::<usize>::MIN,
            memory_bytes: 64 << 20,
            network: &network::TRAINED,
            odds: &duel::TRAINED,
            seed: 0,
        }
    }
}

impl SearchOptions<'_> {
    /// From now, if it is given.
    pub fn with_time_limit(self, time: Option<Duration>) -> Self {
        Self { deadline: time.map(|time| Instant::now() + time), ..self }
    }

    pub(crate) fn seconds_left(&self) -> Option<f64> {
        Some(AIM * self.deadline?.saturating_duration_since(Instant::now()).as_secs_f64())
    }

    pub(crate) fn is_over(&self) -> bool {
        (self.out_of_time)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
