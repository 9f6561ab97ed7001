//! Who has met whom, and who must not.

use crate::Tournament;

/// A count for each pair of entrants.
#[derive(Clone)]
pub(super) struct PairCounts {
    size: usize,
    counts: Vec<u16>,
}

impl PairCounts {
    pub(super) fn new(size: usize) -> Self {
        Self { size, counts: vec![0; size * size] }
    }

    pub(super) fn of_meetings(event: &Tournament) -> Self {
        let mut meetings = Self::new(event.entrants.len());
        for pairing in &event.pairings {
            for (at, &one) in pairing.players.iter().enumerate() {
                pairing.players[..at].iter().for_each(|&other| meetings.add(one, other));
            }
        }
        meetings
    }

    pub(super) fn of_pairs(event: &Tournament, pairs: &[(usize, usize)]) -> Self {
        let mut counts = Self::new(event.entrants.len());
        pairs.iter().for_each(|&(one, other)| counts.add(one, other));
        counts
    }

    pub(super) fn add(&mut self, one: usize, other: usize) {
        self.counts[one * self.size + other] += 1;
        self.counts[other * self.size + one] += 1;
    }

    pub(super) fn get(&self, one: usize, other: usize) -> u16 {
        self.counts[one * self.size + other]
    }

    pub(super) fn has(&self, one: usize, other: usize) -> bool {
        self.get(one, other) > 0
    }
}
