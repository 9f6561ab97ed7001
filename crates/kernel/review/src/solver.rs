//! What the solvers share.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "moves", rename_all = "camelCase")]
pub enum Solution<M> {
    Found(Vec<M>),
    /// Every way was tried.
    Impossible,
    OutOfTime,
}

impl<M> Solution<M> {
    pub fn moves(self) -> Option<Vec<M>> {
        if let Self::Found(moves) = self { Some(moves) } else { None }
    }

    pub(crate) fn map<N>(self, change: impl FnOnce(Vec<M>) -> Vec<N>) -> Solution<N> {
        match self {
            Self::Found(moves) => Solution::Found(change(moves)),
            Self::Impossible => Solution::Impossible,
            Self::OutOfTime => Solution::OutOfTime,
        }
    }
}

/// A solver remembers no more dead ends than this, which bounds its memory.
pub(crate) const MOST_DEAD_ENDS: usize = 1 << 18;
/// The time is looked at once in so many positions.
const BATCH: u32 = 256;

pub(crate) struct Late;

pub(crate) struct Clock<'a> {
    is_late: &'a dyn Fn() -> bool,
    ticks: u32,
}

impl<'a> Clock<'a> {
    pub(crate) fn new(is_late: &'a dyn Fn() -> bool) -> Self {
        Self { is_late, ticks: 0 }
    }

    pub(crate) fn tick(&mut self) -> Result<(), Late> {
        self.ticks = (self.ticks + 1) % BATCH;
        if self.ticks == 0 && (self.is_late)() { Err(Late) } else { Ok(()) }
    }
}

/// The first of the `tries` that finds its moves, which it lists from the last.
pub(crate) fn first_found<M>(
    mut tries: impl Iterator<Item = Result<Option<Vec<M>>, Late>>,
) -> Solution<M> {
    match tries.find_map(Result::transpose) {
        Some(Ok(backwards)) => Solution::Found(backwards.into_iter().rev().collect()),
        Some(Err(Late)) => Solution::OutOfTime,
        None => Solution::Impossible,
    }
}
