//! The chance of a perfect clear, over every order in which the unseen pieces can come.

use asobiba_review::Solution;
use asobiba_stacker::{Board, COLUMNS, Piece};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Goal,
    solver::{cells, solve},
};

/// The usual height of a perfect clear. A higher stack needs a higher one.
const LINES: u32 = 4;
/// No more unseen pieces than a bag's are counted.
const MAX_UNSEEN: usize = 7;

/// How many orders of the unseen pieces allow a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Chance {
    Counted {
        solved: u32,
        orders: u32,
        unseen: usize,
    },
    /// The board has an odd number of cells, or needs too many unseen pieces.
    TooFar,
    OutOfTime,
}

/// Counts the orders that have a solution. The held piece is the first of those `seen`. The rest of
/// the current `bag` comes next, and then new bags.
pub fn perfect_clear_chance(
    board: Board,
    seen: &[Piece],
    bag: &[Piece],
    is_late: &dyn Fn() -> bool,
) -> Chance {
    let lowest = board.height().max(LINES);
    let rooms = [lowest, lowest + 1].map(|lines| lines * COLUMNS as u32 - cells(&board));
    let Some(room) = rooms.into_iter().find(|room| room.is_multiple_of(4)) else {
        return Chance::TooFar;
    };
    // One more piece can stay in the hold.
    let wanted = room as usize / 4 + 1;
    let unseen = wanted.saturating_sub(seen.len());
    if unseen > MAX_UNSEEN {
        return Chance::TooFar;
    }
    let orders = orders(&seen[..wanted - unseen], bag, unseen);
    let mut solved = 0;
    for pieces in &orders {
        match solve(board, pieces, Goal::PerfectClear, is_late) {
            _ if is_late() => return Chance::OutOfTime,
            Solution::Found(_) => solved += 1,
            Solution::Impossible => {}
            Solution::OutOfTime => return Chance::OutOfTime,
        }
    }
    Chance::Counted { solved, orders: orders.len() as u32, unseen }
}

/// Returns every way to follow `first` with `count` more pieces.
fn orders(first: &[Piece], bag: &[Piece], count: usize) -> Vec<Vec<Piece>> {
    if count == 0 {
        return vec![first.into()];
    }
    let bag = Vec::from_iter(
        Piece::ALL.into_iter().filter(|piece| bag.is_empty() || bag.contains(piece)),
    );
    let after = |&next: &Piece| {
        let rest = Vec::from_iter(bag.iter().copied().filter(|&piece| piece != next));
        orders(&[first, &[next]].concat(), &rest, count - 1)
    };
    bag.iter().flat_map(after).collect()
}
