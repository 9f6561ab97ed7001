//! The part of a study that every reviewed game implements.

use std::fmt::Display;

use asobiba_core::{Frame, WithEnglish};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use ts_rs::TS;

use crate::{Error, GameJson, Step, Verdict};

/// Splits a game's records into decisions, and judges them.
pub trait Review: Sync {
    /// The game's name in records and addresses.
    const GAME: &'static str;
    /// The game's name in an English sentence.
    const TITLE: &'static str;

    /// One move, with all that its player could see and nothing else. Browsers keep decisions in
    /// their queues of mistakes, so this type's JSON is a stored format.
    type Decision: Serialize + DeserializeOwned;
    /// Why a move was worse than another. Its `Display` is the only English wording, and continues
    /// a sentence whose subject is the move.
    type Reason: Serialize + Display;

    /// Reads a record's JSON, and returns its turns seat by seat, each seat's in order.
    fn turns(record: &str) -> Result<Vec<Turn<Self::Decision>>, Error>;

    /// Judges a decision. The verdict must be the same on every machine.
    fn judge(decision: &Self::Decision) -> Result<Verdict<Self::Reason>, Error>;

    /// Returns the engine's move at the end of an unfinished round: for the first seat's piece, or
    /// for the seat whose turn it is. By default a game gives no hints.
    fn hint(_record: &str) -> Result<Option<Step>, Error> {
        Ok(None)
    }
}

/// One move of a record.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Turn<D = GameJson> {
    /// The seat that moved.
    pub seat: usize,
    /// The move's number among that seat's, from 1.
    pub number: usize,
    /// The frame at which the viewer shows the position before the move.
    pub frame: Frame,
    /// This is `None` if the record does not show for certain what was played.
    pub decision: Option<D>,
}

impl<D> Turn<D> {
    /// Makes turns of one seat's frames and decisions, which must be in order.
    pub fn numbered(
        seat: usize,
        decisions: impl IntoIterator<Item = (Frame, Option<D>)>,
    ) -> impl Iterator<Item = Self> {
        let turn = move |(number, (frame, decision))| Self { seat, number, frame, decision };
        (1..).zip(decisions).map(turn)
    }
}

/// The object-safe form of [`Review`].
pub(crate) trait JsonReview: Sync {
    fn turns(&self, record: &str) -> Result<Vec<Turn>, Error>;
    fn judge(&self, decision: &GameJson) -> Result<Verdict, Error>;
    fn hint(&self, record: &str) -> Result<Option<Step>, Error>;
}

impl<R: Review> JsonReview for R {
    fn turns(&self, record: &str) -> Result<Vec<Turn>, Error> {
        let erase = |Turn { seat, number, frame, decision }| Turn {
            seat,
            number,
            frame,
            decision: decision.as_ref().map(write_decision::<R>),
        };
        Ok(R::turns(record)?.into_iter().map(erase).collect())
    }

    fn judge(&self, decision: &GameJson) -> Result<Verdict, Error> {
        judge::<R>(&read_decision::<R>(decision)?)
    }

    fn hint(&self, record: &str) -> Result<Option<Step>, Error> {
        R::hint(record)
    }
}

/// A stored decision is an object whose only key is its game's name.
fn write_decision<R: Review>(decision: &R::Decision) -> GameJson {
    GameJson(json!({ R::GAME: decision }))
}

pub(crate) fn read_decision<R: Review>(stored: &GameJson) -> Result<R::Decision, Error> {
    Ok(serde::Deserialize::deserialize(stored.0.get(R::GAME).ok_or(Error::InvalidPosition)?)?)
}

pub(crate) fn judge<R: Review>(decision: &R::Decision) -> Result<Verdict, Error> {
    let erase = |reason: R::Reason| WithEnglish {
        value: GameJson::new(&reason),
        english: reason.to_string(),
    };
    Ok(R::judge(decision)?.map_reason(erase))
}
