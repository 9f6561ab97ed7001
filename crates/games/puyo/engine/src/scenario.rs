//! Scenarios: the sequences of pairs that a search assumes after the visible ones.
//!
//! There is one for each two colours, which deals those two and then the rest, again and again.
//! Evenly dealt colours favour no plan, so they do far better than random ones.

use asobiba_puyo::{Colour, Pair};

#[derive(Clone, Default)]
pub(crate) struct AssumedPairs(Vec<Colour>);

impl AssumedPairs {
    pub(crate) fn all(palette: &[Colour]) -> impl Iterator<Item = Self> {
        let twos = (0..palette.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
        twos.map(|two| {
            let rest = (0..palette.len()).filter(|at| !two.contains(at));
            Self(two.into_iter().chain(rest).map(|at| palette[at]).collect())
        })
    }

    pub(crate) fn count(palette: &[Colour]) -> usize {
        palette.len() * (palette.len() - 1) / 2
    }

    pub(crate) fn get(&self, ply: usize) -> Pair {
        let [pivot, other] = [0, 1].map(|half| self.0[(2 * ply + half) % self.0.len()]);
        Pair { pivot, other }
    }
}
