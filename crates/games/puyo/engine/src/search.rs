//! The chain-building search: a beam search over the visible pairs, continued over assumed ones.
//!
//! A scenario is one assumed sequence of pairs. Each scenario credits every first move with the
//! best result that follows it, so a move that does well in all of them does not depend on luck. A
//! thread advances its scenarios together, so a search that is cut short is only shallower.

use std::{cmp::Reverse, time::Instant};

use asobiba_core::share_out;
use asobiba_puyo::{Field, Pair, Placement};

use crate::{
    SearchOptions, SearchResult,
    beam::{BYTES_PER_WIDTH, Beam, ByRoot, PLACEMENTS},
    evaluator::Evaluator,
    scenario::AssumedPairs,
};

/// The beam is this many times wider over the visible pairs, which all scenarios share.
const VISIBLE_WIDENING: usize = 3;
/// A horizon of at most this many pairs is searched to its end.
const MAX_HORIZON: usize = 12;
/// The estimate that is used until the search has timed itself.
pub(crate) const SECONDS_PER_FIELD: f64 = 30e-6;
/// The target score. Falling short of it costs a seventh, and reaching it earns a bonus of a half.
/// Exceeding it earns little, or the search would risk a large chain for a slightly larger one.
const TARGET_SCORE: i32 = 100_000;

/// The size of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    /// Fields kept after each pair.
    pub(crate) width: usize,
    /// Assumed pairs in each scenario, after the visible ones.
    pub(crate) extra_depth: usize,
}

/// A first move and its results.
#[derive(Clone, Copy, Debug)]
struct RootMove {
    placement: Placement,
    /// Its value, averaged over the scenarios.
    expected: u32,
    /// Its value from the visible pairs alone.
    visible: u32,
    /// The deepest visible ply that it survives, and its best value there.
    deepest: (usize, Option<i32>),
}

pub(crate) struct Search<'a> {
    pub(crate) evaluator: &'a Evaluator<'a>,
    pub(crate) options: &'a SearchOptions<'a>,
    pub(crate) budget: Budget,
    /// How many pairs can be played before a chain is too late.
    pub(crate) horizon: usize,
}

#[derive(Clone)]
struct Scenario<'a> {
    beam: Beam<'a>,
    assumed: AssumedPairs,
    /// The value of each first move's best chain so far.
    fired: ByRoot,
    /// The value of each first move after each assumed pair.
    results: Vec<ByRoot>,
}

