//! The commands that a room's task receives.

use asobiba_api::{Emote, RoomOptions, Scores, User};
use asobiba_games::Game;
use asobiba_store::Saved;
use axum::body::Bytes;
use serde_json::Value;
use tokio::sync::oneshot;

use super::{ClientId, SeatChange};
use crate::{
    accounts::SocketSession,
    rooms::{socket::Outbox, spec::Player},
};

/// Large, rare fields are boxed, because each room's queue reserves space for many commands.
pub(in crate::rooms) enum Command {
    Join {
        client: ClientId,
        arrival: Box<Arrival>,
        outbox: Outbox,
    },
    Disconnect {
        client: ClientId,
        /// The link between the nodes broke, and not the client's own connection.
        is_link_broken: bool,
    },
    Request {
        client: ClientId,
        request: Box<Request>,
    },
    Play {
        client: ClientId,
        message: Bytes,
    },
    /// A CPU has chosen its move. It is `None` if the CPU panicked.
    CpuMove {
        round: u32,
        thought: Option<Vec<u8>>,
    },
    /// An attempt to store a round has ended. `saved` is `None` if it failed.
    Stored {
        round: u32,
        saved: Option<Saved>,
    },
    /// The room's event no longer wants its match.
    End,
    /// An admin has closed the room. Its task ends, and a running round does not count.
    Close,
    /// An admin has banned the user, who may or may not be here.
    Expel {
        user: i64,
    },
    /// An admin has renamed the user, who may or may not be here.
    Rename(Box<User>),
    /// The user turns down the room's challenge, if it is to them.
    Decline {
        user: i64,
    },
    /// Asks whom a seat shows.
    Identify {
        seat: usize,
        reply: oneshot::Sender<Option<User>>,
    },
    /// The server has begun to drain or to close.
    Wake,
}

/// What a client opened its socket with.
pub(in crate::rooms) struct Arrival {
    pub(in crate::rooms) session: Option<SocketSession>,
    pub(in crate::rooms) version: String,
    /// The game that the room had when the socket found it.
    pub(in crate::rooms) game: &'static Game,
}

/// A client's text message, with what it needs from the database.
pub(in crate::rooms) enum Request {
    /// The player is also ready if there are `scores`.
    Sit {
        player: Player,
        game: Option<String>,
        options: Value,
        scores: Option<Scores>,
    },
    Configure(RoomOptions),
    ChangeGame(String),
    ChangeSeat(SeatChange),
    ClearSeat(usize),
    Remove(usize),
    Lock(bool),
    Emote(Emote),
    Leave,
}
