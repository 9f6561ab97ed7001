//! Finding line clears, T-spins, combos and perfect clears, with every use of the hold.

use std::collections::HashSet;

use asobiba_review::solver::{Deadline, MAX_DEAD_ENDS, OutOfTime, Solution, first_found};
use asobiba_stacker::{Board, COLUMNS, Kicks, Move, Piece, VISIBLE_ROWS};

use crate::Goal;

/// Finds one of the shortest solutions. The held piece is the first of the `pieces`.
pub(crate) fn solve(
    board: Board,
    pieces: &[Piece],
    goal: Goal,
    is_late: &dyn Fn() -> bool,
) -> Solution<Move> {
    let Some((&spare, queue)) = pieces.split_first() else { return Solution::Impossible };
    let mut solver = Solver { goal, dead_ends: HashSet::new(), deadline: Deadline::new(is_late) };
    let fewest = if goal == Goal::Combo { pieces.len().max(2) - 1 } else { 1 };
    first_found((fewest..=pieces.len()).map(|count| {
        solver.dead_ends.clear();
        solver.search(board, Some(spare), queue, count)
    }))
}

struct Solver<'a> {
    goal: Goal,
    /// Each holds a board, the spare piece and the number of moves that were left.
    dead_ends: HashSet<(Board, Option<Piece>, usize)>,
    deadline: Deadline<'a>,
}

pub(crate) fn cells(board: &Board) -> u32 {
    board.columns().iter().map(|column| column.count_ones()).sum()
}

/// Tells whether the room below that height could be filled with whole pieces.
fn can_fill(board: &Board, height: u32) -> bool {
    let (mask, mut room) = ((1_u64 << height) - 1, 0);
    board.columns().windows(2).all(|two| {
        room += (!two[0] & mask).count_ones();
        // No piece crosses between two columns that are nowhere both empty, whatever is cleared.
        room % 4 == 0 || !(two[0] | two[1]) & mask != 0
    })
}

impl Solver<'_> {
    /// Searches for a solution of exactly `count` moves, and returns them in reverse order.
    fn search(
        &mut self,
        board: Board,
        spare: Option<Piece>,
        queue: &[Piece],
        count: usize,
    ) -> Result<Option<Vec<Move>>, OutOfTime> {
        self.deadline.check()?;
        let Some(ceiling) = self.ceiling(&board, spare, queue, count) else { return Ok(None) };
        if self.dead_ends.contains(&(board, spare, count)) {
            return Ok(None);
        }
        let (next, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
        for (piece, kept) in [(spare, next), (next.filter(|_| next != spare), spare)] {
            let is_useful = |&piece: &Piece| count > 1 || self.goal.can_end_with(piece);
            let Some(piece) = piece.filter(is_useful) else { continue };
            let mut children = Vec::new();
            board.for_each_move(piece, Kicks::Srs, |step| {
                if step.pose.cells().iter().all(|&(_, y)| (y as u32) < ceiling) {
                    let mut after = board;
                    let lines = after.place(step.pose).count_ones() as u8;
                    if lines > 0 || self.goal != Goal::Combo {
                        children.push((step, lines, after));
                    }
                }
            });
            // Solutions are mostly among the moves that cover nothing.
            children.sort_by_cached_key(|(step, _, after)| {
                let tops: u32 =
                    after.columns().iter().map(|column| u64::BITS - column.leading_zeros()).sum();
                (tops - cells(after), step.pose.y)
            });
            for (step, lines, after) in children {
                let later = match count {
                    1 => self.goal.is_met(step, lines, &after).then(Vec::new),
                    _ => self.search(after, kept, rest, count - 1)?,
                };
                if let Some(mut backwards) = later {
                    backwards.push(step);
                    return Ok(Some(backwards));
                }
            }
        }
        if self.dead_ends.len() < MAX_DEAD_ENDS {
            self.dead_ends.insert((board, spare, count));
        }
        Ok(None)
    }

    /// Returns the row that no piece may reach, or `None` if the goal is out of reach anyway.
    fn ceiling(
        &self,
        board: &Board,
        spare: Option<Piece>,
        queue: &[Piece],
        count: usize,
    ) -> Option<u32> {
        if self.goal == Goal::Combo {
            return Some(VISIBLE_ROWS as u32);
        }
        let cells = cells(board) + 4 * count as u32;
        let (Goal::Spin { lines } | Goal::Lines { lines }) = self.goal else {
            let height = cells / COLUMNS as u32;
            let fits = cells.is_multiple_of(COLUMNS as u32)
                && (board.height()..=VISIBLE_ROWS as u32).contains(&height);
            return (fits && can_fill(board, height)).then_some(height);
        };
        let mut pieces = spare.iter().chain(queue.iter().take(count));
        let can_end = pieces.any(|&piece| self.goal.can_end_with(piece));
        (can_end && cells >= u32::from(lines) * COLUMNS as u32).then_some(VISIBLE_ROWS as u32)
    }
}
