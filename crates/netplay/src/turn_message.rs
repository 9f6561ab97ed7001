//! All that passes in a turn-based game, each as one JSON message.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::timing::Millis;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TurnUp<M> {
    /// `round` and `number` are those of the table that it answers.
    Move {
        round: u32,
        number: usize,
        #[serde(rename = "move")]
        played: M,
    },
    /// Takes the seat back from its stand-in.
    Back,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TurnDown<V> {
    /// Replaces all that the client has.
    #[serde(rename_all = "camelCase")]
    Table {
        round: u32,
        /// Of the next move.
        number: usize,
        view: V,
        /// Until a stand-in moves, if it is the turn of someone who is there.
        ms_left: Option<Millis>,
        /// The people's seats that a CPU plays for now.
        stand_ins: Vec<usize>,
    },
    /// The move has changed nothing.
    Refused { reason: String },
}
