//! The lobby, rooms, and the text messages of their sockets.

use serde_json::Value;

use crate::{Rating, RecordEntry};

fn one() -> u32 {
    1
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self { rules: Value::Null, first_to: one(), table: None, is_listed: false }
    }
}

impl Default for TableOptions {
    fn default() -> Self {
        Self { games: 1, turn_seconds: 30, cpus: Vec::new() }
    }
}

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
        /// The wins that end a match of one against one, from 1 to 30.
        #[serde(default = "one")]
        pub first_to: u32,
        /// Only in a game for more than two.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub table: Option<TableOptions>,
        /// Its matches appear in the lobby, and its records in the lists.
        #[serde(default)]
        pub is_listed: bool,
    }

    #[serde(default)]
    pub struct TableOptions {
        /// In a series, from 1 to 30.
        pub games: u32,
        /// From 5 to 300.
        pub turn_seconds: u32,
        /// By number, in the order in which they take empty seats. The rest follow.
        pub cpus: Vec<u8>,
    }

    pub struct NewRoom {
        pub game: String,
        #[serde(default)]
        pub options: RoomOptions,
    }

    pub struct RoomState {
        pub code: String,
        pub game: String,
        pub options: RoomOptions,
        /// Made by quick match: its options are fixed, and no one else can sit down.
        pub is_quick: bool,
        pub is_rated: bool,
        /// This match was rated, until a fault of the site kept a player away.
        #[serde(default)]
        pub is_rating_waived: bool,
        pub phase: RoomPhase,
        /// The wins that end this match: `firstTo`, or more if scores were kept. At a table, its games.
        pub goal: u32,
        /// CPUs take a table's empty ones as it begins.
        pub seats: Vec<Option<RoomSeat>>,
        /// The seat of whoever chooses the options: the one who opened the room, until they leave.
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
        /// One for each seat beaten in each round.
        pub points: u32,
        /// The number of the CPU that sits here.
        pub cpu: Option<u8>,
        /// What they are ready for.
        pub ready: Option<Scores>,
        pub is_connected: bool,
        /// The seat is free, and still shows who played in it.
        pub has_left: bool,
    }

    /// What a rematch does with the wins so far.
    #[derive(Copy, Default, Eq)]
    pub enum Scores {
        #[default]
        Reset,
        Keep,
    }

    pub struct RoomRound {
        /// Counts all of the room's rounds, from 1.
        pub number: u32,
        pub winner: usize,
        /// The seats from first to last.
        pub ranking: Vec<usize>,
        pub by_forfeit: bool,
        /// Its id, once it is stored.
        pub record: Option<String>,
        /// Storing it has failed, and is being tried again.
        pub is_delayed: bool,
    }

    pub struct RoomOutcome {
        pub record: RecordEntry,
        /// The asker's.
        pub seat: usize,
        /// If the round ended a rated match.
        pub rating_change: Option<i64>,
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
        /// Takes a free seat if need be. A match begins when all its people are ready for the same.
        Ready {
            #[serde(default)]
            scores: Scores,
            /// The game's options for this player.
            #[serde(default, rename = "seatOptions")]
            #[ts(type = "unknown")]
            #[schema(value_type = Object)]
            seat_options: Value,
        },
        Configure { options: RoomOptions },
        Emote { emote: Emote },
        /// Gives up the seat, and with it a running match. At a table a CPU plays on in it.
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
        /// The server is stopping, and the room had no round running.
        Restarting,
        /// The server has lost the room. A round that was running does not count.
        Interrupted,
    }
}
