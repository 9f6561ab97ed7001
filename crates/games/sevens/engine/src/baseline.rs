//! The fixed players that strength is measured against. The master also models opponents with them.

use asobiba_core::Rng;
use asobiba_sevens::{Move, View};

use crate::{common_random_numbers::CommonRandomNumbers, heuristic::Situation};

/// A simple fixed player. Each plays the joker only where it would otherwise pass, or to avoid a
/// foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// Plays a random card, and passes only when it has none to play.
    Random,
    /// Plays like `Blocker`, but never passes by choice.
    Eager,
    /// Opens the half-suits that it needs, and passes rather than open the others.
    Blocker,
}

impl Baseline {
    /// Every baseline.
    pub const ALL: [Self; 3] = [Self::Random, Self::Eager, Self::Blocker];

    /// Returns its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Eager => "eager",
            Self::Blocker => "blocker",
        }
    }

    /// Chooses a move for the view's seat.
    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        self.decide(&Situation::of_view(view), CommonRandomNumbers::new(rng))
    }

    pub(crate) fn decide(self, situation: &Situation, random: CommonRandomNumbers) -> Move {
        let card = match self {
            Self::Random => situation.any_card(random),
            Self::Eager | Self::Blocker => {
                let waits = |score| self == Self::Blocker && situation.would_rather_pass(score);
                situation.best_card().filter(|&(_, score)| !waits(score)).map(|(card, _)| card)
            }
        };
        situation.urgent_joker().or(card.map(Move::Card)).unwrap_or_else(|| situation.when_stuck())
    }
}
