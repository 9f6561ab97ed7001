//! Selects any of the players by name.

use std::time::{Duration, Instant};

use asobiba_core::{Rng, TurnCpu};
use asobiba_sevens::{Move, View};

use crate::{Baseline, Style};

/// The master usually takes about half of this. On a slow machine it stops after its current chain.
const TIME_LIMIT: Duration = Duration::from_millis(16);

/// Any of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// A personality, which people play against.
    Style(Style),
    /// A baseline, which strength is measured against.
    Baseline(Baseline),
}

impl Bot {
    /// Lists every player. The blocker is listed once: without a joker, its style is its baseline.
    pub fn all() -> impl Iterator<Item = Self> {
        let baselines = [Baseline::Random, Baseline::Eager].map(Self::Baseline);
        Style::ALL.iter().copied().map(Self::Style).chain(baselines)
    }

    /// Returns its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Style(style) => style.name(),
            Self::Baseline(baseline) => baseline.name(),
        }
    }

    /// Chooses a move for the view's seat. The master stops searching soon after 16 ms.
    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        let start = Instant::now();
        match self {
            Self::Style(style) => style.choose(view, rng, &|| start.elapsed() > TIME_LIMIT),
            Self::Baseline(baseline) => baseline.choose(view, rng),
        }
    }
}
