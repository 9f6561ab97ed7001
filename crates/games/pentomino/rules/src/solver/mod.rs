//! The solver: a backtracking search over bit sets that always covers the first free cell.
//!
//! [`exact_cover`] lists the placements. [`openings`] places one piece first, once for each class
//! of symmetric placements. [`plan`] picks the [`fill_order`] with the smallest estimated tree for
//! each opening, and cuts the tree into jobs, which [`dfs`] works through on any thread.
//! [`burnside`] then derives the number of distinct solutions from the total.

mod bits;
mod burnside;
mod dfs;
mod exact_cover;
mod fill_order;
mod openings;
mod path;
mod plan;

use serde::Serialize;
use ts_rs::TS;

use self::{
    dfs::{AnyDfs, Dfs},
    exact_cover::ExactCover,
    path::{LongPath, ShortPath},
};
use crate::{Placement, Puzzle};

/// The number of a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Count {
    /// All solutions, including symmetric images. Pieces of the same shape are not told apart.
    pub total: u64,
    /// The solutions up to the puzzle's symmetries.
    pub distinct: u64,
}

/// How far a search and all its forks have got together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The number of solutions so far, including symmetric images.
    pub found: u64,
    /// The number of placements tried.
    pub steps: u64,
    /// The estimated part of the work that is done, in thousandths. It is 1000 only at the end.
    pub per_mille: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Count,
    List,
    FindOne,
}

/// A search for a puzzle's solutions. It runs in short slices when it is asked to, so it can be
/// stopped at any time.
pub struct Search(Box<dyn AnyDfs>);

impl Search {
    /// Prepares a search that only counts solutions.
    pub fn counting(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, Goal::Count)
    }

    /// Prepares a search that also yields solutions, as an iterator or through
    /// [`take_solution`](Self::take_solution). Each is the placements of the loose pieces. It
    /// yields at least one from each class of symmetric solutions.
    pub fn listing(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, Goal::List)
    }

    /// Finds one solution, sooner than a listing yields its first.
    pub(crate) fn any_solution(puzzle: &Puzzle) -> Option<Vec<Placement>> {
        Self::new(puzzle, Goal::FindOne).next()
    }

    /// Returns a search for another thread, which shares the remaining work with this one.
    pub fn fork(&self) -> Self {
        Self(self.0.fork())
    }

    /// Works for about a millisecond. Returns whether there is more for this fork to do.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// Removes and returns a solution that [`advance`](Self::advance) has found in a listing, if
    /// one is waiting.
    pub fn take_solution(&mut self) -> Option<Vec<Placement>> {
        self.0.take_solution()
    }

    /// Returns the progress of this search and its forks together.
    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    /// Does the rest of the work, and returns the count. Any forks must have finished their work.
    pub fn finish(&mut self) -> Count {
        while self.advance() {}
        let total = self.progress().found;
        Count { total, distinct: burnside::distinct(self.0.cover(), total) }
    }

    fn new(puzzle: &Puzzle, goal: Goal) -> Self {
        let cover = ExactCover::new(puzzle);
        let variants: usize =
            cover.kinds.iter().map(|kind| kind.pieces.len() * kind.orientations.len()).sum();
        let fits_a_word = cover.open_cells.len() <= 64
            && variants <= 64
            && puzzle.loose_pieces().count() <= ShortPath::CAPACITY;
        Self(match (fits_a_word, goal) {
            (true, Goal::Count) => Box::new(Dfs::<1, 1, ()>::new(cover, goal)),
            (true, _) => Box::new(Dfs::<1, 1, ShortPath>::new(cover, goal)),
            (false, _) => Box::new(Dfs::<4, 8, LongPath>::new(cover, goal)),
        })
    }
}

impl Iterator for Search {
    type Item = Vec<Placement>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(solution) = self.take_solution() {
                return Some(solution);
            }
            if !self.advance() {
                return self.take_solution();
            }
        }
    }
}
