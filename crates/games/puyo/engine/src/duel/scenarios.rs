//! Continues a duel's best variations through the scenarios, as the chain-building search does.
//!
//! The visible pairs are enough for tactics, but a chain that is built so near-sightedly ends a link
//! or two short, and most rounds between strong players go to the longer main chain.

use std::{array, time::Instant};

use asobiba_core::share_out;

use super::{
    Duel, Node,
    odds::{ONE, WIN, expected_result},
    variation::Variation,
};
use crate::{
    beam::{ByRoot, PLACEMENTS, TranspositionTable, best_first, credit},
    moves::for_later_moves,
    scenario::AssumedPairs,
    search::{Budget, SECONDS_PER_FIELD},
};

/// The memory for each kept variation: its children, their order and their table.
const BYTES_PER_WIDTH: usize = (PLACEMENTS + 1) * (size_of::<Leaf>() + 8 + 4 * 16);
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

#[derive(Clone, Default)]
struct Scenario {
    assumed: AssumedPairs,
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
            width.min(self.options.memory_bytes / BYTES_PER_WIDTH / count).max(1)
        };
        common.narrow(width_at(0, seconds_per_field));
        let mut results = common.results;
        let all = AssumedPairs::all(&self.palette);
        let mut scenarios =
            Vec::from_iter(all.map(|assumed| Scenario { assumed, ..common.clone() }));
        for ply in 0..budget.extra_depth {
            let start = self.options.deadline.map(|_| Instant::now());
            let fields: usize = scenarios.iter().map(|scenario| scenario.leaves.len()).sum();
            let shares = share_out(self.options.threads, scenarios.iter_mut(), |share| {
                share.map(|scenario| self.advance(scenario, ply)).sum::<Option<u64>>()
            });
            let Some(nodes) = shares.into_iter().sum::<Option<u64>>() else { break };
            generated += nodes;
            if let Some(start) = start.filter(|_| fields > 0) {
                seconds_per_field = start.elapsed().as_secs_f64() / fields as f64;
            }
            let width = width_at(ply + 1, seconds_per_field);
            scenarios.iter_mut().for_each(|scenario| scenario.narrow(width));
            results = array::from_fn(|root| {
                scenarios.iter().map(|scenario| scenario.results[root]).sum::<i32>() / count as i32
            });
        }
        (results, generated)
    }

    /// Plays an assumed pair on every leaf. Returns the number of nodes, or `None` if time ran out.
    fn advance(&self, scenario: &mut Scenario, ply: usize) -> Option<u64> {
        let (parents, pair) = (std::mem::take(&mut scenario.leaves), scenario.assumed.get(ply));
        let (mut table, mut generated) = (TranspositionTable::new(parents.len()), 0);
        let cost = WAITING_COST * (ply as i32 + 1);
        for Leaf { variation, roots, .. } in &parents {
            if self.options.is_over() {
                return None;
            }
            for_later_moves(&variation.field, pair, |placement| {
                if let Some(child) = self.after(variation, pair, placement) {
                    scenario.add(child, *roots, &mut table, || self.odds(&child) - cost);
                    generated += 1;
                }
            });
        }
        Some(generated)
    }
}

impl Scenario {
    #[inline]
    fn add(
        &mut self,
        variation: Variation,
        roots: u32,
        table: &mut TranspositionTable,
        odds: impl FnOnce() -> i32,
    ) {
        if variation.has_fired {
            credit(&mut self.fired, roots, odds());
        } else if let Some(duplicate) = table.find_or_insert(variation.key(), self.leaves.len()) {
            self.leaves[duplicate].roots |= roots;
        } else {
            self.leaves.push(Leaf { variation, roots, odds: odds() });
        }
    }

    /// Updates the results, and keeps the best `width` leaves.
    fn narrow(&mut self, width: usize) {
        let mut open = ByRoot::default();
        for leaf in &self.leaves {
            credit(&mut open, leaf.roots, leaf.odds);
        }
        let order = best_first(self.leaves.iter().map(|leaf| leaf.odds), width);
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
