//! What the games' puzzle solvers share.

use serde::Serialize;
use ts_rs::TS;

/// The result of a search for a puzzle's solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "moves", rename_all = "camelCase")]
pub enum Solution<M> {
    /// These moves solve the puzzle.
    Found(Vec<M>),
    /// Every way was tried.
    Impossible,
    /// The search stopped before it had tried every way.
    OutOfTime,
}

impl<M> Solution<M> {
    /// Returns the moves, if any were found.
    pub fn moves(self) -> Option<Vec<M>> {
        if let Self::Found(moves) = self { Some(moves) } else { None }
    }

    /// Converts the moves that were found.
    pub fn map<N>(self, convert: impl FnOnce(Vec<M>) -> Vec<N>) -> Solution<N> {
        match self {
            Self::Found(moves) => Solution::Found(convert(moves)),
            Self::Impossible => Solution::Impossible,
            Self::OutOfTime => Solution::OutOfTime,
        }
    }
}

/// A solver remembers no more dead ends than this, which bounds its memory.
pub const MAX_DEAD_ENDS: usize = 1 << 18;
/// A deadline reads the clock once in this many positions.
const CHECK_INTERVAL: u32 = 256;

/// The error that ends a search when its time is up.
pub struct OutOfTime;

/// A search's time limit, which is cheap to check at every position.
pub struct Deadline<'a> {
    is_late: &'a dyn Fn() -> bool,
    checks: u32,
}

impl<'a> Deadline<'a> {
    /// Makes a deadline that has passed once `is_late` returns `true`.
    pub fn new(is_late: &'a dyn Fn() -> bool) -> Self {
        Self { is_late, checks: 0 }
    }

    /// Counts a position, and fails if the deadline is found to have passed.
    #[inline]
    pub fn check(&mut self) -> Result<(), OutOfTime> {
        self.checks = (self.checks + 1) % CHECK_INTERVAL;
        if self.checks == 0 && (self.is_late)() { Err(OutOfTime) } else { Ok(()) }
    }
}

/// Runs the searches until one finds a solution or runs out of time. Each search returns its moves
/// in reverse order, and this puts them right.
pub fn first_found<M>(
    mut searches: impl Iterator<Item = Result<Option<Vec<M>>, OutOfTime>>,
) -> Solution<M> {
    match searches.find_map(Result::transpose) {
        Some(Ok(backwards)) => Solution::Found(backwards.into_iter().rev().collect()),
        Some(Err(OutOfTime)) => Solution::OutOfTime,
        None => Solution::Impossible,
    }
}
