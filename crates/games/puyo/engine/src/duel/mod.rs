//! The search against an opponent: a beam search over the visible pairs that tracks time and both
//! trays, and values each variation by its odds of winning the round. The best variations are then
//! extended with every pair that could come next, and through the scenarios.
//!
//! No tactic is coded here. Harassing, countering, waiting, digging and finishing are played when
//! they have the best odds, and the odds are learnt from self-play.

mod features;
mod history;
mod odds;
mod opponent;
mod scenarios;
mod self_play;
mod summary;
mod variation;

use asobiba_core::share_out;
use asobiba_puyo::{Colour, Pair, Placement};

pub(crate) use self::odds::{TRAINED, WIN};
use self::{
    features::DuelFeatures, opponent::OpponentAnalysis, summary::FieldSummary, variation::Variation,
};
pub use self::{
    features::{DUEL_FEATURES, MATERIAL},
    odds::{HIDDEN, ONE, OddsNetwork, WEIGHT_ONE, WEIGHTS},
    self_play::{DuelSelfPlay, SelfPlayMove},
};
use crate::{
    Opponent, Position, SearchOptions, SearchResult,
    beam::{ByRoot, PLACEMENTS, best_first, credit},
    level::LevelSettings,
    moves::{first_moves, for_later_moves, survives},
    search::Budget,
};

/// The memory for each kept variation: its children, in a vector that grows by doubling.
const BYTES_PER_WIDTH: usize = 3 * PLACEMENTS * size_of::<Node>();
/// A move that gets to a later stage of the search outranks any that does not.
const STAGE: i32 = 4 * odds::WIN;
/// The log-odds by which each first move's best variation is favoured for extension. The extension
/// can show that all the variations that looked better are worse.
const VARIETY: i32 = odds::ONE;

/// The size of a duel's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelBudget {
    /// Variations kept after each visible pair.
    pub(crate) width: usize,
    /// Variations that are then extended with every possible pair.
    pub(crate) extended: usize,
    /// The search through the scenarios. A depth of 0 leaves it out.
    pub(crate) scenarios: Budget,
}

impl DuelBudget {
    pub(crate) const fn new(width: usize, extended: usize, scenarios: (usize, usize)) -> Self {
        Self { width, extended, scenarios: Budget { width: scenarios.0, extra_depth: scenarios.1 } }
    }
}

pub(crate) struct Duel<'a> {
    position: &'a Position,
    settings: &'a LevelSettings,
    options: &'a SearchOptions<'a>,
    palette: Vec<Colour>,
    opponent: OpponentAnalysis,
}

#[derive(Clone, Copy)]
struct Node {
    variation: Variation,
    /// Indices into the first moves, and into the ply before.
    root: u8,
    parent: u32,
    odds: i32,
}

impl<'a> Duel<'a> {
    pub(crate) fn new(
        position: &'a Position,
        opponent: &Opponent,
        settings: &'a LevelSettings,
        options: &'a SearchOptions,
    ) -> Self {
        let palette = position.palette();
        let mut opponent = OpponentAnalysis::of(opponent, position, &palette, options.network);
        if settings.is_wary {
            opponent.assume_hidden_chain();
        }
        Self { position, settings, options, palette, opponent }
    }

    pub(crate) fn think(&self, budget: DuelBudget) -> SearchResult {
        let moves = first_moves(self.position);
        let plies = self.search(&moves, budget.width);
        let base_rank = |&first| i32::from(survives(self.position, first));
        let mut ranks = Vec::from_iter(moves.iter().map(base_rank));
        let (last_results, nodes) =
            self.look_beyond(plies.last().map_or(&[], Vec::as_slice), budget);
        let results =
            plies.iter().map(|ply| best_odds(ply).map(|best| best.map(odds::expected_result)));
        for (stage, results) in (1..).zip(results.chain([last_results])) {
            for (rank, result) in ranks.iter_mut().zip(results) {
                *rank = result.map_or(*rank, |result| STAGE * stage + result);
            }
        }
        let order = best_first(ranks.into_iter(), PLACEMENTS);
        SearchResult {
            moves: order.into_iter().map(|root| moves[root]).collect(),
            nodes: nodes + plies.iter().map(|ply| ply.len() as u64).sum::<u64>(),
        }
    }

    /// Returns the expected result of one first move, from a search that has the whole beam to
    /// itself.
    pub(crate) fn value(&self, first: Placement, budget: DuelBudget) -> i32 {
        let plies = self.search(&[first], budget.width);
        let last = plies.get(self.position.pairs.len() - 1);
        last.and_then(|last| self.look_beyond(last, budget).0[0]).unwrap_or(-odds::WIN)
    }

