//! Why something cannot be studied.

use std::fmt::Display;

use asobiba_core::ReplayError;
use serde::Serialize;

use crate::GameJson;

/// Why a record, a position or an exercise cannot be studied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has no study. This holds the titles of those that have one.
    #[error("only {0} can be reviewed")]
    NoReview(String),
    /// The game's study lacks the optional part that is named.
    #[error("this game has no {0}")]
    Unsupported(&'static str),
    /// The seat's number is too high for the record.
    #[error("this record has no seat {0}")]
    NoSuchSeat(usize),
    /// The seat has no turn to take over.
    #[error("that seat never had a piece to place")]
    NoTurn,
    /// The position or the move is against the rules.
    #[error("this is no position that could be played")]
    InvalidPosition,
    /// The drill, or its option, is unknown.
    #[error("there is no such drill")]
    NoSuchDrill,
    /// A drawing that is to become a drill has no pieces that a queue could place.
    #[error("no bag of pieces can build what is drawn")]
    NothingToBuild,
    /// The JSON does not have the expected shape.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// The record does not replay.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// An error of the game's own.
    #[error("{english}")]
    Game {
        /// The error's message.
        english: String,
        /// The error itself, if the game's page translates it.
        cause: Option<GameJson>,
    },
}

impl Error {
    /// Returns an error of the game's own that has only an English message.
    pub fn message(english: &str) -> Self {
        Self::Game { english: english.into(), cause: None }
    }

    /// Wraps an error of the game's own, so that the game's page can translate it.
    pub fn translatable(cause: impl Display + Serialize) -> Self {
        Self::Game { english: cause.to_string(), cause: Some(GameJson::new(&cause)) }
    }
}
