//! Limits on thinking.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use crate::{Position, Thought, Weights, think};

const FIRST_WIDTH: usize = 24;
/// This keeps a search within about 40 MB.
const MAX_WIDTH: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Effort<'a> {
    pub weights: Weights,
    /// Lines kept after each piece.
    pub width: usize,
    /// The most pieces that it looks at.
    pub depth: usize,
    pub threads: NonZero<usize>,
    /// Once this is true, the moves are ranked by the last piece that was fully searched.
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
}

impl Effort<'_> {
    /// The strongest search of that width. It gives the same result on every machine.
    pub fn of_width(width: usize) -> Self {
        let threads = NonZero::<usize>::MIN;
        Self { weights: Weights::TUNED, width, depth: usize::MAX, threads, out_of_time: &|| false }
    }
}

/// The widest search that fits in that time, by the system's clock.
///
/// # Panics
/// In a browser, which has no such clock.
pub fn think_for(position: &Position, time: Duration, threads: NonZero<usize>) -> Thought {
    /// Part of the time is kept back, since a search that is cut short is wasted.
    const AIM: f64 = 0.8;
    let start = Instant::now();
    let mut began = start;
    widen(position, threads, &|| start.elapsed() >= time, |width| {
        let took = std::mem::replace(&mut began, Instant::now()).elapsed();
        let growth = AIM * time.saturating_sub(start.elapsed()).div_duration_f64(took);
        (width as f64 * growth) as usize
    })
}

/// Ever wider searches, until told to stop or as wide as they go.
pub fn think_until(
    position: &Position,
    is_stopped: &(dyn Fn() -> bool + Sync),
    threads: NonZero<usize>,
) -> Thought {
    widen(position, threads, is_stopped, |width| 2 * width)
}

fn widen(
    position: &Position,
    threads: NonZero<usize>,
    out_of_time: &(dyn Fn() -> bool + Sync),
    mut next_width: impl FnMut(usize) -> usize,
) -> Thought {
    // The first takes a moment, and is never cut short.
    let mut effort = Effort { threads, ..Effort::of_width(FIRST_WIDTH) };
    let mut best = think(position, &effort);
    loop {
        let width = next_width(effort.width).min(MAX_WIDTH);
        if width <= effort.width {
            return best;
        }
        effort = Effort { width, out_of_time, ..effort };
        let wider = think(position, &effort);
        let nodes = best.nodes + wider.nodes;
        if !wider.is_complete {
            return Thought { nodes, ..best };
        }
        best = Thought { nodes, ..wider };
    }
}
