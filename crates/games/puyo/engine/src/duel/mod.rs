//! Playing against someone: a beam through the visible pairs, with a clock and both trays, in which
//! each line is worth its odds of winning the round. The best lines are then tried with every pair
//! that could come next.
//!
//! No tactic is written down here. Harassing, answering in kind, waiting, digging and finishing are
//! the lines with the best odds, and the odds are learnt from games.

mod line;
mod odds;
mod reading;
mod rehearsal;
mod signs;
mod standing;

use asobiba_core::share_out;
use asobiba_puyo::{Colour, Pair, Placement};

pub(crate) use self::odds::{CERTAIN, TRAINED};
use self::{line::Line, reading::Reading, signs::Signs, standing::Standing};
pub use self::{
    odds::{HIDDEN, ONE, Odds, WEIGHT_ONE, WEIGHTS},
    rehearsal::{Rehearsal, Rehearsed},
    signs::{MATERIAL, SIGNS},
};
use crate::{
    Opponent, Position, SearchOptions, SearchResult,
    beam::{ByRoot, PLACEMENTS, best_first},
    level::Style,
    moves::{first_moves, for_later_moves, survives},
};

/// For each line that a ply keeps: its children, with room for a vector that grows by doubling.
const BYTES_A_WIDTH: usize = 3 * PLACEMENTS * size_of::<Node>();
/// A move that gets to a later stage of the search outranks any that does not.
const STAGE: i32 = 4 * odds::CERTAIN;

/// The size of a duel's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Foresight {
    /// Lines kept after each visible pair.
    pub(crate) width: usize,
    /// Lines that are then tried with every pair.
    pub(crate) tried: usize,
}

pub(crate) struct Duel<'a> {
    position: &'a Position,
    style: &'a Style,
    effort: &'a SearchOptions<'a>,
    palette: Vec<Colour>,
    reading: Reading,
}

#[derive(Clone, Copy)]
struct Node {
    line: Line,
    /// Indices into the first moves, and into the ply before.
    root: u8,
    parent: u32,
    odds: i32,
}

impl<'a> Duel<'a> {
    pub(crate) fn new(
        position: &'a Position,
        opponent: &Opponent,
        style: &'a Style,
        effort: &'a SearchOptions,
    ) -> Self {
        let palette = position.palette();
        let reading = Reading::of(opponent, position, &palette, effort.network);
        Self { position, style, effort, palette, reading }
    }

    pub(crate) fn think(&self, Foresight { width, tried }: Foresight) -> SearchResult {
        let moves = first_moves(self.position);
        let plies = self.search(&moves, width.min(self.effort.memory_bytes / BYTES_A_WIDTH));
        let lives = |&first| i32::from(survives(self.position, first));
        let (mut ranks, mut nodes) = (Vec::from_iter(moves.iter().map(lives)), 0);
        let mut credit = |root: u8, stage: usize, prospects: i32| {
            let rank = &mut ranks[usize::from(root)];
            *rank = (STAGE * (1 + stage as i32) + prospects).max(*rank);
        };
        for (stage, ply) in plies.iter().enumerate() {
            for (root, odds) in (0..).zip(best_odds(ply)) {
                odds.into_iter().for_each(|odds| credit(root, stage, odds::prospects(odds)));
            }
            nodes += ply.len() as u64;
        }
        let last = plies.last().map_or(&[][..], Vec::as_slice);
        let tried = if self.effort.deadline.is_some() { last.len() } else { tried };
        let try_one = |at: usize, results: &mut Vec<_>| {
            results.push((last[at].root, self.try_every_pair(&last[at].line)));
        };
        for (root, (prospects, made)) in self.for_the_best(last, tried, &try_one) {
            credit(root, plies.len(), prospects);
            nodes += made;
        }
        let order = best_first(ranks.into_iter(), PLACEMENTS);
        SearchResult { moves: order.into_iter().map(|root| moves[root]).collect(), nodes }
    }

