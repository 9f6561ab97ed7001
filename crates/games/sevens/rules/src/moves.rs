//! A move, and why one may be illegal.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Cards, NotationError};

/// What a player does in a turn, written `S6`, `joker:S6` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum Move {
    /// Lays a card from the hand.
    Card(Card),
    /// Plays the joker on that card's place, which makes its holder lay it.
    Joker(Card),
    /// Passes. With no free pass left, this puts the player out.
    Pass,
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// It is this other seat's turn.
    #[error("it is seat {0}'s turn")]
    Turn(usize),
    /// The player does not hold this card.
    #[error("{0} is not in that hand")]
    NotHeld(Card),
    /// No run has reached this card's place.
    #[error("the place of {0} is not open")]
    NotOpen(Card),
    /// The joker is played for this card, which the player holds.
    #[error("the joker cannot stand for {0}, which is in the same hand")]
    OwnPlace(Card),
    /// The player has no free pass left, and a card that can be played.
    #[error("with no pass left, a card that can be played must be")]
    MustPlay,
}

impl Move {
    pub(crate) fn check(
        self,
        hand: Cards,
        places: Cards,
        has_free_pass: bool,
    ) -> Result<(), MoveError> {
        Err(match self {
            Self::Card(card) if !hand.has(card) => MoveError::NotHeld(card),
            Self::Joker(_) if !hand.has(Card::JOKER) => MoveError::NotHeld(Card::JOKER),
            Self::Card(place) | Self::Joker(place) if !places.has(place) => {
                MoveError::NotOpen(place)
            }
            Self::Joker(place) if hand.has(place) => MoveError::OwnPlace(place),
            Self::Pass if !has_free_pass && !(hand & places).is_empty() => MoveError::MustPlay,
            _ => return Ok(()),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Joker(place) => write!(f, "joker:{place}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let place = |text: &str| match text.parse()? {
            Card::JOKER => Err(NotationError::JokerPlace),
            card => Ok(card),
        };
        match text.strip_prefix("joker:") {
            Some(rest) => place(rest).map(Self::Joker),
            None if text == "pass" => Ok(Self::Pass),
            None => place(text).map(Self::Card),
        }
    }
}

impl From<Move> for String {
    fn from(played: Move) -> Self {
        played.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}
