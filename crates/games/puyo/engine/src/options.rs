//! The limits and the networks of a search.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use crate::{
    duel::{self, OddsNetwork},
    network::{self, Network},
};

/// The share of the time limit that is planned for, since a ply that is cut short is wasted.
const PLANNED_SHARE: f64 = 0.93;

/// The limits and the networks of a search. The default is the level's fixed-size search, which
/// gives the same result on every machine.
#[derive(Clone, Copy)]
pub struct SearchOptions<'a> {
    /// If set, the search is sized to end at this time. It must be `None` in a browser, which has
    /// no [`Instant`].
    pub deadline: Option<Instant>,
    /// Once this returns `true`, the moves are ranked by the last ply that was fully searched.
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
    /// How many threads search. This does not change the result of a fixed-size search.
    pub threads: NonZero<usize>,
    /// The search narrows its beam to stay within this much memory.
    pub memory_bytes: usize,
    /// The network that values a field.
    pub network: &'a Network,
    /// The network that values a position against an opponent.
    pub odds: &'a OddsNetwork,
    /// Varies the mistakes of the levels that make any.
    pub seed: u64,
}

impl Default for SearchOptions<'_> {
    fn default() -> Self {
        Self::with_networks(&network::TRAINED, &duel::TRAINED)
    }
}

impl<'a> SearchOptions<'a> {
    /// Returns the default options with other networks. A program that calls only this does not
    /// contain the trained ones.
    pub fn with_networks(network: &'a Network, odds: &'a OddsNetwork) -> Self {
        Self {
            deadline: None,
            out_of_time: &|| false,
            threads: NonZero::<usize>::MIN,
            memory_bytes: 64 << 20,
            network,
            odds,
            seed: 0,
        }
    }

    /// Sets the deadline to `time` from now, or clears it.
    pub fn with_time_limit(self, time: Option<Duration>) -> Self {
        Self { deadline: time.map(|time| Instant::now() + time), ..self }
    }

    pub(crate) fn seconds_left(&self) -> Option<f64> {
        Some(PLANNED_SHARE * self.deadline?.saturating_duration_since(Instant::now()).as_secs_f64())
    }

    pub(crate) fn is_over(&self) -> bool {
        (self.out_of_time)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
