//! The fixed players that strength is measured against. They know nothing of the joker or the link.

use std::cmp::Reverse;

use asobiba_core::Rng;
use asobiba_sevens::{Card, Cards, Move, Suit, View};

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
    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        let playable = view.playable();
        if playable.is_empty() {
            return Move::Pass;
        }
        if self == Self::Random {
            return Move::Card(rng.pick(&Vec::from(playable)));
        }
        let hidden = Cards::DECK - view.table - view.hand;
        let need = |arm: Arm| arm.need(view.hand, hidden);
        let score = |arm: Arm, card| match arm.beyond(card) {
            beyond if (beyond & view.hand).is_empty() => -((beyond & hidden).len() as i32),
            _ => 2 * need(arm) as i32,
        };
        let scored = Arm::all().flat_map(|arm| {
            (playable & arm.cards()).iter().map(move |card| (score(arm, card), card))
        });
        let best = scored.min_by_key(|&(score, _)| Reverse(score));
        let (score, card) = best.expect("a playable card is in an arm");
        let waits = self == Self::Blocker && score < 0 && view.has_free_pass();
        if waits && Arm::all().any(|arm| need(arm) > 0) { Move::Pass } else { Move::Card(card) }
    }
}

/// One side of a suit.
#[derive(Clone, Copy)]
struct Arm {
    suit: Suit,
    is_high: bool,
}

impl Arm {
    fn all() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| [false, true].map(|is_high| Self { suit, is_high }))
    }

    fn cards(self) -> Cards {
        self.beyond(Card::new(self.suit, 7))
    }

    /// The cards further out than one of its own.
    fn beyond(self, card: Card) -> Cards {
        let (_, rank) = card.face().expect("the joker is in no arm");
        Cards::of_ranks(self.suit, if self.is_high { rank + 1..=13 } else { 1..=rank - 1 })
    }

    /// How many cards others must lay before the hand can be rid of this arm.
    fn need(self, hand: Cards, hidden: Cards) -> usize {
        let held = hand & self.cards();
        let outermost = if self.is_high { held.last() } else { held.first() };
        outermost.map_or(0, |card| (hidden & (self.cards() - self.beyond(card))).len())
    }
}
