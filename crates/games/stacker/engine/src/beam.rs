//! A beam search through the pieces in sight.

use std::time::{Duration, Instant};

use asobiba_core::share_out;
use asobiba_stacker::{Move, Piece, VISIBLE_ROWS};

use crate::{
    Position, SearchOptions,
    keys::Keys,
    node::Node,
    shortlist::{Candidate, Shortlist},
};

/// Worse than any board, so that a losing move is still a move.
const LOSS: i32 = -50_000_000;
/// Of this many times the width, enough are left once duplicates are gone.
const SURPLUS: usize = 4;
/// The time is looked at once in so many parents.
const BATCH: usize = 16;
/// A longer queue adds nothing that a beam can hold on to.
const MAX_DEPTH: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchResult {
    /// Best first. Empty only if no piece can spawn.
    pub moves: Vec<Move>,
    pub nodes: u64,
    /// How many pieces it looked at.
    pub depth: usize,
    /// It was not cut short.
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
struct Line {
    node: Node,
    /// The sum of its moves' rewards.
    earned: i32,
    first: Option<Move>,
}

/// Two beams, the keys of one, and a shortlist for each thread.
pub(crate) fn bytes_a_width(threads: usize) -> usize {
    2 * size_of::<Line>() + 4 * size_of::<u64>() + threads * SURPLUS * Shortlist::BYTES_A_PLACE
}

/// One piece's turn, in all lines at once.
struct Ply<'a> {
    position: &'a Position,
    options: &'a SearchOptions<'a>,
    /// `None` past the queue, where only the spare is known.
    piece: Option<Piece>,
    is_first: bool,
    /// The one move to play.
    only: Option<Move>,
    remaining: i32,
    coming_ts: u32,
    unripe: u32,
}

pub fn think(position: &Position, options: &SearchOptions) -> SearchResult {
    search(position, options, None).0
}

/// The value of the best line that begins with that move, by a search that no other move takes room
/// in. A line of attack is 1,000. `None` if every line tops out.
pub fn analyse(position: &Position, first: Move, options: &SearchOptions) -> Option<i32> {
    Some(search(position, options, Some(first)).1).filter(|&value| value > LOSS / 2)
}

/// With the value of the best line.
fn search(position: &Position, options: &SearchOptions, only: Option<Move>) -> (SearchResult, i32) {
    let mut value = LOSS;
    let (spare, queue) = supply(position, options.depth);
    let pending =
        position.incoming.iter().fold(0, |sum: u32, garbage| sum.saturating_add(garbage.lines));
    let node = Node { board: position.board, spare, streak: position.streak, pending, lifted: 0 };
    let mut beam = vec![Line { node, earned: 0, first: None }];
    let mut result = SearchResult { is_complete: true, ..SearchResult::default() };
    let depth = queue.len().min(options.depth).max(1);
    let mut time_a_line = Duration::from_nanos(1);
    for index in 0..depth {
        let later = queue.get(index + 1..).unwrap_or_default();
        let in_bag = position.bag.is_none_or(|bag| bag.has(Piece::T));
        let unripe = position.incoming.iter().filter(|garbage| garbage.delay as usize > index);
        let ply = Ply {
            position,
            options,
            piece: queue.get(index).copied(),
            is_first: index == 0,
            only: only.filter(|_| index == 0),
            remaining: (depth - 1 - index) as i32,
            coming_ts: (later.iter().filter(|&&piece| piece == Piece::T).count() as u32
                + u32::from(in_bag))
            .max(1),
            unripe: unripe.fold(0, |sum, garbage| sum.saturating_add(garbage.lines)),
        };
        let lines_left = options.lines_left(time_a_line).saturating_sub(beam.len());
        let share =
            if ply.remaining > 0 { lines_left / ply.remaining as usize } else { beam.len() };
        let width = if ply.is_first { options.widest() } else { share.clamp(1, options.widest()) };
        // Every first move is ranked, in case the best cannot be reached in time.
        let places = if ply.is_first { usize::MAX } else { SURPLUS * width };
        let (start, lines) = (options.deadline.map(|_| Instant::now()), beam.len() as u32);
        let Some(shortlist) = ply.expand(&beam, places) else {
            result.is_complete = false;
            break;
        };
        (result.nodes, result.depth) = (result.nodes + shortlist.offers, result.depth + 1);
        let candidates = shortlist.candidates;
        value = candidates.first().map_or(LOSS, |best| -best.cost);
        // All of a line's candidates have the same first move, so only its best one tells anything.
        let mut is_told = vec![false; beam.len()];
        let firsts = candidates.iter().filter_map(|&Candidate { parent, step, .. }| {
            let was_told = std::mem::replace(&mut is_told[parent as usize], !ply.is_first);
            (!was_told).then(|| beam[parent as usize].first.unwrap_or(step))
        });
        let earlier = std::mem::take(&mut result.moves);
        for first in firsts.chain(earlier) {
            if !result.moves.contains(&first) {
                result.moves.push(first);
            }
        }
        beam = ply.survivors(&beam, &candidates, width);
        time_a_line = start.map_or(time_a_line, |start| start.elapsed() / lines);
        if beam.is_empty() {
            break;
        }
    }
    (result, value)
}

