//! The personalities.

use asobiba_core::{Rng, TurnCpu};
use asobiba_sevens::{Card, Game, Move, View};

use crate::{Baseline, luck::Luck, master, outlook::Outlook};

/// How often, in percent, the gambler spends a pass to keep a card from the others.
const GAMBLES: u32 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Plays the card that frees the most for others, and never holds one back.
    Generous,
    /// Follows the suit of the last card laid.
    Copycat,
    /// Hardly stops to think, and never passes by choice.
    Hasty,
    /// Passes rather than help.
    Blocker,
    /// Plays the joker as soon as it has it, and passes on a whim.
    Gambler,
    /// Infers the hands from the moves, and searches.
    Master,
}

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Self::Generous => "generous",
            Self::Copycat => "copycat",
            Self::Hasty => "hasty",
            Self::Blocker => "blocker",
            Self::Gambler => "gambler",
            Self::Master => "master",
        }
    }
}

impl TurnCpu for Style {
    type Game = Game;
    const ALL: &'static [Self] =
        &[Self::Generous, Self::Gambler, Self::Blocker, Self::Hasty, Self::Master, Self::Copycat];
    const STAND_IN: Self = Self::Generous;

    /// That of the site's toy that plays it.
    fn number(self) -> u8 {
        match self {
            Self::Generous => 1,
            Self::Copycat => 2,
            Self::Hasty => 3,
            Self::Blocker => 7,
            Self::Gambler => 8,
            Self::Master => 9,
        }
    }

    fn pause_ms(self) -> u32 {
        match self {
            Self::Hasty => 50,
            Self::Generous | Self::Copycat | Self::Gambler => 450,
            Self::Blocker | Self::Master => 700,
        }
    }

    fn choose(self, view: &View, rng: &mut Rng, is_late: &dyn Fn() -> bool) -> Move {
        let outlook = Outlook::of_view(view);
        match self {
            Self::Generous => play_by(&outlook, |card| {
                (outlook.hidden & card.half_suit()).len() as i32 - outlook.need(card) as i32
            }),
            Self::Copycat => {
                let suit = |card: Card| card.face().map(|(suit, _)| suit);
                let last = view.history.iter().rev().find_map(|entry| entry.cards().first());
                play_by(&outlook, |card| (suit(card) == last.and_then(suit), outlook.score(card)))
            }
            Self::Hasty => Baseline::Eager.choose(view, rng),
            Self::Blocker if outlook.passes_left > 0 && outlook.urgent_joker().is_none() => {
                // It hoards the joker too, for as long as it can.
                let hand = Some(outlook.hand - Card::JOKER).filter(|hand| !hand.is_empty());
                Baseline::Blocker.decide(
                    &Outlook { hand: hand.unwrap_or(outlook.hand), ..outlook },
                    Luck::new(rng),
                )
            }
            Self::Blocker => Baseline::Blocker.choose(view, rng),
            Self::Gambler => gamble(&outlook, rng),
            Self::Master => master::choose(view, rng, is_late),
        }
    }
}

/// The card that it likes best, if it has one.
fn play_by<T: Ord>(outlook: &Outlook, liking: impl Fn(Card) -> T) -> Move {
    let card = outlook.playable().iter().max_by_key(|&card| liking(card)).map(Move::Card);
    outlook.urgent_joker().or(card).unwrap_or_else(|| outlook.when_stuck())
}

fn gamble(outlook: &Outlook, rng: &mut Rng) -> Move {
    let waits = |score| outlook.would_rather_pass(score) && rng.chance(GAMBLES);
    match (outlook.joker(), outlook.best_card().map(|(_, score)| score).is_some_and(waits)) {
        (Some(joker), _) => joker,
        (None, true) => Move::Pass,
        (None, false) => Baseline::Eager.decide(outlook, Luck::new(rng)),
    }
}
