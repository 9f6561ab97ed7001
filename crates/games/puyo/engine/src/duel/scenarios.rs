//! Continues a duel's best variations through the scenarios, as the chain-building search does.
//!
//! The visible pairs are enough for tactics, but a chain that is built so near-sightedly ends a link
//! or two short, and most rounds between strong players go to the longer main chain.
//!
//! Evaluating a field takes most of the time. So the beam keeps several leaves for each unit of its
//! width, and plays only the moves that the [`History`] expects most of.

use std::{array, time::Instant};

use asobiba_core::share_out;
use asobiba_puyo::{Pair, Placement};

use super::{
    Duel, Node,
    history::{self, History, MoveKey, Surface},
    odds::{ONE, WIN, expected_result},
    variation::Variation,
};
use crate::{
    beam::{ByRoot, PLACEMENTS, TranspositionTable, best_first, credit},
    moves::for_later_moves,
    scenario::AssumedPairs,
    search::{Budget, SECONDS_PER_FIELD},
};

/// For each unit of width: the leaves that are kept, and the moves that are then evaluated.
const LEAVES_PER_WIDTH: usize = 6;
const MOVES_PER_WIDTH: usize = 20;
/// Those moves are chosen in this many batches, so that each learns from the ones before it.
const BATCHES: usize = 4;
/// The memory for each unit of width: the leaves, their moves, and the children with their table.
const BYTES_PER_WIDTH: usize = LEAVES_PER_WIDTH
    * (size_of::<Leaf>() + PLACEMENTS * (size_of::<Move>() + 8))
    + MOVES_PER_WIDTH * (size_of::<Leaf>() + 8 + 4 * 16);
/// The log-odds that each assumed pair costs. The opponent stands still in a variation, so waiting
/// would otherwise look free.
const WAITING_COST: i32 = ONE / 50;
/// How much further a first move that has left the beam is taken to fall behind, with each pair.
const PRUNED_COST: i32 = WIN / 64;

#[derive(Clone, Copy)]
struct Leaf {
    variation: Variation,
    /// A bit for each first move that leads here.
    roots: u32,
    odds: i32,
}

#[derive(Clone, Copy)]
struct Move {
    /// An index into the leaves.
    parent: u32,
    placement: Placement,
    key: MoveKey,
}

#[derive(Clone, Default)]
struct Scenario {
    assumed: AssumedPairs,
    history: History,
    leaves: Vec<Leaf>,
    /// The best odds of each first move's main chains. The search does not continue after those.
    fired: ByRoot,
    /// For each first move that has left the beam, its expected result less the best one.
    pruned: ByRoot,
    /// The expected result of each first move, as of the last pair.
    results: [i32; PLACEMENTS],
}

impl Duel<'_> {
    /// Returns each first move's expected result, averaged over the scenarios that follow these
    /// nodes, and the number of further nodes. A search that is cut short is only shallower.
    pub(super) fn search_scenarios(
        &self,
        nodes: &[Node],
        budget: Budget,
    ) -> ([i32; PLACEMENTS], u64) {
        let (mut common, count) = (Scenario::default(), AssumedPairs::count(&self.palette));
        let mut table = TranspositionTable::new(nodes.len().div_ceil(PLACEMENTS));
        for &Node { variation, root, odds, .. } in nodes {
            common.add(variation, 1 << root, &mut table, || odds);
        }
        let (mut seconds_per_field, mut generated) = (SECONDS_PER_FIELD, 0);
        let width_at = |ply: usize, seconds_per_field: f64| {
            let fields = self.options.seconds_left().map(|left| left / seconds_per_field);
            let shares = (budget.extra_depth - ply).max(1) * count;
            let width = fields.map_or(budget.width, |fields| fields as usize / shares);
            let bytes = (self.options.memory_bytes / count).saturating_sub(history::BYTES);
            width.min(bytes / BYTES_PER_WIDTH).max(1)
        };
        let mut width = width_at(0, seconds_per_field);
        common.narrow(width);
        let mut results = common.results;
        let all = AssumedPairs::all(&self.palette);
        let mut scenarios =
            Vec::from_iter(all.map(|assumed| Scenario { assumed, ..common.clone() }));
        for ply in 0..budget.extra_depth {
            let start = self.options.deadline.map(|_| Instant::now());
            let fields: usize =
                scenarios.iter().map(|scenario| scenario.leaves.len().min(width)).sum();
            let shares = share_out(self.options.threads, scenarios.iter_mut(), |share| {
                share.map(|scenario| self.advance(scenario, ply, width)).sum::<Option<u64>>()
            });
            let Some(nodes) = shares.into_iter().sum::<Option<u64>>() else { break };
            generated += nodes;
            if let Some(start) = start.filter(|_| fields > 0) {
                seconds_per_field = start.elapsed().as_secs_f64() / fields as f64;
            }
            width = width_at(ply + 1, seconds_per_field);
            scenarios.iter_mut().for_each(|scenario| scenario.narrow(width));
            results = array::from_fn(|root| {
                scenarios.iter().map(|scenario| scenario.results[root]).sum::<i32>() / count as i32
            });
        }
        (results, generated)
    }

    /// Plays an assumed pair. Returns the number of nodes, or `None` if time ran out.
    fn advance(&self, scenario: &mut Scenario, ply: usize, width: usize) -> Option<u64> {
        let (parents, pair) = (std::mem::take(&mut scenario.leaves), scenario.assumed.get(ply));
        let (mut batch, mut waiting) = list_moves(&parents, pair);
        let (mut table, mut generated) = (TranspositionTable::new(width), 0);
        let (cost, mut evaluations) = (WAITING_COST * (ply as i32 + 1), 0);
        for batches_left in (0..=BATCHES).rev() {
            for Move { parent, placement, key } in batch.drain(..) {
                if generated % PLACEMENTS as u64 == 0 && self.options.is_over() {
                    return None;
                }
                generated += 1;
                let parent = &parents[parent as usize];
                let Some(child) = self.after(&parent.variation, pair, placement) else {
                    scenario.history.learn(&key, i32::MIN);
                    continue;
                };
                let evaluate = || self.odds(&child) - cost;
                if let Some(odds) = scenario.add(child, parent.roots, &mut table, evaluate) {
                    scenario.history.learn(&key, odds - parent.odds);
                    evaluations += 1;
                }
            }
            let left = (MOVES_PER_WIDTH * width).saturating_sub(evaluations);
            if let Some(count) = left.checked_div(batches_left) {
                let expected = |one: &Move| {
                    parents[one.parent as usize].odds + scenario.history.gain(&one.key)
                };
                batch = take_best(&mut waiting, count, expected);
            }
        }
        Some(generated)
    }
}