/// With an empty hold, the piece in hand is the spare: either it or the next can be played.
fn supply(position: &Position, depth: usize) -> (Option<Piece>, Vec<Piece>) {
    let in_hand = position.hold.map(|_| position.piece);
    let mut queue: Vec<_> = in_hand.into_iter().chain(position.next.iter().copied()).collect();
    if let Some(bag) = position.bag.filter(|bag| bag.pieces().count() == 1) {
        queue.extend(bag.pieces());
    }
    queue.truncate(depth.min(MAX_DEPTH));
    (position.hold.or(Some(position.piece)), queue)
}

impl Ply<'_> {
    /// `None` if time ran out.
    fn expand(&self, beam: &[Line], places: usize) -> Option<Shortlist> {
        let batches = beam.chunks(BATCH).enumerate();
        // A timed search need not come out the same on any number of threads, so each sorts less.
        let sharers = self.options.deadline.map_or(1, |_| self.options.threads.get());
        let shares = share_out(self.options.threads, batches, |batches| {
            let mut shortlist = Shortlist::new(places.div_ceil(sharers));
            for (number, batch) in batches {
                if !self.is_first && self.options.is_over() {
                    return None;
                }
                for (parent, line) in ((number * BATCH) as u32..).zip(batch) {
                    self.add_children(parent, line, &mut shortlist);
                }
            }
            Some(shortlist.sorted())
        });
        shares.into_iter().reduce(|all, share| Some(all?.merged(&share?, places)))?
    }

    fn add_children(&self, parent: u32, line: &Line, shortlist: &mut Shortlist) {
        let Position { piece: in_hand, can_hold, kicks, .. } = *self.position;
        let other = line.node.spare.filter(|&spare| Some(spare) != self.piece);
        let is_allowed = |piece: &Piece| !self.is_first || can_hold || *piece == in_hand;
        let mut offer = |step| {
            let child = self.child(line, step);
            let value = child.earned + self.options.weights.evaluate(&child.node, self.coming_ts);
            shortlist.offer(Candidate { cost: -value, parent, step });
        };
        if let Some(step) = self.only {
            return offer(step);
        }
        for piece in self.piece.into_iter().chain(other).filter(is_allowed) {
            line.node.board.for_each_move(piece, kicks, &mut offer);
        }
    }

    #[inline]
    fn child(&self, parent: &Line, step: Move) -> Line {
        let mut node = parent.node;
        if Some(step.pose.piece) != self.piece {
            node.spare = self.piece;
        }
        let clear = node.play(step, self.unripe);
        let mut earned =
            parent.earned + self.options.reward(step.pose.piece, clear, self.remaining);
        if step.pose.y >= VISIBLE_ROWS as i8 || node.is_topped_out() {
            earned += LOSS;
        }
        Line { node, earned, first: parent.first.or(Some(step)) }
    }

    fn survivors(&self, beam: &[Line], candidates: &[Candidate], width: usize) -> Vec<Line> {
        let width = if self.remaining > 0 { width.min(candidates.len()) } else { 0 };
        let mut seen = Keys::new(width);
        let children =
            candidates.iter().map(|one| self.child(&beam[one.parent as usize], one.step));
        let alive = children.filter(|line| line.earned > LOSS / 2 && seen.insert(line.node.key()));
        alive.take(width).collect()
    }
}
