//! The lobby, rooms, and the text messages of their sockets.

use serde_json::Value;

use crate::Rating;

shapes! {
    pub struct Lobby {
        pub games: Vec<GameActivity>,
        /// Up to 30 listed matches, the most watched first.
        pub live: Vec<RoomState>,
        /// A room in which the asker has a seat: by preference, one with a match running.
        pub own_room: Option<String>,
    }

    pub struct GameActivity {
        pub game: String,
        /// What a socket's `version` must be.
        pub version: String,
        pub trials: Vec<String>,
        /// People.
        pub waiting: usize,
        pub playing: usize,
    }

    pub struct RoomOptions {
        /// The game's own. What is left out takes its default.
        #[serde(default)]
        #[ts(type = "unknown")]
        #[schema(value_type = Object)]
        pub rules: Value,
        /// From 1 to 30.
        pub first_to: u32,
        /// Its matches appear in the lobby.
        #[serde(default)]
        pub is_listed: bool,
    }

    pub struct NewRoom {
        pub game: String,
        pub options: RoomOptions,
    }

    pub struct RoomState {
        pub code: String,
        pub game: String,
        pub options: RoomOptions,
        /// Made by quick match: its options are fixed, and no one else can sit down.
        pub is_quick: bool,
        pub is_rated: bool,
        pub phase: RoomPhase,
        /// The wins that end this match: `firstTo`, or more if scores were kept.
        pub goal: u32,
        /// The two seats.
        pub seats: Vec<Option<RoomSeat>>,
        /// The seat of whoever has been here longest, who chooses the options.
        pub chooser: usize,
        pub watchers: usize,
        /// This match's finished rounds.
        pub rounds: Vec<RoomRound>,
    }

    #[derive(Copy, Eq)]
    pub enum RoomPhase {
        Waiting,
        Playing,
        Over,
    }

    #[derive(Default)]
    pub struct RoomSeat {
        pub name: String,
        pub is_guest: bool,
        pub rating: Option<Rating>,
        /// Once a rated match is stored.
        pub rating_change: Option<i64>,
        pub wins: u32,
        /// What they are ready for.
        pub ready: Option<Scores>,
        pub is_connected: bool,
        /// The seat is free, and still shows who played in it.
        pub has_left: bool,
    }

    /// What a rematch does with the wins so far.
    #[derive(Copy, Eq)]
    pub enum Scores {
        Reset,
        Keep,
    }

    pub struct RoomRound {
        /// Counts all of the room's rounds, from 1.
        pub number: u32,
        pub winner: usize,
        pub by_forfeit: bool,
        /// Its id, once it is stored.
        pub record: Option<String>,
        /// Storing it has failed, and is being tried again.
        pub is_delayed: bool,
    }

    #[derive(Copy, Eq)]
    pub enum Emote {
        Hello,
        GoodLuck,
        Nice,
        Oops,
        GoodGame,
        Thanks,
    }

    #[serde(tag = "type")]
    pub enum ClientMessage {
        /// Takes a free seat if need be. A match begins when both are ready for the same.
        Ready {
            scores: Scores,
            /// The game's options for this player.
            #[serde(default)]
            #[ts(type = "unknown")]
            #[schema(value_type = Object)]
            seat: Value,
        },
        Configure { options: RoomOptions },
        Emote { emote: Emote },
        /// Gives up the seat, and with it a running match.
        Leave,
    }

    #[serde(tag = "type")]
    pub enum ServerMessage {
        /// First, and after each change. `seat` is the receiver's.
        Room { room: Box<RoomState>, seat: Option<usize> },
        Emote { seat: usize, emote: Emote },
        /// In a queue, first.
        Waiting,
        /// In a queue, last.
        Matched { code: String },
        /// The last message, unless the connection just breaks.
        Closed { reason: CloseReason, detail: String },
    }

    #[derive(Copy, Eq)]
    pub enum CloseReason {
        /// The client's version is not the server's.
        Stale,
        NoSuchRoom,
        /// The same player has opened a newer socket.
        Replaced,
        NotLoggedIn,
        Full,
        /// A malformed or illegal message.
        Illegal,
        Flooding,
    }
}
