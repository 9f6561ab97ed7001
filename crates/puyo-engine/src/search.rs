//! Looking ahead: a beam through the visible pairs, continued through imagined ones.
//!
//! Each imagined future credits every first move with the best that follows it. A move that does
//! well in all futures does not depend on luck. The futures go pair by pair together, so a search
//! that is cut short is only shallower.

use std::{cmp::Reverse, sync::Mutex, time::Instant};

use asobiba_core::on_threads;
use asobiba_puyo::{Colour, Field, Pair, Placement};

use crate::{
    Effort, Thought,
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
    pub(crate) effort: &'a Effort<'a>,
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
}

impl Search<'_> {
    pub(crate) fn run(&self, field: Field, pairs: &[Pair], first_moves: &[Placement]) -> Thought {
        let prospect = |&placement| Prospect { placement, expected: 0, outlook: (0, None) };
        let mut prospects: Vec<_> = first_moves.iter().map(prospect).collect();
        let pairs = &pairs[..pairs.len().min(self.horizon)];
        let beam = Beam::new(self.evaluator, field, pairs[0], first_moves);
        let mut stem = Future { beam, colours: Vec::new(), fired: ByRoot::default() };
        let mut nodes = 0;
        for (ply, &pair) in pairs.iter().enumerate() {
            if ply > 0 {
                let width = self.width(pairs.len(), 0, SECONDS_A_FIELD);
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
        let best = |_| {
            let rank = |at: &usize| Reverse((prospects[*at].expected, prospects[*at].outlook));
            let at = (0..prospects.len()).min_by_key(rank)?;
            Some(prospects.remove(at).placement)
        };
        Thought { moves: first_moves.iter().filter_map(best).collect(), nodes }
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

    /// For the imagined pair number `ply`: an even share of the budget, or of the time that is left.
    fn width(&self, seen: usize, ply: usize, seconds_a_field: f64) -> usize {
        let Budget { width, imagined } = self.budget;
        if !self.imagines() {
            return width;
        }
        let (plies, colours) = (self.plies(seen).max(1), self.evaluator.palette.len());
        let futures = colours * (colours - 1) / 2;
        let turns = (plies - ply) * futures.div_ceil(self.effort.threads.get());
        let width = match self.effort.seconds_left() {
            Some(seconds) => (seconds / seconds_a_field) as usize / turns,
            None => width * imagined / plies.max(imagined),
        };
        width.min(self.effort.memory_bytes / BYTES_A_WIDTH / futures).max(1)
    }

    /// Returns how many fields it made.
    fn imagine(&self, mut stem: Future, seen: usize, prospects: &mut [Prospect]) -> u64 {
        self.expect(prospects, std::slice::from_ref(&stem), seen - 1);
        let (mut seconds_a_field, mut nodes) = (SECONDS_A_FIELD, 0);
        stem.beam.narrow(self.width(seen, 0, seconds_a_field));
        let orders = colour_orders(&self.evaluator.palette);
        let mut futures = Vec::from_iter(orders.map(|colours| Future { colours, ..stem.clone() }));
        for ply in 0..self.plies(seen) {
            let width = self.width(seen, ply, seconds_a_field);
            let start = self.effort.deadline.map(|_| Instant::now());
            let Some(played) = self.advance(&mut futures, ply, width) else { break };
            if let Some(start) = start.filter(|_| played > 0) {
                seconds_a_field = start.elapsed().as_secs_f64() / played as f64;
            }
            nodes += futures.iter_mut().map(|future| future.note_chains(seen + ply)).sum::<u64>();
            self.expect(prospects, &futures, seen + ply);
        }
        nodes
    }

    fn expect(&self, prospects: &mut [Prospect], futures: &[Future], ply: usize) {
        prospects.iter_mut().for_each(|prospect| prospect.expected = 0);
        for future in futures {
            let promised = if self.is_pressed() { ByRoot::default() } else { future.beam.values() };
            for ((prospect, fired), promised) in
                prospects.iter_mut().zip(future.fired).zip(promised)
            {
                let best = fired.max(promised.map(|points| discounted(points, ply)));
                prospect.expected += best.unwrap_or(0).max(0) as u32 / futures.len() as u32;
            }
        }
    }

    /// Returns the most fields that a thread played on, or `None` if time ran out.
    fn advance(&self, futures: &mut [Future], ply: usize, width: usize) -> Option<usize> {
        let waiting = Mutex::new(futures.iter_mut());
        let played = |Future { beam, colours, .. }: &mut Future| {
            let [pivot, other] = [0, 1].map(|half| colours[(2 * ply + half) % colours.len()]);
            let parents = beam.narrow(width);
            beam.advance(Pair { pivot, other }, &|| self.effort.is_over()).then_some(parents)
        };
        let work = || std::iter::from_fn(|| waiting.lock().ok()?.next()).map(played).sum();
        let shares: Vec<Option<usize>> = on_threads(self.effort.threads, work);
        shares.into_iter().try_fold(0, |most, share| Some(share?.max(most)))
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
