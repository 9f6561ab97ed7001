//! A starting position with a goal.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameJson, Verdict};

/// A puzzle, a step of a lesson, a drill's task, or a mistake to retry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Exercise<D = GameJson> {
    /// A puzzle in its game's notation, as an address holds it.
    Puzzle(String),
    /// A decision to make again. Any move that a review would not mark solves it.
    Mistake(D),
}

/// What an exercise asks of the player.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Task {
    /// Play on, with no goal.
    Free,
    /// Reach a goal.
    Puzzle {
        /// The game's [`Puzzles::Goal`](crate::Puzzles::Goal).
        goal: GameJson,
        /// The names of all the pieces, starting with the one in hand.
        pieces: Vec<String>,
    },
    /// Find a better move.
    Improve {
        /// The game's [`Retries::Situation`](crate::Retries::Situation).
        situation: GameJson,
    },
}

/// How an attempt at an exercise stands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// This is `None` until the attempt has ended.
    pub is_solved: Option<bool>,
    /// The number of moves made.
    pub placed: usize,
    /// The verdict on the move that retries a mistake.
    pub verdict: Option<Verdict>,
    /// What the game has to say of a miss. Its page puts that into words.
    pub remark: Option<GameJson>,
}

impl Attempt {
    /// Makes an attempt with no verdict and no remark.
    pub fn new(is_solved: Option<bool>, placed: usize) -> Self {
        Self { is_solved, placed, verdict: None, remark: None }
    }
}
