//! A beam search through the visible pieces.

use std::time::{Duration, Instant};

use asobiba_core::share_out;
use asobiba_stacker::{Bag, Move, Piece, ROWS};

use crate::{
    Position, SearchOptions,
    evaluator::{PlyContext, PlyEvaluator},
    node::Node,
    seen_set::SeenSet,
    top_k::{Candidate, Ranking, TopK},
};

/// The reward for topping out. It is worse than any board, but finite, so that a losing move is
/// still ranked.
const LOSS: i32 = -50_000_000;
/// A ply keeps this many times the beam's width, so that enough candidates are left once duplicates
/// are removed.
const OVERSAMPLING: usize = 4;
/// The clock is checked once for this many parents.
const BATCH: usize = 16;
/// Searching more pieces than this does not improve a beam search.
const MAX_DEPTH: usize = 14;

/// The moves that a search found, and how much work it did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchResult {
    /// The first moves, from the best to the worst. It is empty only if no piece can spawn.
    pub moves: Vec<Move>,
    /// The number of positions evaluated.
    pub nodes: u64,
    /// The number of pieces searched.
    pub depth: usize,
    /// Whether the search ended before its time ran out.
    pub is_complete: bool,
}

/// A sequence of moves from the root, of which only the first move and the last position are kept.
#[derive(Clone, Copy)]
struct Variation {
    node: Node,
    /// The sum of its moves' rewards.
    reward_sum: i32,
    first: Option<Move>,
}

/// Returns the memory that each unit of beam width needs: two beams, the keys of one, and a
/// [`TopK`] for each thread.
pub(crate) fn bytes_per_variation(threads: usize) -> usize {
    2 * size_of::<Variation>()
        + 4 * size_of::<u64>()
        + threads * OVERSAMPLING * TopK::BYTES_PER_ENTRY
}

/// One step of the search, which plays one more piece in every variation.
struct Ply<'a> {
    position: &'a Position,
    options: &'a SearchOptions<'a>,
    /// The piece from the queue, or `None` past its end, where only the reserve is known.
    piece: Option<Piece>,
    is_first: bool,
    /// The only move to play, when a single move is analysed.
    forced_move: Option<Move>,
    /// The number of plies after this one.
    remaining: i32,
    evaluator: PlyEvaluator,
    /// The lines of incoming garbage that cannot enter after this ply's lock.
    not_due: u32,
}

/// Searches the position, and ranks its moves.
pub fn think(position: &Position, options: &SearchOptions) -> SearchResult {
    search(position, options, None).0
}

/// Returns the value of the best variation that begins with `first`, which gets the whole beam to
/// itself. A line of attack is worth 1,000. Returns `None` if every variation tops out.
pub fn analyse(position: &Position, first: Move, options: &SearchOptions) -> Option<i32> {
    Some(search(position, options, Some(first)).1).filter(|&value| value > LOSS / 2)
}

/// Returns the result, and the value of the best variation.
fn search(
    position: &Position,
    options: &SearchOptions,
    forced_move: Option<Move>,
) -> (SearchResult, i32) {
    let mut value = LOSS;
    let (reserve, queue, bag) = known_pieces(position, options.depth);
    let pending =
        position.incoming.iter().fold(0, |sum: u32, garbage| sum.saturating_add(garbage.lines));
    let node = Node {
        board: position.board,
        reserve,
        set: position.set,
        streak: position.streak,
        garbage_rows: position.garbage_rows.min(ROWS as u8),
        pending,
        entered: 0,
    };
    let mut beam = vec![Variation { node, reward_sum: 0, first: None }];
    let mut result = SearchResult { is_complete: true, ..SearchResult::default() };
    let depth = queue.len().min(options.depth).max(1);
    let mut time_per_variation = Duration::from_nanos(1);
    for index in 0..depth {
        let later = queue.get(index + 1..).unwrap_or_default();
        let remaining = (depth - 1 - index) as i32;
        let context = PlyContext { set: position.set, index, pieces_left: remaining, later, bag };
        let not_due = position.incoming.iter().filter(|garbage| garbage.delay as usize > index);
        let ply = Ply {
            position,
            options,
            piece: queue.get(index).copied(),
            is_first: index == 0,
            forced_move: forced_move.filter(|_| index == 0),
            remaining,
            evaluator: options.evaluator.for_ply(context),
            not_due: not_due.fold(0, |sum, garbage| sum.saturating_add(garbage.lines)),
        };
        let variations_left =
            options.variations_left(time_per_variation).saturating_sub(beam.len());
        let share =
            if ply.remaining > 0 { variations_left / ply.remaining as usize } else { beam.len() };
        let width =
            if ply.is_first { options.max_width() } else { share.clamp(1, options.max_width()) };
        // Every first move is ranked, in case the best cannot be reached in time.
        let capacity = if ply.is_first { usize::MAX } else { OVERSAMPLING * width };
        let (start, parents) = (options.deadline.map(|_| Instant::now()), beam.len() as u32);
        let Some(top) = ply.expand(&beam, capacity) else {
            result.is_complete = false;
            break;
        };
        result.nodes += top.offered;
        result.depth += 1;
        let candidates = top.candidates;
        value = candidates.first().map_or(LOSS, |best| -best.cost);
        // All of a variation's candidates share their first move, so only the best one affects the
        // ranking.
        let mut is_ranked = vec![false; beam.len()];
        let firsts = candidates.iter().filter_map(|&Candidate { parent, step, .. }| {
            let was_ranked = std::mem::replace(&mut is_ranked[parent as usize], !ply.is_first);
            (!was_ranked).then(|| beam[parent as usize].first.unwrap_or(step))
        });
        let earlier = std::mem::take(&mut result.moves);
        for first in firsts.chain(earlier) {
            if !result.moves.contains(&first) {
                result.moves.push(first);
            }
        }
        beam = ply.survivors(&beam, &candidates, width);
        time_per_variation = start.map_or(time_per_variation, |start| start.elapsed() / parents);
        if beam.is_empty() {
            break;
        }
    }
    (result, value)
}

