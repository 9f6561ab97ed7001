//! Keeps the best candidates of a ply, in bounded memory.

use asobiba_stacker::Move;

/// A move from one variation of the beam. A better one compares as less. Ties are always broken, so
/// that the number of threads does not affect the result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) cost: i32,
    pub(crate) parent: u32,
    pub(crate) step: Move,
}

pub(crate) struct TopK {
    pub(crate) candidates: Vec<Candidate>,
    capacity: usize,
    /// A candidate that costs more than this cannot be among the best.
    cutoff: i32,
    /// The number of candidates offered so far.
    pub(crate) offered: u64,
}

impl TopK {
    /// The list holds up to twice its capacity between prunings, in a vector that grows by
    /// doubling.
    pub(crate) const BYTES_PER_ENTRY: usize = 4 * size_of::<Candidate>();

    pub(crate) fn new(capacity: usize) -> Self {
        Self { candidates: Vec::new(), capacity, cutoff: i32::MAX, offered: 0 }
    }

    #[inline]
    pub(crate) fn offer(&mut self, candidate: Candidate) {
        self.offered += 1;
        if candidate.cost <= self.cutoff {
            self.candidates.push(candidate);
            if self.candidates.len() / 2 > self.capacity {
                self.prune();
            }
        }
    }

    fn prune(&mut self) {
        if self.candidates.len() > self.capacity {
            self.cutoff = self.candidates.select_nth_unstable(self.capacity).1.cost;
            self.candidates.truncate(self.capacity);
        }
    }

    /// Keeps only the best candidates, and sorts them from the best.
    pub(crate) fn sorted(mut self) -> Self {
        self.prune();
        self.candidates.sort_unstable();
        self
    }

    /// Merges two sorted lists.
    pub(crate) fn merged(self, other: &Self, capacity: usize) -> Self {
        let (mut ours, mut theirs) = (&self.candidates[..], &other.candidates[..]);
        let best = || {
            let is_ours = theirs.is_empty() || ours.first().is_some_and(|one| *one < theirs[0]);
            if is_ours { ours.split_off_first() } else { theirs.split_off_first() }.copied()
        };
        let candidates = std::iter::from_fn(best).take(capacity).collect();
        Self { candidates, capacity, offered: self.offered + other.offered, ..self }
    }
}
