//! The messages of a bot's seat, in any game. Each is JSON.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{RefusalReason, Violation, turn_message::json};

/// No round has this many turns.
const TURNS_PER_ROUND: u64 = 100_000;

/// Returns an id that no other turn in the room has. Later turns have greater ones.
pub(crate) fn turn_id(round: u32, number: usize) -> u64 {
    u64::from(round) * TURNS_PER_ROUND + number as u64
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum BotPacket<V, M> {
    Turn { id: u64, view: V, legal: Vec<M> },
    Accepted { id: u64 },
    Refused { id: u64, reason: RefusalReason, detail: String },
}

pub(crate) fn turn(id: u64, view: impl Serialize, legal: Vec<impl Serialize>) -> Vec<u8> {
    json(&BotPacket::Turn { id, view, legal })
}

/// Why a move is not played, for a program and in English.
pub(crate) type Refusal = (RefusalReason, String);

#[derive(Deserialize)]
pub(crate) struct BotMove {
    id: u64,
    #[serde(rename = "move")]
    played: Value,
}

impl BotMove {
    pub(crate) fn read(message: &[u8]) -> Result<Self, Violation> {
        serde_json::from_slice(message).map_err(|_| Violation::Malformed)
    }

    /// Returns the move, if it answers the `latest` turn that was sent and that turn `is_open`.
    pub(crate) fn check<M: DeserializeOwned>(
        &self,
        latest: u64,
        is_open: bool,
    ) -> Result<M, Refusal> {
        if self.id > latest {
            return Err((RefusalReason::Early, "there has been no such turn".into()));
        } else if self.id < latest || !is_open {
            return Err((RefusalReason::Stale, "that turn is over".into()));
        }
        let unreadable = |error| (RefusalReason::Illegal, format!("that is no move: {error}"));
        M::deserialize(&self.played).map_err(unreadable)
    }

    pub(crate) fn reply(&self, result: Result<(), Refusal>) -> Vec<u8> {
        json(&match result {
            Ok(()) => BotPacket::<(), ()>::Accepted { id: self.id },
            Err((reason, detail)) => BotPacket::Refused { id: self.id, reason, detail },
        })
    }
}
