//! Limits on thinking.

use std::{num::NonZero, time::Instant};

use asobiba_puyo::Placement;

use crate::{Level, Position, beam::Budget, think};

/// With this many fields a millisecond, a search finishes about a dozen futures in its time.
const WIDTH_PER_MS: usize = 1;
const MAX_WIDTH: usize = 1000;

/// The default is the level's own search, which gives the same result on every machine.
pub struct Effort<'a> {
    /// Sizes the search for this much time instead, and goes on until `out_of_time`.
    pub(crate) think_ms: Option<u32>,
    /// Asked between the plies of each future. Once it is true, the best move so far is played.
    pub(crate) out_of_time: &'a (dyn Fn() -> bool + Sync),
    pub(crate) threads: NonZero<usize>,
    /// Varies the mistakes of the levels that make any.
    pub(crate) seed: u64,
}

impl Default for Effort<'_> {
    fn default() -> Self {
        Self { think_ms: None, out_of_time: &|| false, threads: NonZero::<usize>::MIN, seed: 0 }
    }
}

impl Effort<'_> {
    /// A level without foresight has no use for more time.
    pub(crate) fn resize(&self, budget: Budget) -> Budget {
        match self.think_ms {
            Some(ms) if budget.futures > 0 => {
                let width = (ms as usize * WIDTH_PER_MS).clamp(2, MAX_WIDTH);
                Budget { width, futures: u64::MAX, ..budget }
            }
            _ => budget,
        }
    }
}

/// The chosen move, after `think_ms` by the system's clock or else after the level's own search.
///
/// # Panics
/// Where [`think`] does, and in a browser, which has no such clock.
pub fn think_for(
    position: &Position,
    level: Level,
    think_ms: Option<u32>,
    threads: NonZero<usize>,
) -> Placement {
    let start = Instant::now();
    let out_of_time = || think_ms.is_some_and(|ms| start.elapsed().as_millis() >= ms.into());
    think(position, level, &Effort { think_ms, out_of_time: &out_of_time, threads, seed: 0 })[0]
}
