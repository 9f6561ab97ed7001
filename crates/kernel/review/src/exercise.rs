//! A start with a goal.

use asobiba_core::{FrameGame, Record};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Decision, Error, Grade, Solution, Step, Verdict, puyo, sevens, stacker};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Exercise {
    /// A diagram's code. Its placements are one solution.
    Puyo(String),
    /// A goal, a colon and a fumen. Its pages are one solution.
    Stacker(String),
    /// Any move that would not be marked solves it.
    Mistake(Box<Decision>),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    /// Play on, with no goal.
    Free,
    Puyo(asobiba_puyo::Goal),
    Stacker(stacker::Goal),
    Improve {
        /// On its way to the player.
        garbage: u32,
        /// The other field, from the top, where it plays a part.
        rival: Option<Vec<String>>,
    },
    Sevens(asobiba_sevens::View),
}

/// What a player is told.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Brief {
    pub game: &'static str,
    pub task: Task,
    /// All that there are to play, the first in hand.
    pub pieces: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// `None` while it goes on.
    pub is_solved: Option<bool>,
    pub placed: usize,
    /// Of the move that retries a mistake.
    pub verdict: Option<Verdict>,
}

impl Attempt {
    fn of_retry(decision: Option<Decision>) -> Result<Self, Error> {
        let verdict = decision.map(|decision| decision.judge()).transpose()?;
        let is_solved = verdict.as_ref().map(|verdict| verdict.grade < Grade::Inaccuracy);
        Ok(Self { is_solved, placed: verdict.iter().count(), verdict })
    }
}

impl Exercise {
    pub fn brief(&self) -> Result<Brief, Error> {
        let (puyo, stacker) = (asobiba_puyo::Player::NAME, asobiba_stacker::Player::NAME);
        let (game, (task, pieces)) = match self {
            Self::Puyo(code) => (puyo, puyo::Problem::playable(code)?.brief()),
            Self::Stacker(text) => (stacker, text.parse::<stacker::Problem>()?.brief()),
            Self::Mistake(decision) => match &**decision {
                Decision::Puyo(decision) => (puyo, (decision.task(), Vec::new())),
                Decision::Stacker(decision) => (stacker, (decision.task(), Vec::new())),
                Decision::Sevens(decision) => ("sevens", (decision.task()?, Vec::new())),
            },
        };
        Ok(Brief { game, task, pieces })
    }

    /// `play` is the record of the round so far, or in Sevens the move as a string.
    pub fn assess(&self, play: &Value) -> Result<Attempt, Error> {
        match self {
            Self::Puyo(code) => {
                Ok(puyo::Problem::playable(code)?.assess(&puyo::moves(&round(play)?)))
            }
            Self::Stacker(text) => {
                Ok(text.parse::<stacker::Problem>()?.assess(&stacker::moves(&round(play)?)))
            }
            Self::Mistake(decision) => Attempt::of_retry(match *decision.clone() {
                Decision::Puyo(before) => puyo::moves(&round(play)?)
                    .first()
                    .map(|&played| Decision::Puyo(puyo::Decision { played, ..before })),
                Decision::Stacker(before) => stacker::moves(&round(play)?)
                    .first()
                    .map(|&played| Decision::Stacker(stacker::Decision { played, ..before })),
                Decision::Sevens(before) => Option::deserialize(play)?
                    .map(|played| Decision::Sevens(sevens::Decision { played, ..before })),
            }),
        }
    }

    /// The moves that solve it from where the round stands.
    pub fn guide(&self, play: &Value, is_late: &dyn Fn() -> bool) -> Result<Solution<Step>, Error> {
        Ok(match self {
            Self::Puyo(code) => {
                puyo::Problem::playable(code)?.guide(&puyo::moves(&round(play)?), is_late)
            }
            Self::Stacker(text) => {
                text.parse::<stacker::Problem>()?.guide(&stacker::moves(&round(play)?), is_late)
            }
            Self::Mistake(decision) => {
                let Verdict { advice, played, .. } = decision.judge()?;
                Solution::Found(advice.map_or_else(|| vec![played], |advice| advice.line))
            }
        })
    }
}

fn round<G: FrameGame>(play: &Value) -> Result<Record<G>, Error> {
    let record = Record::deserialize(play)?;
    record.replay()?;
    Ok(record)
}
