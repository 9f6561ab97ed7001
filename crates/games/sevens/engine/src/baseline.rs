//! The fixed players that strength is measured against. The master takes others for one of them.

use asobiba_core::Rng;
use asobiba_sevens::{Move, View};

use crate::{luck::Luck, outlook::Outlook};

/// Each plays the joker only where it would otherwise pass, or to avoid a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// Passes only when it has no card to play.
    Random,
    /// A blocker that never passes by choice.
    Eager,
    /// Opens the arms that it needs, and passes rather than open the others.
    Blocker,
}

impl Baseline {
    pub const ALL: [Self; 3] = [Self::Random, Self::Eager, Self::Blocker];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Eager => "eager",
            Self::Blocker => "blocker",
        }
    }

    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        self.decide(&Outlook::of_view(view), Luck::new(rng))
    }

    pub(crate) fn decide(self, outlook: &Outlook, luck: Luck) -> Move {
        let card = match self {
            Self::Random => outlook.any_card(luck),
            Self::Eager | Self::Blocker => {
                let waits = |score| self == Self::Blocker && outlook.would_rather_pass(score);
                outlook.best_card().filter(|&(_, score)| !waits(score)).map(|(card, _)| card)
            }
        };
        outlook.urgent_joker().or(card.map(Move::Card)).unwrap_or_else(|| outlook.when_stuck())
    }
}