    /// Searches on from the `last` visible pair. Returns the expected result of each first move that
    /// was extended, and the number of nodes.
    fn look_beyond(&self, last: &[Node], budget: DuelBudget) -> (ByRoot, u64) {
        let has_scenarios = budget.scenarios.extra_depth > 0;
        let has_spare_time = self.options.deadline.is_some() && !has_scenarios;
        let count = if has_spare_time { last.len() } else { budget.extended };
        let best = best_odds(last);
        let priority = |node: &Node| {
            node.odds + VARIETY * i32::from(best[usize::from(node.root)] == Some(node.odds))
        };
        let order = best_first(last.iter().map(priority), count);
        let extend_one = |at: usize, results: &mut Vec<_>| {
            results.push((last[at].root, self.extend_with_every_pair(&last[at].variation)));
        };
        let (mut results, mut nodes) = (ByRoot::default(), 0);
        for (root, (result, generated)) in self.map_in_time(&order, &extend_one) {
            credit(&mut results, 1 << root, result);
            nodes += generated;
        }
        if has_scenarios {
            let (far_results, generated) = self.search_scenarios(last, budget.scenarios);
            for (near, far) in results.iter_mut().zip(far_results) {
                // A certain loss stays one. Otherwise only the extension knows the risks of the next
                // pair, and only the scenarios what the chain will come to.
                *near = near
                    .map(|near| if near == -odds::WIN { near } else { (2 * near + 3 * far) / 5 });
            }
            nodes += generated;
        }
        (results, nodes)
    }

    /// Returns the variations after each visible pair, as far as any survives and time allows.
    fn search(&self, first_moves: &[Placement], width: usize) -> Vec<Vec<Node>> {
        let width = width.min(self.options.memory_bytes / BYTES_PER_WIDTH);
        let start = Variation::start(self.position, self.opponent.garbage);
        let mut plies: Vec<Vec<Node>> = Vec::new();
        for &pair in self.position.pairs.iter().take(self.settings.pairs) {
            let node = |variation: &Variation, placement, root, parent| {
                let variation = self.after(variation, pair, placement)?;
                Some(Node { variation, root, parent, odds: self.odds(&variation) })
            };
            let first = |(root, &placement)| node(&start, placement, root, 0);
            let children = match plies.last() {
                None => (0..).zip(first_moves).filter_map(first).collect(),
                Some(parents) => {
                    let best = best_first(parents.iter().map(|parent| parent.odds), width);
                    self.map_in_time(&best, &|at, children| {
                        let Node { ref variation, root, .. } = parents[at];
                        children.reserve(PLACEMENTS);
                        for_later_moves(&variation.field, pair, |then| {
                            children.extend(node(variation, then, root, at as u32));
                        });
                    })
                }
            };
            if children.is_empty() {
                break;
            }
            plies.push(children);
        }
        plies
    }

    /// Calls `work` with each of the `best` indices while there is time, and collects what it adds.
    /// When time runs out, the search is therefore only narrower.
    fn map_in_time<T: Clone + Send>(
        &self,
        best: &[usize],
        work: &(dyn Fn(usize, &mut Vec<T>) + Sync),
    ) -> Vec<T> {
        let mut results = Vec::from_iter(best.iter().map(|_| Vec::new()));
        share_out(self.options.threads, best.iter().zip(&mut results), |jobs| {
            let in_time = jobs.take_while(|_| !self.options.is_over());
            for (&at, result) in in_time {
                work(at, result);
            }
        });
        results.concat()
    }

    /// Returns the expected result of the best move, averaged over all pairs, and the number of
    /// nodes.
    fn extend_with_every_pair(&self, variation: &Variation) -> (i32, u64) {
        let (mut sum, mut generated) = (0, 0);
        for (at, &pivot) in self.palette.iter().enumerate() {
            for &other in &self.palette[..=at] {
                let (pair, mut best) = (Pair { pivot, other }, None);
                for_later_moves(&variation.field, pair, |placement| {
                    let child = self.after(variation, pair, placement);
                    best = child.map(|child| self.odds(&child)).max(best);
                    generated += 1;
                });
                let ways = if pivot == other { 1 } else { 2 };
                sum += ways * best.map_or(-odds::WIN, odds::expected_result);
            }
        }
        (sum / self.palette.len().pow(2) as i32, generated)
    }

    fn after(&self, variation: &Variation, pair: Pair, placement: Placement) -> Option<Variation> {
        variation.after(pair, placement, self.position, self.settings)
    }

    fn odds(&self, variation: &Variation) -> i32 {
        variation.with_risk(self.options.odds.log_odds(&self.features(variation)))
    }

    #[inline]
    fn features(&self, variation: &Variation) -> DuelFeatures {
        let (set, network) = (self.position.rules, self.options.network);
        let own =
            FieldSummary::of(&variation.field, variation.all_clear, set, &self.palette, network);
        features::of(variation, &own, &self.opponent, self.position)
    }
}

fn best_odds(ply: &[Node]) -> ByRoot {
    let mut best = ByRoot::default();
    for &Node { root, odds, .. } in ply {
        credit(&mut best, 1 << root, odds);
    }
    best
}
