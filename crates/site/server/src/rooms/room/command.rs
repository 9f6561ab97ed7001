//! What a room is told.

use asobiba_api::{Emote, RoomOptions, Scores};
use asobiba_store::Saved;
use axum::body::Bytes;
use serde_json::Value;

use crate::live::{Caller, Occupant, socket::Outbox};

/// What is large and rare is boxed, since a queue keeps space for many.
pub(in crate::live) enum Command {
    Join {
        visitor: u64,
        caller: Option<Caller>,
        outbox: Outbox,
    },
    Part {
        visitor: u64,
        /// The way between the nodes broke, and not the visitor's own.
        is_severed: bool,
    },
    Ready {
        visitor: u64,
        occupant: Occupant,
        scores: Scores,
        options: Box<Value>,
    },
    Configure {
        visitor: u64,
        options: Box<RoomOptions>,
    },
    Emote {
        visitor: u64,
        emote: Emote,
    },
    Leave {
        visitor: u64,
    },
    Play {
        visitor: u64,
        message: Bytes,
    },
    /// An error is the thinker's panic.
    Thought {
        round: u32,
        thought: asobiba_store::Result<Vec<u8>>,
    },
    /// `None` if storing that round has failed for now.
    Stored {
        round: u32,
        saved: Option<Saved>,
    },
    /// The server's state has changed.
    Wake,
}
