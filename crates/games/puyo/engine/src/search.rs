//! Looking ahead: a beam through the visible pairs, continued through imagined ones.
//!
//! Each imagined future credits every first move with the best that follows it. A move that does
//! well in all futures does not depend on luck. A thread's futures go pair by pair together, so a
//! search that is cut short is only shallower.

use std::{cmp::Reverse, time::Instant};

use asobiba_core::share_out;
use asobiba_puyo::{Colour, Field, Pair, Placement};

use crate::{
    SearchOptions, SearchResult,
    beam::{BYTES_A_WIDTH, Beam, ByRoot, PLACEMENTS},
    evaluate::Evaluator,
};

/// The beam is this much wider over the visible pairs, which all futures share.
const VISIBLE_WIDENING: usize = 3;
/// The search goes on to the horizon, if that is no further than this.
const LONGEST_HORIZON: usize = 12;
/// Until the search has timed itself.
const SECONDS_A_FIELD: f64 = 25e-6;
/// The aim of building. Reaching it is worth half as much again, and going beyond it little, or
/// the search would gamble a great chain for a slightly greater one.
const GREAT_CHAIN: i32 = 100_000;

/// The size of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Fields kept after each pair.
    pub(crate) width: usize,
    /// Pairs in each future, after the visible ones.
    pub(crate) imagined: usize,
}

/// What a first move leads to.
#[derive(Clone, Copy, Debug)]
struct Prospect {
    placement: Placement,
    /// The worth of what it comes to, averaged over the futures.
    expected: u32,
    /// The deepest visible pair that the move's line survived, and its best value there.
    outlook: (usize, Option<i32>),
}

pub(crate) struct Search<'a> {
    pub(crate) evaluator: &'a Evaluator<'a>,
    pub(crate) effort: &'a SearchOptions<'a>,
    pub(crate) budget: Budget,
    /// How many pairs can be played before a chain is too late.
    pub(crate) horizon: usize,
}

#[derive(Clone)]
struct Future<'a> {
    beam: Beam<'a>,
    /// Repeated for as long as it takes.
    colours: Vec<Colour>,
    /// The best chain so far.
    fired: ByRoot,
    /// What the first moves have come to after each imagined pair.
    results: Vec<ByRoot>,
}

