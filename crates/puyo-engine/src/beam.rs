//! Looking ahead: a beam search through the visible pairs, continued through imagined ones.
//!
//! Each imagined future credits every first move with the best chain found after it. A move that
//! does well in most futures does not depend on luck.

use std::cmp::Reverse;

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::{Field, Pair, Placement};

use crate::{
    Effort,
    evaluate::Evaluator,
    moves::{for_later_moves, play},
};

/// A chain this long spends the field, so the search does not go on after it.
const SPENT_LINKS: u8 = 4;
/// The beam is this much wider over the visible pairs, which all futures share.
const VISIBLE_WIDENING: usize = 3;

/// The size of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Fields kept after each pair.
    pub(crate) width: usize,
    /// Pairs played in each future, the visible ones included.
    pub(crate) depth: usize,
    pub(crate) futures: u64,
}

/// What a first move leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prospect {
    pub(crate) placement: Placement,
    /// The best chain's score, averaged over the futures.
    pub(crate) expected: u32,
    /// The deepest visible pair that the move's line survived, and its best value there.
    outlook: (usize, i32),
}

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    /// The costs of the moves so far.
    cost: i32,
    value: i32,
    /// Which first move it came from.
    root: usize,
}

/// The first moves, best first.
pub(crate) fn search(
    field: Field,
    pairs: &[Pair],
    first_moves: &[Placement],
    evaluator: &Evaluator,
    budget: Budget,
    effort: &Effort,
) -> Vec<Prospect> {
    let prospect = |&placement| Prospect { placement, expected: 0, outlook: (0, i32::MIN) };
    let mut prospects: Vec<_> = first_moves.iter().map(prospect).collect();
    let mut beam = Beam { evaluator, nodes: Vec::new(), best_scores: vec![0; first_moves.len()] };
    for (ply, &pair) in pairs.iter().enumerate().take(budget.depth) {
        if ply == 0 {
            beam.start(field, pair, first_moves);
        } else {
            beam.advance(pair, budget.width * VISIBLE_WIDENING);
        }
        for node in &beam.nodes {
            let outlook = &mut prospects[node.root].outlook;
            *outlook = (*outlook).max((ply + 1, node.value));
        }
    }
    let futures =
        imagine(&beam, field.key(), budget.depth.saturating_sub(pairs.len()), budget, effort);
    for (root, prospect) in prospects.iter_mut().enumerate() {
        let total: u64 = futures.iter().map(|scores| u64::from(scores[root])).sum();
        prospect.expected = total.checked_div(futures.len() as u64).unwrap_or(0) as u32;
    }
    prospects.sort_by_key(|prospect| Reverse((prospect.expected, prospect.outlook)));
    prospects
}

/// Runs the futures, and returns the best score of each first move in each one that was finished.
fn imagine(beam: &Beam, key: u64, plies: usize, budget: Budget, effort: &Effort) -> Vec<Vec<u32>> {
    let future = |number: u64| {
        let mut rng = Rng::new(Seed::from(key.wrapping_add(number)), Stream::Cpu);
        let (mut beam, palette) = (beam.clone(), &beam.evaluator.palette);
        for _ in 0..plies {
            if (effort.out_of_time)() {
                return None;
            }
            beam.advance(Pair { pivot: rng.pick(palette), other: rng.pick(palette) }, budget.width);
        }
        Some(beam.best_scores)
    };
    let count = if plies == 0 { budget.futures.min(1) } else { budget.futures };
    let threads = effort.threads.get();
    let share = |first: usize| -> Vec<_> {
        (first as u64..count).step_by(threads).map_while(future).collect()
    };
    if threads == 1 {
        return share(0);
    }
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("search does not panic"))
            .collect()
    })
}

#[derive(Clone)]
struct Beam<'a> {
    evaluator: &'a Evaluator,
    nodes: Vec<Node>,
    /// For each first move.
    best_scores: Vec<u32>,
}

impl Beam<'_> {
    fn start(&mut self, field: Field, pair: Pair, first_moves: &[Placement]) {
        let mut seen = Seen::new(first_moves.len());
        for (root, &placement) in first_moves.iter().enumerate() {
            self.add_child(&Node { field, cost: 0, value: 0, root }, pair, placement, &mut seen);
        }
    }

    /// Plays a pair on the best `width` fields.
    fn advance(&mut self, pair: Pair, width: usize) {
        // Best first, so that a field reached twice is credited to the better line. The index
        // makes the order the same on every platform.
        let mut order: Vec<_> =
            self.nodes.iter().map(|node| Reverse(node.value)).zip(0..).collect();
        if order.len() > width {
            order.select_nth_unstable(width);
            order.truncate(width);
        }
        order.sort_unstable();
        let parents: Vec<Node> =
            order.iter().map(|&(_, index): &(_, usize)| self.nodes[index]).collect();
        self.nodes.clear();
        let mut seen = Seen::new(parents.len() * Placement::all().count());
        for parent in &parents {
            for_later_moves(&parent.field, pair, |placement| {
                self.add_child(parent, pair, placement, &mut seen);
            });
        }
    }

    #[inline]
    fn add_child(&mut self, parent: &Node, pair: Pair, placement: Placement, seen: &mut Seen) {
        let Some((field, chain)) = play(parent.field, pair, placement, self.evaluator.set) else {
            return;
        };
        let best = &mut self.best_scores[parent.root];
        *best = chain.score.max(*best);
        if chain.links < SPENT_LINKS && seen.insert(field.key()) {
            let cost = parent.cost + Evaluator::cost(&parent.field, placement, &field);
            let value = cost + self.evaluator.field(&field);
            self.nodes.push(Node { field, cost, value, root: parent.root });
        }
    }
}

/// The fields of one ply. A collision forgets the older one, which only costs time.
struct Seen(Vec<u64>);

impl Seen {
    fn new(expected: usize) -> Self {
        Self(vec![0; (2 * expected).next_power_of_two()])
    }

    fn insert(&mut self, key: u64) -> bool {
        let slot = key as usize & (self.0.len() - 1);
        std::mem::replace(&mut self.0[slot], key) != key
    }
}
