//! Hints: how to finish a puzzle from the pieces placed so far.

use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Placement, Puzzle, Search};

/// A way to finish a puzzle that keeps as many of the placed pieces as it easily can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// The placed pieces that must be removed first. If removing one is enough, this is the most
    /// recent such piece.
    pub take_back: Vec<usize>,
    /// Where the remaining pieces then go, ordered so that each is the most enclosed of those left.
    pub place: Vec<Placement>,
}

/// Finds a way to finish the puzzle, given the `placed` pieces in the order in which they were
/// placed. Returns `None` if the puzzle has no solution, and an error if those pieces do not fit.
pub fn find_hint(puzzle: &Puzzle, placed: &[Placement]) -> Result<Option<Hint>, Error> {
    puzzle.with_fixed(placed)?;
    let all = 0..placed.len();
    let singly = all.clone().rev().map(|at| at..at + 1);
    let from_the_end = all.clone().rev().skip(1).map(|at| at..placed.len());
    Ok(std::iter::once(0..0).chain(singly).chain(from_the_end).find_map(|lifted| {
        let kept = [&placed[..lifted.start], &placed[lifted.end..]].concat();
        let rest = puzzle.with_fixed(&kept).ok()?;
        let place = most_enclosed_first(&rest, Search::any_solution(&rest)?);
        Some(Hint { take_back: placed[lifted].iter().rev().map(|one| one.piece).collect(), place })
    }))
}

fn most_enclosed_first(puzzle: &Puzzle, mut rest: Vec<Placement>) -> Vec<Placement> {
    let (board, mut ordered) = (puzzle.board(), Vec::new());
    while !rest.is_empty() {
        let owners = puzzle.owners(&rest);
        let open_sides = |at: &usize| {
            let cells = puzzle.cells(rest[*at]).filter_map(|cell| board.index_of(cell));
            let beside =
                cells.flat_map(|cell| board.neighbours(cell)).filter_map(|cell| owners[cell]);
            beside.filter(|&owner| owner != rest[*at].piece).count()
        };
        let most_enclosed = (0..rest.len()).min_by_key(open_sides).unwrap_or(0);
        ordered.push(rest.remove(most_enclosed));
    }
    ordered
}
