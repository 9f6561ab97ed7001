//! All that passes in a turn-based game, each as one JSON message.

use asobiba_core::TurnRefusal;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::timing::Millis;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TurnClientPacket<M> {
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
pub enum TurnHostPacket<V> {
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
    Refused { reason: RefusalReason, detail: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RefusalReason {
    /// The same move has been made already.
    Doubled,
    /// It answers an earlier table.
    Stale,
    /// It answers a table that is still to come.
    Early,
    /// It is against the rules, or out of turn.
    Illegal,
}

impl<V, R: std::error::Error> From<TurnRefusal<R>> for TurnHostPacket<V> {
    fn from(refusal: TurnRefusal<R>) -> Self {
        let reason = match refusal {
            TurnRefusal::Doubled => RefusalReason::Doubled,
            TurnRefusal::Stale => RefusalReason::Stale,
            TurnRefusal::Early => RefusalReason::Early,
            _ => RefusalReason::Illegal,
        };
        Self::Refused { reason, detail: refusal.to_string() }
    }
}
