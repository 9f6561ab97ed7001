//! The best of a ply's moves, in bounded memory.

use asobiba_stacker::Move;

/// The better is the lesser. Ties are broken in full, so that threads change nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) cost: i32,
    pub(crate) parent: u32,
    pub(crate) step: Move,
}

pub(crate) struct Shortlist {
    pub(crate) candidates: Vec<Candidate>,
    places: usize,
    /// Enough cost no more than this.
    cutoff: i32,
    /// How many it has been offered.
    pub(crate) offers: u64,
}

impl Shortlist {
    /// With room for as many again, and for a vector that grows by doubling.
    pub(crate) const BYTES_A_PLACE: usize = 4 * size_of::<Candidate>();

    pub(crate) fn new(places: usize) -> Self {
        Self { candidates: Vec::new(), places, cutoff: i32::MAX, offers: 0 }
    }

    #[inline]
    pub(crate) fn offer(&mut self, candidate: Candidate) {
        self.offers += 1;
        if candidate.cost <= self.cutoff {
            self.candidates.push(candidate);
            if self.candidates.len() / 2 > self.places {
                self.cut();
            }
        }
    }

    fn cut(&mut self) {
        if self.candidates.len() > self.places {
            self.cutoff = self.candidates.select_nth_unstable(self.places).1.cost;
            self.candidates.truncate(self.places);
        }
    }

    /// The best first.
    pub(crate) fn sorted(mut self) -> Self {
        self.cut();
        self.candidates.sort_unstable();
        self
    }

    /// Of two sorted ones.
    pub(crate) fn merged(self, other: &Self, places: usize) -> Self {
        let (mut ours, mut theirs) = (&self.candidates[..], &other.candidates[..]);
        let best = || {
            let is_ours = theirs.is_empty() || ours.first().is_some_and(|one| *one < theirs[0]);
            if is_ours { ours.split_off_first() } else { theirs.split_off_first() }.copied()
        };
        let candidates = std::iter::from_fn(best).take(places).collect();
        Self { candidates, places, offers: self.offers + other.offers, ..self }
    }
}
