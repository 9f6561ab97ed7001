//! The input features of the network.

use std::array;

use asobiba_stacker::{Bag, Board, COLUMNS, GARBAGE_CAP, Piece};

use crate::{
    node::Node,
    t_slots::{self, Heights, heights},
};

/// How many features there are.
pub(crate) const FEATURES: usize = 2351;
/// How many of them are active for any one position.
pub(crate) const ACTIVE: usize = 40;

pub(crate) type Features = asobiba_network::Features<ACTIVE>;

/// A perfect clear is in sight only on a board this low.
const LOW_BOARD: u32 = 5;

/// What is known of the pieces that come after a position.
#[derive(Clone, Copy)]
pub(crate) struct Upcoming {
    next: Option<Piece>,
    /// The expected number of pieces before the next T, and before the next I.
    waits: [u32; 2],
}

impl Upcoming {
    /// `bag` has what is left after the `visible` pieces.
    pub(crate) fn new(visible: &[Piece], bag: Bag) -> Self {
        let left = bag.pieces().count();
        let wait = |piece| {
            let unseen = visible.len() + if bag.has(piece) { left / 2 } else { left + 3 };
            visible.iter().position(|&other| other == piece).unwrap_or(unseen) as u32
        };
        Self { next: visible.first().copied(), waits: [Piece::T, Piece::I].map(wait) }
    }
}

#[inline(always)]
pub(crate) fn of(node: &Node, upcoming: &Upcoming) -> Features {
    let (mut features, tops) = (Features::EMPTY, heights(&node.board));
    surface(&mut features, &node.board, &tops);
    let holes = holes(&mut features, &node.board, &tops);
    setups(&mut features, &node.board, &tops);
    height(&mut features, node, &tops, holes);
    let piece = |piece: Option<Piece>| piece.map_or(7, |piece| piece as u32);
    features.one_hot(piece(node.reserve), 8);
    features.one_hot(piece(upcoming.next), 8);
    features.one_hot(upcoming.waits[0], 12);
    features.one_hot(upcoming.waits[1], 12);
    features.one_hot(node.streak.clears, 8);
    features.one_hot(node.streak.difficult.min(node.longest_streak()), 12);
    features.one_hot(node.garbage_rows, 12);
    features.one_hot(node.entered, 12);
    features.one_hot(node.pending, 12);
    debug_assert!(features.is_complete(FEATURES));
    features
}

/// Adds the steps between the columns, and what surrounds the cell on top of each.
#[inline(always)]
fn surface(features: &mut Features, board: &Board, tops: &Heights) {
    let steps: [_; COLUMNS - 1] = array::from_fn(|x| (tops[x + 1] - tops[x]).clamp(-4, 4) + 4);
    for two in steps.windows(2) {
        features.one_hot((9 * two[0] + two[1]) as u32, 81);
    }
    // These have a bit for each row with at least one, two, three and four empty cells.
    let columns = board.columns();
    let [_, two, three, four] = columns.iter().fold([0; 4], |[one, two, three, four], &column| {
        [one | !column, two | one & !column, three | two & !column, four | three & !column]
    });
    let (low, high) = (two & !three | four, three);
    let column = |x: usize| columns.get(x).copied().unwrap_or(u64::MAX);
    let surroundings = |x: usize| {
        let above = |bits: u64| (bits >> tops[x]) as u32;
        let beside = above(column(x.wrapping_sub(1))) & 7 | (above(column(x + 1)) & 7) << 3;
        beside | (above(low) & 3) << 6 | (above(high) & 3) << 8
    };
    features.shared::<COLUMNS>(array::from_fn(surroundings), 1024);
}

/// Adds the covered cells, and how hard the highest are to dig out. Returns their number.
#[inline(always)]
fn holes(features: &mut Features, board: &Board, tops: &Heights) -> u32 {
    let top = |x: usize| tops.get(x).copied().unwrap_or(i32::MAX);
    let (mut all, mut open, mut shafts, mut cover, mut rows) = (0, 0, 0, 0, 0_u64);
    // Each has a hole's row in its high bits, and below that its cover and its depth.
    let (mut highest, mut second) = (0, 0);
    for (x, column) in board.columns().iter().enumerate() {
        let holes = !column & ((1 << tops[x]) - 1);
        if holes == 0 {
            continue;
        }
        // A piece needs two open columns to slide in from.
        let left = top(x.wrapping_sub(1)).max(top(x.wrapping_sub(2)));
        let open_from = left.min(top(x + 1).max(top(x + 2))).min(tops[x]);
        let roof = u64::BITS - holes.leading_zeros();
        let (above, depth) =
            (tops[x] as u32 - roof, (holes << holes.leading_zeros()).leading_ones());
        let hole = roof << 5 | above.min(7) << 2 | (depth.min(4) - 1);
        (highest, second) = (highest.max(hole), second.max(highest.min(hole)));
        all += holes.count_ones();
        open += u32::from(holes >> open_from != 0);
        shafts += (holes & !(holes << 1)).count_ones();
        cover += above.min(6);
        rows |= holes;
    }
    features.one_hot(all - rows.count_ones(), 8);
    features.one_hot(rows.count_ones(), 16);
    features.one_hot(open, 4);
    features.one_hot(shafts - open, 10);
    features.one_hot(cover, 24);
    features.one_hot(highest % 32, 32);
    features.one_hot(second % 32, 32);
    all
}

/// Adds the well with the rows that wait for an I, and the lines of the first two T-slots.
#[inline(always)]
fn setups(features: &mut Features, board: &Board, tops: &Heights) {
    let well = (0..COLUMNS).min_by_key(|&x| tops[x]).unwrap_or(0);
    let others = board.columns().iter().enumerate().filter(|&(x, _)| x != well);
    let ready =
        (others.fold(u64::MAX, |all, (_, column)| all & column) >> tops[well]).trailing_ones();
    features.one_hot(9 * well as u32 + ready.min(8), 90);

    let mut after = *board;
    let first = t_slots::find(board, tops).map_or(0, |slot| 1 + after.place(slot).count_ones());
    let second = (first > 2).then(|| t_slots::find(&after, &heights(&after))).flatten();
    let second = second.map_or(0, |slot| 1 + after.place(slot).count_ones());
    features.one_hot(5 * first + second, 25);
}

/// Adds how near the stack is to the top, and to a perfect clear.
#[inline(always)]
fn height(features: &mut Features, node: &Node, tops: &Heights, holes: u32) {
    let highest = |columns: &[i32]| columns.iter().fold(0, |high, &top| high.max(top)) as u32;
    let (anywhere, at_spawn) = (highest(tops), highest(&tops[3..7]));
    let cells = tops.iter().sum::<i32>() as u32 - holes;
    features.one_hot(anywhere.saturating_add(node.entered), 24);
    features.one_hot(at_spawn + node.entered + node.pending.min(GARBAGE_CAP), 28);
    features.one_hot((cells + 9 * node.entered) / 4, 50);
    let is_low = anywhere <= LOW_BOARD && node.entered == 0;
    features.one_hot(if is_low { 1 + 48 * anywhere.saturating_sub(1) + cells } else { 0 }, 240);
}
