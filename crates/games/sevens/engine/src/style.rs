//! The personalities.

use asobiba_core::{Rng, TurnCpu};
use asobiba_sevens::{Card, Game, Move, View};

use crate::{Baseline, common_random_numbers::CommonRandomNumbers, heuristic::Situation, master};

/// How often, in percent, the gambler spends a pass to keep a card from the others.
const GAMBLE_PERCENT: u32 = 35;

/// A CPU's personality.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Plays the card that frees the most for others, and never holds one back.
    Generous,
    /// Follows the suit of the last card laid.
    Copycat,
    /// Moves at once, and never passes by choice.
    Hasty,
    /// Passes rather than help.
    Blocker,
    /// Plays the joker as soon as it has it, and sometimes passes at random.
    Gambler,
    /// Infers the hands from the moves, and searches.
    Master,
}

impl Style {
    /// Returns its name on the command line.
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

    /// Returns the number of the site's character that plays this style.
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
        let situation = Situation::of_view(view);
        match self {
            Self::Generous => play_by(&situation, |card| {
                (situation.hidden & card.half_suit()).len() as i32 - situation.need(card) as i32
            }),
            Self::Copycat => {
                let suit = |card: Card| card.face().map(|(suit, _)| suit);
                let last = view.history.iter().rev().find_map(|entry| entry.cards().first());
                play_by(&situation, |card| {
                    (suit(card) == last.and_then(suit), situation.score(card))
                })
            }
            Self::Hasty => Baseline::Eager.choose(view, rng),
            Self::Blocker if situation.passes_left > 0 && situation.urgent_joker().is_none() => {
                // It hoards the joker too, for as long as it can.
                let hand = Some(situation.hand - Card::JOKER).filter(|hand| !hand.is_empty());
                Baseline::Blocker.decide(
                    &Situation { hand: hand.unwrap_or(situation.hand), ..situation },
                    CommonRandomNumbers::new(rng),
                )
            }
            Self::Blocker => Baseline::Blocker.choose(view, rng),
            Self::Gambler => gamble(&situation, rng),
            Self::Master => master::choose(view, rng, is_late),
        }
    }
}

/// Plays the card with the highest `preference`, if any card can be played.
fn play_by<T: Ord>(situation: &Situation, preference: impl Fn(Card) -> T) -> Move {
    let card = situation.playable().iter().max_by_key(|&card| preference(card)).map(Move::Card);
    situation.urgent_joker().or(card).unwrap_or_else(|| situation.when_stuck())
}

fn gamble(situation: &Situation, rng: &mut Rng) -> Move {
    let waits = |score| situation.would_rather_pass(score) && rng.chance(GAMBLE_PERCENT);
    match (situation.joker(), situation.best_card().map(|(_, score)| score).is_some_and(waits)) {
        (Some(joker), _) => joker,
        (None, true) => Move::Pass,
        (None, false) => Baseline::Eager.decide(situation, CommonRandomNumbers::new(rng)),
    }
}
