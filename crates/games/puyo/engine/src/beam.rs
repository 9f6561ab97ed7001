//! One beam of a beam search: the best fields after each pair, and the first moves that lead to
//! them.

use asobiba_puyo::{Field, Pair, Placement};

use crate::{
    evaluator::Evaluator,
    moves::{for_later_moves, play},
};

/// A chain this long uses up the field, so the search does not continue after it.
pub(crate) const MAIN_CHAIN_LINKS: u8 = 4;
pub(crate) const PLACEMENTS: usize = 22;
/// The clock is checked once for this many parents.
const BATCH: usize = 8;
/// The most memory that each kept field needs: its children, their order and their table.
pub(crate) const BYTES_PER_WIDTH: usize = (PLACEMENTS + 1) * (size_of::<Node>() + 8 + 4 * 16);

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    /// The sum of the costs of the moves so far.
    cost: i32,
    value: i32,
    /// A bit for each first move that leads here.
    roots: u32,
}

/// An optional value for each first move.
pub(crate) type ByRoot = [Option<i32>; PLACEMENTS];

#[derive(Clone)]
pub(crate) struct Beam<'a> {
    evaluator: &'a Evaluator<'a>,
    nodes: Vec<Node>,
    /// The points of the best chain that the last pair fires.
    pub(crate) fired: ByRoot,
    /// How many fields the last pair generated.
    pub(crate) generated: u64,
}

/// Returns the indices of the `count` highest values. Ties keep their order on every platform.
pub(crate) fn best_first(values: impl Iterator<Item = i32>, count: usize) -> Vec<usize> {
    let keyed = |(value, index): (i32, u32)| i64::from(!value) << u32::BITS | i64::from(index);
    lowest_indices(values.zip(0..).map(keyed).collect(), count)
}

/// This part is not generic, so the browser build contains it only once.
#[inline(never)]
fn lowest_indices(mut order: Vec<i64>, count: usize) -> Vec<usize> {
    if order.len() > count {
        order.select_nth_unstable(count);
        order.truncate(count);
    }
    order.sort_unstable();
    order.into_iter().map(|key| key as u32 as usize).collect()
}

pub(crate) fn credit(best: &mut ByRoot, mut roots: u32, value: i32) {
    while roots != 0 {
        let best = &mut best[roots.trailing_zeros() as usize];
        *best = Some(value).max(*best);
        roots &= roots - 1;
    }
}

impl<'a> Beam<'a> {
    pub(crate) fn new(
        evaluator: &'a Evaluator,
        field: Field,
        pair: Pair,
        first_moves: &[Placement],
    ) -> Self {
        let mut beam =
            Self { evaluator, nodes: Vec::new(), fired: ByRoot::default(), generated: 0 };
        let mut table = TranspositionTable::new(1);
        for (root, &placement) in first_moves.iter().enumerate() {
            let start = Node { field, cost: 0, value: 0, roots: 1 << root };
            beam.add_child(&start, pair, placement, &mut table);
        }
        beam
    }

    /// Returns the value of each first move's best field after the last pair.
    pub(crate) fn values(&self) -> ByRoot {
        let mut best = ByRoot::default();
        for node in &self.nodes {
            credit(&mut best, node.roots, node.value);
        }
        best
    }

    /// Keeps the best `width` fields, in order, and returns how many are left.
    pub(crate) fn narrow(&mut self, width: usize) -> usize {
        let order = best_first(self.nodes.iter().map(|node| node.value), width);
        self.nodes = order.into_iter().map(|index| self.nodes[index]).collect();
        self.nodes.len()
    }

    /// Plays a pair on every field. Returns `false` if time ran out, which leaves the beam
    /// unusable.
    pub(crate) fn advance(&mut self, pair: Pair, out_of_time: &dyn Fn() -> bool) -> bool {
        let empty = Vec::with_capacity(self.nodes.len() * PLACEMENTS);
        let parents = std::mem::replace(&mut self.nodes, empty);
        let mut table = TranspositionTable::new(parents.len());
        self.fired = ByRoot::default();
        self.generated = 0;
        parents.chunks(BATCH).all(|batch| {
            for parent in batch {
                for_later_moves(&parent.field, pair, |placement| {
                    self.add_child(parent, pair, placement, &mut table);
                });
            }
            !out_of_time()
        })
    }

    #[inline]
    fn add_child(
        &mut self,
        parent: &Node,
        pair: Pair,
        placement: Placement,
        table: &mut TranspositionTable,
    ) {
        let Some((field, chain)) = play(parent.field, pair, placement, self.evaluator.set) else {
            return;
        };
        self.generated += 1;
        if chain.links > 0 {
            credit(&mut self.fired, parent.roots, chain.score as i32);
        }
        if chain.links >= MAIN_CHAIN_LINKS {
            return;
        }
        if let Some(duplicate) = table.find_or_insert(field.key(), self.nodes.len()) {
            self.nodes[duplicate].roots |= parent.roots;
            return;
        }
        let cost = parent.cost + self.evaluator.cost(&parent.field, placement, &field, chain);
        let value = cost + self.evaluator.field(&field);
        self.nodes.push(Node { field, cost, value, roots: parent.roots });
    }
}

/// Maps the fields of one ply to their indices. A collision evicts the older one, which only costs
/// time.
pub(crate) struct TranspositionTable(Vec<(u64, usize)>);

impl TranspositionTable {
    pub(crate) fn new(parents: usize) -> Self {
        Self(vec![(0, 0); (2 * PLACEMENTS * parents).next_power_of_two()])
    }

    pub(crate) fn find_or_insert(&mut self, key: u64, index: usize) -> Option<usize> {
        let at = key as usize & (self.0.len() - 1);
        let slot = &mut self.0[at];
        if slot.0 == key {
            return Some(slot.1);
        }
        *slot = (key, index);
        None
    }
}