impl Search<'_> {
    pub(crate) fn run(
        &self,
        field: Field,
        pairs: &[Pair],
        first_moves: &[Placement],
    ) -> SearchResult {
        let (mut root_moves, nodes) = self.explore(field, pairs, first_moves);
        // This is a selection sort, since another copy of the library's sort adds kilobytes to the
        // browser build.
        let best = |_| {
            let rank = |at: &usize| Reverse((root_moves[*at].expected, root_moves[*at].deepest));
            let at = (0..root_moves.len()).min_by_key(rank)?;
            Some(root_moves.remove(at).placement)
        };
        SearchResult { moves: first_moves.iter().filter_map(best).collect(), nodes }
    }

    /// Returns the value of one first move, from a search that has the whole beam to itself. Half of
    /// it comes from the visible pairs alone, since lucky scenarios often make up for a poor move.
    pub(crate) fn value(&self, field: Field, pairs: &[Pair], first: Placement) -> i32 {
        let RootMove { expected, visible, .. } = self.explore(field, pairs, &[first]).0[0];
        (if self.has_short_horizon() { expected } else { expected.midpoint(visible) }) as i32
    }

    /// Returns the results of each first move, and the number of nodes.
    fn explore(
        &self,
        field: Field,
        pairs: &[Pair],
        first_moves: &[Placement],
    ) -> (Vec<RootMove>, u64) {
        let root_move =
            |&placement| RootMove { placement, expected: 0, visible: 0, deepest: (0, None) };
        let mut root_moves: Vec<_> = first_moves.iter().map(root_move).collect();
        let pairs = &pairs[..pairs.len().min(self.horizon)];
        let beam = Beam::new(self.evaluator, field, pairs[0], first_moves);
        let (assumed, fired, results) = Default::default();
        let mut common = Scenario { beam, assumed, fired, results };
        let mut nodes = 0;
        for (ply, &pair) in pairs.iter().enumerate() {
            if ply > 0 {
                let width =
                    self.width(pairs.len(), 0, self.scenarios_per_thread(), SECONDS_PER_FIELD);
                let min_width = if self.has_scenarios() { PLACEMENTS } else { 0 };
                common.beam.narrow((VISIBLE_WIDENING * width).max(min_width));
                common.beam.advance(pair, &|| false);
            }
            nodes += common.record_chains(ply);
            for (root_move, value) in root_moves.iter_mut().zip(common.beam.values()) {
                root_move.deepest = value.map_or(root_move.deepest, |_| (ply + 1, value));
            }
        }
        if self.has_scenarios() {
            nodes += self.search_scenarios(common, pairs.len(), &mut root_moves);
        }
        (root_moves, nodes)
    }

    fn has_scenarios(&self) -> bool {
        self.budget.extra_depth > 0
    }

    /// Returns whether garbage is due so soon that only a chain fired before it counts.
    fn has_short_horizon(&self) -> bool {
        self.horizon <= MAX_HORIZON
    }

    /// Returns how many assumed pairs follow the `seen` visible ones.
    fn plies(&self, seen: usize) -> usize {
        if self.has_short_horizon() { self.horizon - seen } else { self.budget.extra_depth }
    }

    fn scenarios(&self) -> usize {
        AssumedPairs::count(&self.evaluator.palette)
    }

    fn scenarios_per_thread(&self) -> usize {
        self.scenarios().div_ceil(self.options.threads.get())
    }

    /// Returns the beam width for assumed pair number `ply`: an even share of the budget, or of the
    /// time that is left to a thread with that many `scenarios`.
    fn width(&self, seen: usize, ply: usize, scenarios: usize, seconds_per_field: f64) -> usize {
        let Budget { width, extra_depth } = self.budget;
        if !self.has_scenarios() {
            return width;
        }
        let plies = self.plies(seen).max(1);
        let width = match self.options.seconds_left() {
            Some(seconds) => (seconds / seconds_per_field) as usize / ((plies - ply) * scenarios),
            None => width * extra_depth / plies.max(extra_depth),
        };
        width.min(self.options.memory_bytes / BYTES_PER_WIDTH / self.scenarios()).max(1)
    }

    /// Searches every scenario and averages the results. Returns the number of nodes.
    fn search_scenarios(
        &self,
        mut common: Scenario,
        seen: usize,
        root_moves: &mut [RootMove],
    ) -> u64 {
        common.results.push(self.result(&common, seen - 1));
        for (root_move, result) in root_moves.iter_mut().zip(common.results[0]) {
            root_move.visible = result.unwrap_or(0).max(0) as u32;
        }
        common.beam.narrow(self.width(seen, 0, self.scenarios_per_thread(), SECONDS_PER_FIELD));
        let all = AssumedPairs::all(&self.evaluator.palette);
        let mut scenarios =
            Vec::from_iter(all.map(|assumed| Scenario { assumed, ..common.clone() }));
        let shares = scenarios.chunks_mut(self.scenarios_per_thread());
        let nodes = share_out(self.options.threads, shares, |shares| {
            shares.map(|share| self.advance_scenarios(share, seen)).sum::<u64>()
        });
        let reached = scenarios.iter().map(|scenario| scenario.results.len()).min().unwrap_or(1);
        for scenario in &scenarios {
            for (root_move, result) in root_moves.iter_mut().zip(scenario.results[reached - 1]) {
                root_move.expected += result.unwrap_or(0).max(0) as u32 / scenarios.len() as u32;
            }
        }
        nodes.into_iter().sum()
    }

    /// Advances these scenarios for as long as there is time. Returns the number of nodes.
    fn advance_scenarios(&self, scenarios: &mut [Scenario], seen: usize) -> u64 {
        let (mut seconds_per_field, mut nodes) = (SECONDS_PER_FIELD, 0);
        for ply in 0..self.plies(seen) {
            let width = self.width(seen, ply, scenarios.len(), seconds_per_field);
            let (start, mut played) = (self.options.deadline.map(|_| Instant::now()), 0);
            for scenario in &mut *scenarios {
                let Scenario { beam, assumed, .. } = scenario;
                played += beam.narrow(width);
                if !beam.advance(assumed.get(ply), &|| self.options.is_over()) {
                    return nodes;
                }
                nodes += scenario.record_chains(seen + ply);
                scenario.results.push(self.result(scenario, seen + ply));
            }
            if let Some(start) = start.filter(|_| played > 0) {
                seconds_per_field = start.elapsed().as_secs_f64() / played as f64;
            }
        }
        nodes
    }

    /// Returns, for each first move, the better of its best chain and its best field's value.
    fn result(&self, scenario: &Scenario, ply: usize) -> ByRoot {
        let predicted =
            if self.has_short_horizon() { ByRoot::default() } else { scenario.beam.values() };
        std::array::from_fn(|root| {
            scenario.fired[root].max(predicted[root].map(|points| discounted(points, ply)))
        })
    }
}

impl Scenario<'_> {
    /// Records the chains that the last pair fired. Returns the number of nodes that it generated.
    fn record_chains(&mut self, ply: usize) -> u64 {
        for (best, points) in self.fired.iter_mut().zip(self.beam.fired) {
            *best = points.map(|points| discounted(utility(points), ply)).max(*best);
        }
        self.beam.generated
    }
}

fn utility(points: i32) -> i32 {
    if points < TARGET_SCORE {
        points - points / 7
    } else {
        TARGET_SCORE * 3 / 2 + (points - TARGET_SCORE) / 7
    }
}

/// Discounts later results, since each pair that they wait for may turn out wrong.
fn discounted(points: i32, ply: usize) -> i32 {
    points - points / 40 * ply as i32
}
