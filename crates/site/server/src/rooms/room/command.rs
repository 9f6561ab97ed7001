//! The commands that a room's task receives.

use asobiba_api::{Emote, RoomOptions, Scores};
use asobiba_store::Saved;
use axum::body::Bytes;
use serde_json::Value;

use super::ClientId;
use crate::{
    accounts::SocketSession,
    rooms::{socket::Outbox, spec::Player},
};

/// Large, rare fields are boxed, because each room's queue reserves space for many commands.
pub(in crate::rooms) enum Command {
    Join {
        client: ClientId,
        session: Option<SocketSession>,
        outbox: Outbox,
    },
    Disconnect {
        client: ClientId,
        /// The link between the nodes broke, and not the client's own connection.
        is_link_broken: bool,
    },
    Ready {
        client: ClientId,
        player: Player,
        scores: Scores,
        options: Box<Value>,
    },
    Configure {
        client: ClientId,
        options: Box<RoomOptions>,
    },
    Emote {
        client: ClientId,
        emote: Emote,
    },
    Leave {
        client: ClientId,
    },
    Play {
        client: ClientId,
        message: Bytes,
    },
    /// A CPU has chosen its move. An error means that it panicked.
    CpuMove {
        round: u32,
        result: asobiba_store::Result<Vec<u8>>,
    },
    /// An attempt to store a round has ended. `saved` is `None` if it failed.
    Stored {
        round: u32,
        saved: Option<Saved>,
    },
    /// The server has begun to drain or to close.
    Wake,
}
