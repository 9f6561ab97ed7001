//! Keeps the best candidates of a ply, in bounded memory.

use std::collections::BinaryHeap;

use asobiba_stacker::Move;

/// A move from one variation of the beam. A better one compares as less. Ties are always broken, so
/// that the number of threads does not affect the result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) cost: i32,
    pub(crate) parent: u32,
    pub(crate) step: Move,
}

/// It is a heap, since the library's selection and sort would add 5 KB to the browser's download.
pub(crate) struct TopK {
    /// The worst of them is on top.
    best: BinaryHeap<Candidate>,
    capacity: usize,
    offered: u64,
}

/// The best candidates in order, and how many were offered.
pub(crate) struct Ranking {
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) offered: u64,
}

impl TopK {
    /// The heap grows by doubling, and a merge copies it.
    pub(crate) const BYTES_PER_ENTRY: usize = 4 * size_of::<Candidate>();

    pub(crate) fn new(capacity: usize) -> Self {
        Self { best: BinaryHeap::new(), capacity, offered: 0 }
    }

    #[inline]
    pub(crate) fn offer(&mut self, candidate: Candidate) {
        self.offered += 1;
        if self.best.len() < self.capacity {
            self.best.push(candidate);
        } else if let Some(mut worst) = self.best.peek_mut().filter(|worst| candidate < **worst) {
            *worst = candidate;
        }
    }

    pub(crate) fn sorted(self) -> Ranking {
        Ranking { candidates: self.best.into_sorted_vec(), offered: self.offered }
    }
}

impl Ranking {
    /// Merges two rankings, and keeps the best `capacity` candidates.
    pub(crate) fn merged(self, other: &Self, capacity: usize) -> Self {
        let (mut ours, mut theirs) = (&self.candidates[..], &other.candidates[..]);
        let best = || {
            let is_ours = theirs.is_empty() || ours.first().is_some_and(|one| *one < theirs[0]);
            if is_ours { ours.split_off_first() } else { theirs.split_off_first() }.copied()
        };
        let candidates = std::iter::from_fn(best).take(capacity).collect();
        Self { candidates, offered: self.offered + other.offered }
    }
}
