//! The solver.
//!
//! A [`cover`] lists the placements. Its [`openings`] place one piece, once for each class of
//! symmetric places. A [`plan`] picks for each the [`scan`] that promises the fewest steps, and
//! cuts it into jobs, which a [`walk`] on any thread works through.

mod bits;
mod cover;
mod openings;
mod plan;
mod scan;
mod symmetric;
mod trail;
mod tuned;
mod walk;

use serde::Serialize;
use ts_rs::TS;

use self::{
    cover::Cover,
    trail::{LongTrail, ShortTrail},
    walk::{AnyWalk, Walk},
};
use crate::{Placement, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Count {
    pub total: u64,
    /// Up to the puzzle's symmetries.
    pub distinct: u64,
}

/// Of a search and all its forks together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Solutions so far, symmetric ones included.
    pub found: u64,
    /// Placements tried.
    pub steps: u64,
    /// An estimate, which is 1000 only at the end.
    pub per_mille: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Count,
    List,
    FindOne,
}

/// A search that runs only while it is asked to, and so can be stopped at any time.
pub struct Search(Box<dyn AnyWalk>);

impl Search {
    pub fn counting(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, Aim::Count)
    }

    /// As an iterator it gives the loose pieces' places in at least one of each class of
    /// symmetric solutions.
    pub fn listing(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, Aim::List)
    }

    /// Sooner than a listing gives its first.
    pub(crate) fn any_solution(puzzle: &Puzzle) -> Option<Vec<Placement>> {
        Self::new(puzzle, Aim::FindOne).next()
    }

    /// Shares the work that is left, for another thread.
    pub fn fork(&self) -> Self {
        Self(self.0.fork())
    }

    /// Works for about a millisecond. Returns whether there is more for this fork to do.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// One that `advance` has found, in a listing.
    pub fn take_solution(&mut self) -> Option<Vec<Placement>> {
        self.0.take_solution()
    }

    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    /// Does the rest of the work. Any forks must have finished theirs.
    pub fn finish(&mut self) -> Count {
        while self.advance() {}
        let total = self.progress().found;
        Count { total, distinct: symmetric::distinct(self.0.cover(), total) }
    }

    fn new(puzzle: &Puzzle, aim: Aim) -> Self {
        let cover = Cover::new(puzzle);
        let slots: usize =
            cover.kinds.iter().map(|kind| kind.pieces.len() * kind.orientations.len()).sum();
        let fits_a_word = cover.whole.len() <= 64
            && slots <= 64
            && puzzle.loose_pieces().count() <= ShortTrail::CAPACITY;
        Self(match (fits_a_word, aim) {
            (true, Aim::Count) => Box::new(Walk::<1, 1, ()>::new(cover, aim)),
            (true, _) => Box::new(Walk::<1, 1, ShortTrail>::new(cover, aim)),
            (false, _) => Box::new(Walk::<4, 8, LongTrail>::new(cover, aim)),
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
