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
    candidates: Vec<Candidate>,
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

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.candidates.extend(other.candidates);
        self.offers += other.offers;
        self.cut();
        self
    }

    pub(crate) fn cut(&mut self) {
        if self.candidates.len() > self.places {
            self.cutoff = self.candidates.select_nth_unstable(self.places).1.cost;
            self.candidates.truncate(self.places);
        }
    }

    /// The best first.
    pub(crate) fn sorted(mut self) -> Vec<Candidate> {
        self.candidates.sort_unstable();
        self.candidates.truncate(self.places);
        self.candidates
    }
}
