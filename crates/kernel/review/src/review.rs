//! One move, with all that its player could see and nothing else.

use asobiba_core::Frame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Verdict, puyo, sevens, stacker};

/// Browsers keep these in their queues of mistakes, so its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(type = "object")]
pub enum Decision {
    #[serde(rename = "puyo")]
    Puyo(puyo::Decision),
    #[serde(rename = "stacker")]
    Stacker(stacker::Decision),
    #[serde(rename = "sevens")]
    Sevens(sevens::Decision),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Turn {
    pub seat: usize,
    /// Among that seat's, from 1.
    pub number: usize,
    /// Where the viewer shows the position before the move.
    pub frame: Frame,
    /// `None` where the record does not say for certain what was played.
    pub decision: Option<Decision>,
}

impl Decision {
    /// The same on every machine.
    pub fn judge(&self) -> Result<Verdict, Error> {
        match self {
            Self::Puyo(decision) => decision.judge(),
            Self::Stacker(decision) => decision.judge(),
            Self::Sevens(decision) => decision.judge(),
        }
    }
}

/// Numbers one seat's.
pub(crate) fn turns(
    seat: usize,
    decisions: impl IntoIterator<Item = (Frame, Option<Decision>)>,
) -> impl Iterator<Item = Turn> {
    (1..).zip(decisions).map(move |(number, (frame, decision))| Turn {
        seat,
        number,
        frame,
        decision,
    })
}
