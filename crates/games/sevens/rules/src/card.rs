//! One card, and its name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const SUIT_LETTERS: &str = "SHDC";
const RANK_LETTERS: &str = "A23456789TJQK";
/// Bits for each suit in a set of cards.
pub(crate) const LANE: u8 = 16;

/// A suit. They are declared in the order of the table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    /// Written `S`.
    Spades,
    /// Written `H`.
    Hearts,
    /// Written `D`.
    Diamonds,
    /// Written `C`.
    Clubs,
}

impl Suit {
    /// Every suit, in the order of the table's rows.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];
}

/// A playing card, written `S6`, `HT` or `joker`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Card(pub(crate) u8);

/// Why a card, a set of cards or a move could not be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// This text is no card.
    #[error("{0:?} is no card: one is a suit of SHDC and a rank of A23456789TJQK, or \"joker\"")]
    Card(String),
    /// The joker is played without the place that it stands for.
    #[error("the joker needs a place, as in \"joker:S6\"")]
    JokerPlace,
    /// A set lists this card twice.
    #[error("{0} is listed twice")]
    Twice(Card),
}

impl Card {
    /// The one joker.
    pub const JOKER: Self = Self(0);

    /// Returns the card of that suit and rank.
    ///
    /// # Panics
    /// Panics unless the rank is from 1, the ace, to 13.
    pub const fn new(suit: Suit, rank: u8) -> Self {
        assert!(matches!(rank, 1..=13), "ranks run from 1 to 13");
        Self(suit as u8 * LANE + rank)
    }

    /// Returns a number below 64 that is different for each card.
    pub fn index(self) -> u8 {
        self.0
    }

    /// Returns the suit and rank, or `None` for the joker.
    pub fn face(self) -> Option<(Suit, u8)> {
        (self != Self::JOKER).then(|| (Suit::ALL[usize::from(self.0 / LANE)], self.0 % LANE))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((suit, rank)) = self.face() else { return f.write_str("joker") };
        let (suit, rank) = (suit as usize, usize::from(rank) - 1);
        write!(f, "{}{}", &SUIT_LETTERS[suit..=suit], &RANK_LETTERS[rank..=rank])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let card = match text.to_ascii_uppercase().as_bytes() {
            b"JOKER" => Some(Self::JOKER),
            &[suit, rank] => {
                let found = SUIT_LETTERS.find(char::from(suit));
                let found = found.zip(RANK_LETTERS.find(char::from(rank)));
                found.map(|(suit, rank)| Self::new(Suit::ALL[suit], rank as u8 + 1))
            }
            _ => None,
        };
        card.ok_or_else(|| NotationError::Card(text.into()))
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}
