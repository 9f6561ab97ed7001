//! The messages of a turn-based game. Each is JSON.

use asobiba_core::TurnRefusal;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::timing::Millis;

pub(crate) fn json(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("messages hold only plain data")
}

/// A message from a client to the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TurnClientPacket<M> {
    /// Makes a move.
    Move {
        /// The round of the table that it answers.
        round: u32,
        /// The move number of that table.
        number: usize,
        /// The move.
        #[serde(rename = "move")]
        played: M,
    },
    /// Takes the seat back from its stand-in.
    Back,
}

/// A message from the host to a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TurnHostPacket<V> {
    /// The whole state, which replaces all that the client has.
    #[serde(rename_all = "camelCase")]
    Table {
        /// The game's number in its room.
        round: u32,
        /// The number of the next move.
        number: usize,
        /// What the receiver may see.
        view: V,
        /// The time until a stand-in moves, if it is the turn of a person who is present.
        ms_left: Option<Millis>,
        /// The people's seats that a CPU plays for now.
        stand_ins: Vec<usize>,
    },
    /// The receiver's move was not played.
    Refused {
        /// The cause, for a program.
        reason: RefusalReason,
        /// The cause, in English.
        detail: String,
    },
}

/// Why a move was not played.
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
