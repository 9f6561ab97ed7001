//! What to do next, for someone who is stuck.

use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Placement, Puzzle, Search};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// The placed pieces that are in the way. It is one alone if that is enough, and then the latest.
    pub take_back: Vec<usize>,
    /// Where the rest then go. Each is the most hemmed in of those that are left.
    pub place: Vec<Placement>,
}

/// `None` if the puzzle has no solution.
pub fn find_hint(puzzle: &Puzzle, placed: &[Placement]) -> Result<Option<Hint>, Error> {
    puzzle.with_fixed(placed)?;
    let all = 0..placed.len();
    let singly = all.clone().rev().map(|at| at..at + 1);
    let from_the_end = all.clone().rev().skip(1).map(|at| at..placed.len());
    Ok(std::iter::once(0..0).chain(singly).chain(from_the_end).find_map(|lifted| {
        let kept = [&placed[..lifted.start], &placed[lifted.end..]].concat();
        let rest = puzzle.with_fixed(&kept).ok()?;
        let place = tightest_first(&rest, Search::any_solution(&rest)?);
        Some(Hint { take_back: placed[lifted].iter().rev().map(|one| one.piece).collect(), place })
    }))
}

fn tightest_first(puzzle: &Puzzle, mut rest: Vec<Placement>) -> Vec<Placement> {
    let (board, mut ordered) = (puzzle.board(), Vec::new());
    while !rest.is_empty() {
        let owners = puzzle.owners(&rest);
        let open_sides = |at: &usize| {
            let cells = puzzle.cells(rest[*at]).filter_map(|cell| board.index_of(cell));
            let beside =
                cells.flat_map(|cell| board.neighbours(cell)).filter_map(|cell| owners[cell]);
            beside.filter(|&owner| owner != rest[*at].piece).count()
        };
        let tightest = (0..rest.len()).min_by_key(open_sides).unwrap_or(0);
        ordered.push(rest.remove(tightest));
    }
    ordered
}
