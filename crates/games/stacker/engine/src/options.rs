//! Limits on thinking.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use asobiba_stacker::{Clear, Piece};

use crate::{Position, SearchResult, Weights, beam::bytes_a_width, think};

const FIRST_WIDTH: usize = 24;
/// Part of the time is kept back, since a piece that is cut short is wasted.
const AIM: f64 = 0.95;

#[derive(Clone, Copy)]
pub struct SearchOptions<'a> {
    pub weights: Weights,
    /// In a race no clear is better than another, and only the board counts.
    pub is_race: bool,
    /// Lines kept after each piece, if time and memory allow.
    pub width: usize,
    /// The most pieces that it looks at.
    pub depth: usize,
    pub threads: NonZero<usize>,
    pub memory_bytes: usize,
    /// Narrows the search so that it ends by then. A browser has no such clock.
    pub deadline: Option<Instant>,
    /// Once this is true, the moves are ranked by the last piece that was fully searched.
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
}

impl SearchOptions<'_> {
    /// The strongest search of that width. It gives the same result on every machine.
    pub fn with_width(width: usize) -> Self {
        Self {
            weights: Weights::TUNED,
            is_race: false,
            width,
            depth: usize::MAX,
            threads: NonZero::<usize>::MIN,
            memory_bytes: 64 << 20,
            deadline: None,
            out_of_time: &|| false,
        }
    }

    /// For play in which attack is worth nothing.
    pub fn for_race(self) -> Self {
        Self { weights: self.weights.without_plans(), is_race: true, ..self }
    }

    #[inline]
    pub(crate) fn reward(&self, piece: Piece, clear: Clear, early: i32) -> i32 {
        if self.is_race { 0 } else { self.weights.reward(piece, clear, early) }
    }

    /// The widest search that fits in that time, from now.
    pub fn with_time_limit(time: Duration) -> Self {
        Self { deadline: Some(Instant::now() + time), ..Self::with_width(usize::MAX) }
    }

    pub(crate) fn widest(&self) -> usize {
        self.width.min(self.memory_bytes / bytes_a_width(self.threads.get())).max(1)
    }

    /// How many more lines there is time to play a piece on.
    pub(crate) fn lines_left(&self, time_a_line: Duration) -> usize {
        self.deadline.map_or(usize::MAX, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            (AIM * left.div_duration_f64(time_a_line)) as usize
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        (self.out_of_time)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Ever wider searches, until it is out of time or as wide as the effort allows.
pub(crate) fn think_until(position: &Position, options: &SearchOptions) -> SearchResult {
    // The first takes a moment, and is never cut short.
    let mut width = FIRST_WIDTH.min(options.widest());
    let mut best = think(position, &SearchOptions { width, out_of_time: &|| false, ..*options });
    while width < options.widest() {
        width = (2 * width).min(options.widest());
        let wider = think(position, &SearchOptions { width, ..*options });
        let nodes = best.nodes + wider.nodes;
        if !wider.is_complete {
            return SearchResult { nodes, ..best };
        }
        best = SearchResult { nodes, ..wider };
    }
    best
}