/// Returns the moves that must be played, and the rest. A first move is valued by its best child,
/// so its best leaf plays all of its moves. The leaves come in order, the best first.
fn list_moves(leaves: &[Leaf], pair: Pair) -> (Vec<Move>, Vec<Move>) {
    let (mut certain, mut rest) = (Vec::new(), Vec::with_capacity(leaves.len() * PLACEMENTS));
    let mut seen = 0;
    for (parent, Leaf { variation, roots, .. }) in (0..).zip(leaves) {
        let moves = if roots & !seen == 0 { &mut rest } else { &mut certain };
        let surface = Surface::of(&variation.field);
        for_later_moves(&variation.field, pair, |placement| {
            moves.push(Move { parent, placement, key: surface.key(pair, placement) });
        });
        seen |= roots;
    }
    (certain, rest)
}

/// Removes the `count` moves with the highest values, and returns them.
fn take_best(moves: &mut Vec<Move>, count: usize, value: impl Fn(&Move) -> i32) -> Vec<Move> {
    let best = best_first(moves.iter().map(value), count);
    // They are removed from the back, which leaves the other indices valid.
    let from_the_back = best_first(best.iter().map(|&at| at as i32), count);
    from_the_back.into_iter().map(|at| moves.swap_remove(best[at])).collect()
}

impl Scenario {
    /// Adds a child. Returns its odds, unless it is a duplicate and so was not evaluated.
    // Each inlined copy would add to the page's size.
    #[inline(never)]
    fn add(
        &mut self,
        variation: Variation,
        roots: u32,
        table: &mut TranspositionTable,
        evaluate: impl FnOnce() -> i32,
    ) -> Option<i32> {
        if !variation.has_fired
            && let Some(duplicate) = table.find_or_insert(variation.key(), self.leaves.len())
        {
            self.leaves[duplicate].roots |= roots;
            return None;
        }
        let odds = evaluate();
        if variation.has_fired {
            credit(&mut self.fired, roots, odds);
        } else {
            self.leaves.push(Leaf { variation, roots, odds });
        }
        Some(odds)
    }

    /// Updates the results, and keeps the best leaves.
    fn narrow(&mut self, width: usize) {
        let mut open = ByRoot::default();
        for leaf in &self.leaves {
            credit(&mut open, leaf.roots, leaf.odds);
        }
        let order = best_first(self.leaves.iter().map(|leaf| leaf.odds), LEAVES_PER_WIDTH * width);
        self.leaves = order.into_iter().map(|at| self.leaves[at]).collect();
        let kept = self.leaves.iter().fold(0, |roots, leaf| roots | leaf.roots);
        let best = open.into_iter().chain(self.fired).flatten().max().map_or(-WIN, expected_result);
        for (root, pruned) in self.pruned.iter_mut().enumerate() {
            *pruned = pruned.map(|gap| gap - PRUNED_COST);
            let searched = open[root].max(self.fired[root]).map(expected_result);
            self.results[root] = searched.max(pruned.map(|gap| best + gap)).unwrap_or(-WIN);
            if let Some(odds) = open[root].filter(|_| kept & 1 << root == 0) {
                *pruned = Some(expected_result(odds) - best);
            }
        }
    }
}