impl Search<'_> {
    pub(crate) fn run(
        &self,
        field: Field,
        pairs: &[Pair],
        first_moves: &[Placement],
    ) -> SearchResult {
        let (mut prospects, nodes) = self.explore(field, pairs, first_moves);
        // By selection, since another sort would cost the browser kilobytes.
        let best = |_| {
            let rank = |at: &usize| Reverse((prospects[*at].expected, prospects[*at].outlook));
            let at = (0..prospects.len()).min_by_key(rank)?;
            Some(prospects.remove(at).placement)
        };
        SearchResult { moves: first_moves.iter().filter_map(best).collect(), nodes }
    }

    /// What one first move comes to, in a search that no other move takes room in.
    pub(crate) fn worth(&self, field: Field, pairs: &[Pair], first: Placement) -> i32 {
        self.explore(field, pairs, &[first]).0[0].expected as i32
    }

    /// Also returns how many fields it made.
    fn explore(
        &self,
        field: Field,
        pairs: &[Pair],
        first_moves: &[Placement],
    ) -> (Vec<Prospect>, u64) {
        let prospect = |&placement| Prospect { placement, expected: 0, outlook: (0, None) };
        let mut prospects: Vec<_> = first_moves.iter().map(prospect).collect();
        let pairs = &pairs[..pairs.len().min(self.horizon)];
        let beam = Beam::new(self.evaluator, field, pairs[0], first_moves);
        let mut stem =
            Future { beam, colours: Vec::new(), fired: ByRoot::default(), results: Vec::new() };
        let mut nodes = 0;
        for (ply, &pair) in pairs.iter().enumerate() {
            if ply > 0 {
                let width = self.width(pairs.len(), 0, self.futures_a_thread(), SECONDS_A_FIELD);
                let least = if self.imagines() { PLACEMENTS } else { 0 };
                stem.beam.narrow((VISIBLE_WIDENING * width).max(least));
                stem.beam.advance(pair, &|| false);
            }
            nodes += stem.note_chains(ply);
            for (prospect, value) in prospects.iter_mut().zip(stem.beam.values()) {
                prospect.outlook = value.map_or(prospect.outlook, |_| (ply + 1, value));
            }
        }
        if self.imagines() {
            nodes += self.imagine(stem, pairs.len(), &mut prospects);
        }
        (prospects, nodes)
    }

    fn imagines(&self) -> bool {
        self.budget.imagined > 0
    }

    /// Garbage is due so soon that only what is fired before it counts.
    fn is_pressed(&self) -> bool {
        self.horizon <= LONGEST_HORIZON
    }

    /// How many pairs it imagines after those that it has `seen`.
    fn plies(&self, seen: usize) -> usize {
        if self.is_pressed() { self.horizon - seen } else { self.budget.imagined }
    }

    fn futures(&self) -> usize {
        let colours = self.evaluator.palette.len();
        colours * (colours - 1) / 2
    }

    fn futures_a_thread(&self) -> usize {
        self.futures().div_ceil(self.effort.threads.get())
    }

    /// For the imagined pair number `ply`: an even share of the budget, or of the time that is left
    /// for a thread with so many `futures`.
    fn width(&self, seen: usize, ply: usize, futures: usize, seconds_a_field: f64) -> usize {
        let Budget { width, imagined } = self.budget;
        if !self.imagines() {
            return width;
        }
        let plies = self.plies(seen).max(1);
        let width = match self.effort.seconds_left() {
            Some(seconds) => (seconds / seconds_a_field) as usize / ((plies - ply) * futures),
            None => width * imagined / plies.max(imagined),
        };
        width.min(self.effort.memory_bytes / BYTES_A_WIDTH / self.futures()).max(1)
    }

    /// Returns how many fields it made.
    fn imagine(&self, mut stem: Future, seen: usize, prospects: &mut [Prospect]) -> u64 {
        stem.results.push(self.result(&stem, seen - 1));
        stem.beam.narrow(self.width(seen, 0, self.futures_a_thread(), SECONDS_A_FIELD));
        let orders = colour_orders(&self.evaluator.palette);
        let mut futures = Vec::from_iter(orders.map(|colours| Future { colours, ..stem.clone() }));
        let shares = futures.chunks_mut(self.futures_a_thread());
        let nodes = share_out(self.effort.threads, shares, |shares| {
            shares.map(|share| self.play_out(share, seen)).sum::<u64>()
        });
        let reached = futures.iter().map(|future| future.results.len()).min().unwrap_or(1);
        for future in &futures {
            for (prospect, result) in prospects.iter_mut().zip(future.results[reached - 1]) {
                prospect.expected += result.unwrap_or(0).max(0) as u32 / futures.len() as u32;
            }
        }
        nodes.into_iter().sum()
    }

    /// As far as there is time. Returns how many fields it made.
    fn play_out(&self, futures: &mut [Future], seen: usize) -> u64 {
        let (mut seconds_a_field, mut nodes) = (SECONDS_A_FIELD, 0);
        for ply in 0..self.plies(seen) {
            let width = self.width(seen, ply, futures.len(), seconds_a_field);
            let (start, mut played) = (self.effort.deadline.map(|_| Instant::now()), 0);
            for future in &mut *futures {
                let Future { beam, colours, .. } = future;
                let [pivot, other] = [0, 1].map(|half| colours[(2 * ply + half) % colours.len()]);
                played += beam.narrow(width);
                if !beam.advance(Pair { pivot, other }, &|| self.effort.is_over()) {
                    return nodes;
                }
                nodes += future.note_chains(seen + ply);
                future.results.push(self.result(future, seen + ply));
            }
            if let Some(start) = start.filter(|_| played > 0) {
                seconds_a_field = start.elapsed().as_secs_f64() / played as f64;
            }
        }
        nodes
    }

    /// The best that each first move has fired, or that its fields promise.
    fn result(&self, future: &Future, ply: usize) -> ByRoot {
        let promised = if self.is_pressed() { ByRoot::default() } else { future.beam.values() };
        std::array::from_fn(|root| {
            future.fired[root].max(promised[root].map(|points| discounted(points, ply)))
        })
    }
}

impl Future<'_> {
    /// Returns how many fields the last pair made.
    fn note_chains(&mut self, ply: usize) -> u64 {
        for (best, points) in self.fired.iter_mut().zip(self.beam.fired) {
            *best = points.map(|points| discounted(worth(points), ply)).max(*best);
        }
        self.beam.made
    }
}

fn worth(points: i32) -> i32 {
    if points < GREAT_CHAIN { points } else { GREAT_CHAIN * 3 / 2 + (points - GREAT_CHAIN) / 7 }
}

/// Each pair that is waited for may be the wrong one.
fn discounted(points: i32, ply: usize) -> i32 {
    points - points / 40 * ply as i32
}

/// One for each two colours, which come first, with the rest after them. Even colours flatter no
/// plan, and so do better than random ones.
fn colour_orders(palette: &[Colour]) -> impl Iterator<Item = Vec<Colour>> {
    let twos = (0..palette.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    let order = |two: [usize; 2]| {
        let rest = (0..palette.len()).filter(|at| !two.contains(at));
        two.into_iter().chain(rest).map(|at| palette[at]).collect()
    };
    twos.map(order)
}