    /// The prospects of one first move, by a search that no other move takes room in.
    pub(crate) fn worth(&self, first: Placement, tried: usize) -> i32 {
        let plies = self.search(&[first], PLACEMENTS);
        let Some(last) = plies.get(self.position.pairs.len() - 1) else { return -odds::CERTAIN };
        let try_one = |at: usize, all: &mut Vec<_>| all.push(self.try_every_pair(&last[at].line).0);
        self.for_the_best(last, tried, &try_one).into_iter().fold(-odds::CERTAIN, i32::max)
    }

    /// The lines after each visible pair, as far as any survives and time allows.
    fn search(&self, first_moves: &[Placement], width: usize) -> Vec<Vec<Node>> {
        let start = Line::start(self.position, self.reading.garbage);
        let mut plies: Vec<Vec<Node>> = Vec::new();
        for &pair in self.position.pairs.iter().take(self.style.pairs) {
            let node = |line: &Line, placement, root, parent| {
                let (line, odds) = self.child(line, pair, placement)?;
                Some(Node { line, root, parent, odds })
            };
            let first = |(root, &placement)| node(&start, placement, root, 0);
            let children = match plies.last() {
                None => (0..).zip(first_moves).filter_map(first).collect(),
                Some(parents) => self.for_the_best(parents, width, &|at, children| {
                    let Node { ref line, root, .. } = parents[at];
                    children.reserve(PLACEMENTS);
                    for_later_moves(&line.field, pair, |then| {
                        children.extend(node(line, then, root, at as u32));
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

    /// What `work` adds for the index of each of the best `count` nodes, in their order. So when time runs out,
    /// the search is only narrower.
    fn for_the_best<T: Clone + Send>(
        &self,
        nodes: &[Node],
        count: usize,
        work: &(dyn Fn(usize, &mut Vec<T>) + Sync),
    ) -> Vec<T> {
        let best = best_first(nodes.iter().map(|node| node.odds), count);
        let mut results = Vec::from_iter(best.iter().map(|_| Vec::new()));
        share_out(self.effort.threads, best.iter().zip(&mut results), |jobs| {
            let in_time = jobs.take_while(|_| !self.effort.is_over());
            in_time.for_each(|(&at, result)| work(at, result));
        });
        results.concat()
    }

    /// The mean prospects of the best move with an unknown pair, and how many lines that took.
    fn try_every_pair(&self, line: &Line) -> (i32, u64) {
        let (mut sum, mut made) = (0, 0);
        for (at, &pivot) in self.palette.iter().enumerate() {
            for &other in &self.palette[..=at] {
                let (pair, mut best) = (Pair { pivot, other }, None);
                for_later_moves(&line.field, pair, |placement| {
                    best = self.child(line, pair, placement).map(|(_, odds)| odds).max(best);
                    made += 1;
                });
                let ways = if pivot == other { 1 } else { 2 };
                sum += ways * best.map_or(-odds::CERTAIN, odds::prospects);
            }
        }
        (sum / self.palette.len().pow(2) as i32, made)
    }

    fn child(&self, line: &Line, pair: Pair, placement: Placement) -> Option<(Line, i32)> {
        let line = line.after(pair, placement, self.position, self.style)?;
        Some((line, self.effort.odds.of(&self.signs(&line))))
    }

    #[inline]
    fn signs(&self, line: &Line) -> Signs {
        let (set, network) = (self.position.rules, self.effort.network);
        let own = Standing::of(&line.field, line.all_clear, set, &self.palette, network);
        signs::of(line, &own, &self.reading, self.position)
    }
}

fn best_odds(ply: &[Node]) -> ByRoot {
    let mut best = ByRoot::default();
    for &Node { root, odds, .. } in ply {
        best[usize::from(root)] = best[usize::from(root)].max(Some(odds));
    }
    best
}
