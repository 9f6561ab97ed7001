//! A set of cards.

use std::{
    fmt,
    ops::{BitAnd, BitOr, RangeInclusive, Sub},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, NotationError, Suit, card::LANE};

/// A set of cards. It is ordered with the joker first, and then each suit from its ace.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "Vec<Card>", try_from = "Vec<Card>")]
#[ts(type = "string[]")]
pub struct Cards(pub(crate) u64);

impl Cards {
    /// All 52 cards, without the joker.
    pub const DECK: Self = Self(0x3ffe_3ffe_3ffe_3ffe);
    /// The four 7s.
    pub const SEVENS: Self = Self(0x0080_0080_0080_0080);

    /// Returns those ranks of a suit. Ranks that no card has are left out.
    pub(crate) fn of_ranks(suit: Suit, ranks: RangeInclusive<u8>) -> Self {
        let below = |rank: u8| (1_u64 << rank.min(LANE)) - 1;
        let lane = below(ranks.end().saturating_add(1)) & !below(*ranks.start());
        Self(lane << (suit as u8 * LANE)) & Self::DECK
    }

    /// Returns whether the card is in the set.
    pub fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Returns the number of cards.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set has no card.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the first card in the set's order.
    pub fn first(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// Returns the last card in the set's order.
    pub fn last(self) -> Option<Card> {
        self.0.checked_ilog2().map(|bit| Card(bit as u8))
    }

    /// Iterates over the cards in the set's order.
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || self.first().inspect(|&card| self = self - card))
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl<T: Into<Self>> BitOr<T> for Cards {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Cards {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), BitOr::bitor)
    }
}

impl From<Cards> for Vec<Card> {
    fn from(cards: Cards) -> Self {
        cards.iter().collect()
    }
}

impl TryFrom<Vec<Card>> for Cards {
    type Error = NotationError;

    fn try_from(cards: Vec<Card>) -> Result<Self, NotationError> {
        cards.into_iter().try_fold(Self::default(), |all, card| {
            if all.has(card) { Err(NotationError::Twice(card)) } else { Ok(all | card) }
        })
    }
}

/// Reads cards that are separated by white space.
impl FromStr for Cards {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.split_whitespace().map(str::parse).collect::<Result<Vec<Card>, _>>()?.try_into()
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