/// Returns the [`Node::reserve`], the pieces to search, and what the bag has left after the known
/// ones. With an empty hold, the current piece is the reserve, since either it or the next one can
/// be played.
fn known_pieces(position: &Position, depth: usize) -> (Option<Piece>, Vec<Piece>, Bag) {
    let current = position.hold.map(|_| position.piece);
    let mut queue: Vec<_> = current.into_iter().chain(position.next.iter().copied()).collect();
    let mut bag = position.bag.unwrap_or_default();
    if bag.pieces().count() == 1 {
        queue.extend(std::mem::take(&mut bag).pieces());
    }
    queue.truncate(depth.min(MAX_DEPTH));
    (position.hold.or(Some(position.piece)), queue, bag)
}

impl Ply<'_> {
    /// Returns the best children of the beam, or `None` if time ran out.
    fn expand(&self, beam: &[Variation], capacity: usize) -> Option<Ranking> {
        let batches = beam.chunks(BATCH).enumerate();
        // A timed search may depend on the number of threads, so each thread keeps and sorts only
        // its share.
        let workers = self.options.deadline.map_or(1, |_| self.options.threads.get());
        let shares = share_out(self.options.threads, batches, |batches| {
            let mut top = TopK::new(capacity.div_ceil(workers));
            for (number, batch) in batches {
                if !self.is_first && self.options.should_stop() {
                    return None;
                }
                for (parent, variation) in ((number * BATCH) as u32..).zip(batch) {
                    self.add_children(parent, variation, &mut top);
                }
            }
            Some(top.sorted())
        });
        shares.into_iter().reduce(|all, share| Some(all?.merged(&share?, capacity)))?
    }

    fn add_children(&self, parent: u32, variation: &Variation, top: &mut TopK) {
        let Position { piece: current, can_hold, .. } = *self.position;
        let other = variation.node.reserve.filter(|&reserve| Some(reserve) != self.piece);
        let is_allowed = |piece: &Piece| !self.is_first || can_hold || *piece == current;
        let mut offer = |step| {
            let child = self.child(variation, step);
            let value = child.reward_sum + self.evaluator.value(&child.node);
            top.offer(Candidate { cost: -value, parent, step });
        };
        if let Some(step) = self.forced_move {
            return offer(step);
        }
        for piece in self.piece.into_iter().chain(other).filter(is_allowed) {
            variation.node.board.for_each_move(piece, self.position.movement(), &mut offer);
        }
    }

    #[inline]
    fn child(&self, parent: &Variation, step: Move) -> Variation {
        let (node, clear) = parent.node.after(self.piece, step, self.not_due);
        let mut reward_sum =
            parent.reward_sum + self.evaluator.reward(&parent.node, step.pose.piece, clear, &node);
        if node.is_lost(step) {
            reward_sum += LOSS;
        }
        Variation { node, reward_sum, first: parent.first.or(Some(step)) }
    }

    fn survivors(
        &self,
        beam: &[Variation],
        candidates: &[Candidate],
        width: usize,
    ) -> Vec<Variation> {
        let width = if self.remaining > 0 { width.min(candidates.len()) } else { 0 };
        let mut seen = SeenSet::new(width);
        let children =
            candidates.iter().map(|one| self.child(&beam[one.parent as usize], one.step));
        let alive = children.filter(|variation| {
            variation.reward_sum > LOSS / 2 && seen.insert(variation.node.key())
        });
        alive.take(width).collect()
    }
}
