//! Bot accounts, and the messages of a bot's socket.

use serde_json::Value;

use crate::{CloseReason, MoveRefusal, RoomState};

shapes! {
    pub struct NewBot {
        pub name: String,
    }

    pub struct OwnBots {
        /// The oldest first.
        pub bots: Vec<OwnBot>,
        /// How many a player may have.
        pub limit: i64,
    }

    pub struct OwnBot {
        pub id: i64,
        pub name: String,
        /// It has none after its token was revoked.
        pub has_token: bool,
    }

    pub struct BotToken {
        pub name: String,
        /// It is shown only now. Send it as `Authorization: Bearer TOKEN`.
        pub token: String,
    }

    /// A message to a bot. It need answer only `turn`, and must ignore any type that it does not know.
    #[serde(tag = "type")]
    pub enum BotMessage {
        /// The bot is in no room, and can be challenged.
        Waiting,
        /// On entering a room, and after each change.
        Room { room: Box<RoomState>, seat: Option<usize> },
        /// A piece has appeared, or it is the bot's turn at a table.
        Turn {
            id: u64,
            /// What a player in this seat sees. In Puyo and Sevens it is a request of that game's bot
            /// protocol. In the stacker it has the keys of the Tetris Bot Protocol's `start`, and
            /// `incoming` and `opponent`.
            #[ts(type = "unknown")]
            #[schema(value_type = Object)]
            view: Value,
            /// Such as `{"column":0,"rotation":"up"}` in Puyo, `"S6"` in Sevens, and in the stacker
            /// `{"location":{"type":"T","orientation":"north","x":4,"y":0},"spin":"none"}`.
            #[ts(type = "unknown[]")]
            legal: Vec<Value>,
        },
        /// The move for that turn is being played.
        Accepted { id: u64 },
        /// It is not. After `illegal`, another may be tried.
        Refused { id: u64, reason: MoveRefusal, detail: String },
        /// The last message, unless the connection just breaks.
        Closed { reason: CloseReason, detail: String },
    }

    /// A message from a bot. Anything else closes its socket.
    #[serde(tag = "type")]
    pub enum BotRequest {
        Move {
            /// That of the turn.
            id: u64,
            /// One of the turn's `legal`.
            #[ts(type = "unknown")]
            r#move: Value,
        },
    }
}
