//! Any of the players, by its name.

use std::time::{Duration, Instant};

use asobiba_core::{Rng, TurnCpu};
use asobiba_sevens::{Move, View};

use crate::{Baseline, Style};

/// The master takes about half of this. On a slow machine it then ends with the guess in hand.
const PATIENCE: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Style(Style),
    Baseline(Baseline),
}

impl Bot {
    /// The blocker is listed once: without a joker, the personality is the baseline.
    pub fn all() -> impl Iterator<Item = Self> {
        let baselines = [Baseline::Random, Baseline::Eager].map(Self::Baseline);
        Style::ALL.iter().copied().map(Self::Style).chain(baselines)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Style(style) => style.name(),
            Self::Baseline(baseline) => baseline.name(),
        }
    }

    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        let start = Instant::now();
        match self {
            Self::Style(style) => style.choose(view, rng, &|| start.elapsed() > PATIENCE),
            Self::Baseline(baseline) => baseline.choose(view, rng),
        }
    }
}
