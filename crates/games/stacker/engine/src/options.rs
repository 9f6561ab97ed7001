//! A search's evaluator, and its limits on size, memory and time.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use crate::{Evaluator, Position, SearchResult, beam::bytes_per_variation, think, trained_network};

const FIRST_WIDTH: usize = 24;
/// The fraction of the remaining time that a search plans to use. The rest is a margin, since a ply
/// that is cut short is wasted.
const TIME_FRACTION: f64 = 0.95;

/// What a search aims for, and how much it may spend.
#[derive(Clone, Copy)]
pub struct SearchOptions<'a> {
    /// How positions are valued.
    pub evaluator: Evaluator,
    /// The number of variations kept after each piece, if time and memory allow.
    pub width: usize,
    /// The most pieces that are searched.
    pub depth: usize,
    /// The number of threads. Without a time limit, it does not affect the result.
    pub threads: NonZero<usize>,
    /// The beam is narrowed to fit in this much memory.
    pub memory_bytes: usize,
    /// The beam is narrowed so that the search ends by this time. It must be `None` in a browser,
    /// which has no [`Instant`].
    pub deadline: Option<Instant>,
    /// Once this returns `true`, the search stops and ranks the moves by its last complete ply.
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
}

impl SearchOptions<'_> {
    /// Returns options for the strongest search of that width. It gives the same result on every
    /// machine.
    pub fn with_width(width: usize) -> Self {
        Self::new(Evaluator::Network(trained_network), width)
    }

    /// Returns options for a search of that width, with any evaluator.
    pub fn new(evaluator: Evaluator, width: usize) -> Self {
        Self {
            evaluator,
            width,
            depth: usize::MAX,
            threads: NonZero::<usize>::MIN,
            memory_bytes: 64 << 20,
            deadline: None,
            out_of_time: &|| false,
        }
    }

    /// Returns options for the widest search that ends within `time` from now.
    pub fn with_time_limit(time: Duration) -> Self {
        Self { deadline: Some(Instant::now() + time), ..Self::with_width(usize::MAX) }
    }

    pub(crate) fn max_width(&self) -> usize {
        self.width.min(self.memory_bytes / bytes_per_variation(self.threads.get())).max(1)
    }

    /// Returns how many more variations there is time to expand.
    pub(crate) fn variations_left(&self, time_per_variation: Duration) -> usize {
        self.deadline.map_or(usize::MAX, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            (TIME_FRACTION * left.div_duration_f64(time_per_variation)) as usize
        })
    }

    pub(crate) fn should_stop(&self) -> bool {
        (self.out_of_time)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Repeats the search with a doubling width, until time runs out or the options allow no wider
/// beam.
pub(crate) fn think_widening(position: &Position, options: &SearchOptions) -> SearchResult {
    // The first search is very quick, and is never cut short.
    let mut width = FIRST_WIDTH.min(options.max_width());
    let mut best = think(position, &SearchOptions { width, out_of_time: &|| false, ..*options });
    while width < options.max_width() {
        width = (2 * width).min(options.max_width());
        let wider = think(position, &SearchOptions { width, ..*options });
        let nodes = best.nodes + wider.nodes;
        if !wider.is_complete {
            return SearchResult { nodes, ..best };
        }
        best = SearchResult { nodes, ..wider };
    }
    best
}
