//! The search against an opponent: a beam search over the visible pairs that tracks time and both
//! trays, and values each variation by its odds of winning the round. The best variations are then
//! extended with every pair that could come next.
//!
//! No tactic is coded here. Harassing, countering, waiting, digging and finishing are played when
//! they have the best odds, and the odds are learnt from self-play.

mod features;
mod odds;
mod opponent;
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
    beam::{ByRoot, PLACEMENTS, best_first},
    level::LevelSettings,
    moves::{first_moves, for_later_moves, survives},
};

/// The memory for each kept variation: its children, in a vector that grows by doubling.
const BYTES_PER_WIDTH: usize = 3 * PLACEMENTS * size_of::<Node>();
/// A move that gets to a later stage of the search outranks any that does not.
const STAGE: i32 = 4 * odds::WIN;

/// The size of a duel's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelBudget {
    /// Variations kept after each visible pair.
    pub(crate) width: usize,
    /// Variations that are then extended with every possible pair.
    pub(crate) extended: usize,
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
        let opponent = OpponentAnalysis::of(opponent, position, &palette, options.network);
        Self { position, settings, options, palette, opponent }
    }

    pub(crate) fn think(&self, DuelBudget { width, extended }: DuelBudget) -> SearchResult {
        let moves = first_moves(self.position);
        let plies = self.search(&moves, width.min(self.options.memory_bytes / BYTES_PER_WIDTH));
        let base_rank = |&first| i32::from(survives(self.position, first));
        let (mut ranks, mut nodes) = (Vec::from_iter(moves.iter().map(base_rank)), 0);
        let mut credit = |root: u8, stage: usize, expected_result: i32| {
            let rank = &mut ranks[usize::from(root)];
            *rank = (STAGE * (1 + stage as i32) + expected_result).max(*rank);
        };
        for (stage, ply) in plies.iter().enumerate() {
            for (root, odds) in (0..).zip(best_odds(ply)) {
                if let Some(odds) = odds {
                    credit(root, stage, odds::expected_result(odds));
                }
            }
            nodes += ply.len() as u64;
        }
        let last = plies.last().map_or(&[][..], Vec::as_slice);
        let extended = if self.options.deadline.is_some() { last.len() } else { extended };
        let extend_one = |at: usize, results: &mut Vec<_>| {
            results.push((last[at].root, self.extend_with_every_pair(&last[at].variation)));
        };
        for (root, (expected_result, generated)) in self.map_best(last, extended, &extend_one) {
            credit(root, plies.len(), expected_result);
            nodes += generated;
        }
        let order = best_first(ranks.into_iter(), PLACEMENTS);
        SearchResult { moves: order.into_iter().map(|root| moves[root]).collect(), nodes }
    }

    /// Returns the expected result of one first move, from a search that has the whole beam to
    /// itself.
    pub(crate) fn value(&self, first: Placement, extended: usize) -> i32 {
        let plies = self.search(&[first], PLACEMENTS);
        let Some(last) = plies.get(self.position.pairs.len() - 1) else { return -odds::WIN };
        let extend_one = |at: usize, all: &mut Vec<_>| {
            all.push(self.extend_with_every_pair(&last[at].variation).0)
        };
        self.map_best(last, extended, &extend_one).into_iter().fold(-odds::WIN, i32::max)
    }

    /// Returns the variations after each visible pair, as far as any survives and time allows.
    fn search(&self, first_moves: &[Placement], width: usize) -> Vec<Vec<Node>> {
        let start = Variation::start(self.position, self.opponent.garbage);
        let mut plies: Vec<Vec<Node>> = Vec::new();
        for &pair in self.position.pairs.iter().take(self.settings.pairs) {
            let node = |variation: &Variation, placement, root, parent| {
                let (variation, odds) = self.child(variation, pair, placement)?;
                Some(Node { variation, root, parent, odds })
            };
            let first = |(root, &placement)| node(&start, placement, root, 0);
            let children = match plies.last() {
                None => (0..).zip(first_moves).filter_map(first).collect(),
                Some(parents) => self.map_best(parents, width, &|at, children| {
                    let Node { ref variation, root, .. } = parents[at];
                    children.reserve(PLACEMENTS);
                    for_later_moves(&variation.field, pair, |then| {
                        children.extend(node(variation, then, root, at as u32));
                    });
                }),
            };
            if children.is_empty() {
                break;
            }
            plies.push(children);
        }
        plies
    }

    /// Calls `work` with the index of each of the best `count` nodes, the best first, and collects
    /// what it adds. When time runs out, the search is therefore only narrower.
    fn map_best<T: Clone + Send>(
        &self,
        nodes: &[Node],
        count: usize,
        work: &(dyn Fn(usize, &mut Vec<T>) + Sync),
    ) -> Vec<T> {
        let best = best_first(nodes.iter().map(|node| node.odds), count);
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
                    best = self.child(variation, pair, placement).map(|(_, odds)| odds).max(best);
                    generated += 1;
                });
                let ways = if pivot == other { 1 } else { 2 };
                sum += ways * best.map_or(-odds::WIN, odds::expected_result);
            }
        }
        (sum / self.palette.len().pow(2) as i32, generated)
    }

    fn child(
        &self,
        variation: &Variation,
        pair: Pair,
        placement: Placement,
    ) -> Option<(Variation, i32)> {
        let variation = variation.after(pair, placement, self.position, self.settings)?;
        Some((variation, self.options.odds.log_odds(&self.features(&variation))))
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
        best[usize::from(root)] = best[usize::from(root)].max(Some(odds));
    }
    best
}
