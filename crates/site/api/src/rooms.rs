//! The lobby, rooms, and the text messages of their sockets.

use serde_json::Value;

use crate::{ChallengeStatus, MatchEntry, Rating, RecordEntry};

fn one() -> u32 {
    1
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self {
            rules: Value::Null,
            first_to: one(),
            table: None,
            is_listed: false,
            seats: None,
            winner_stays: None,
            is_open: None,
            allows_bots: None,
        }
    }
}

impl Default for SeatHandicap {
    fn default() -> Self {
        Self { speed: 0, attack: 100, colours: None, garbage: 0 }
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
        /// Up to 30 rooms that anyone may join and that have a free seat, the fullest first.
        #[serde(default)]
        pub open: Vec<OpenRoom>,
        /// A room in which the asker has a seat: by preference, one with a match running.
        pub own_room: Option<String>,
        /// The game whose `waiting` counts the asker.
        pub waits_for: Option<String>,
        /// The game whose `playing` counts the asker.
        pub plays: Option<String>,
    }

    pub struct OpenRoom {
        pub code: String,
        pub game: String,
        /// The name of whoever chooses its options.
        pub host: String,
        pub people: usize,
        pub free_seats: usize,
        pub is_playing: bool,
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
        /// The wins that end a real-time match, from 1 to 30.
        #[serde(default = "one")]
        pub first_to: u32,
        /// Only in a game that is played in turns.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub table: Option<TableOptions>,
        /// Its matches appear in the lobby, and its records in the lists.
        #[serde(default)]
        pub is_listed: bool,
        /// In a real-time game, from 2 to 16. The default is 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub seats: Option<usize>,
        /// In a real-time game: two play at a time, and the loser goes to the back of the queue.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub winner_stays: Option<bool>,
        /// The lobby offers its free seats to anyone.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub is_open: Option<bool>,
        /// Bots may sit down. By default they may, unless the room is open.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub allows_bots: Option<bool>,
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
        /// A rematch with `"scores":"reset"` would be rated.
        #[serde(default)]
        pub is_rematch_rated: bool,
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
        /// The id of the running or last match.
        pub r#match: Option<String>,
        /// Who plays the running or last round. It arrives before that round's first binary message.
        pub lineup: Option<Lineup>,
        /// Once the match is over, each seat's place in it, from 1.
        #[serde(default)]
        pub places: Vec<Option<usize>>,
        /// If the winner stays, the taken seats in order. The first two play, or are next.
        #[serde(default)]
        pub queue: Vec<usize>,
        /// The matches in a row that the first in the queue has won.
        #[serde(default)]
        pub streak: u32,
        /// No one new may come in or sit down.
        #[serde(default)]
        pub is_locked: bool,
        /// The event that has arranged its one match. Its options and players are then fixed.
        pub event: Option<RoomEvent>,
        /// In the room of a challenge, unless it has been accepted.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub challenge: Option<ChallengeStatus>,
    }

    pub struct RoomEvent {
        pub code: String,
        pub name: String,
    }

    pub struct Lineup {
        /// It is `party` for any real-time round but two seats of one game without handicaps.
        pub game: String,
        /// For each seat of the round, its seat in the room.
        pub seats: Vec<usize>,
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        /// The toy of the user who sits here.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub avatar: Option<u8>,
        pub rating: Option<Rating>,
        /// Once a rated match is stored.
        pub rating_change: Option<i64>,
        pub wins: u32,
        /// One for each seat beaten in each round.
        pub points: u32,
        /// The level of the CPU that sits here, or at a table its number.
        pub cpu: Option<u8>,
        /// What they are ready for.
        pub ready: Option<Scores>,
        pub is_connected: bool,
        /// The seat is free, and still shows who played in it.
        pub has_left: bool,
        /// The game that this seat plays.
        #[serde(default)]
        pub game: String,
        /// From 0 to 15. A seat without a team plays for itself.
        pub team: Option<u8>,
        #[serde(default)]
        pub handicap: SeatHandicap,
    }

    #[derive(Copy, Eq)]
    #[serde(default, deny_unknown_fields)]
    pub struct SeatHandicap {
        /// How many steps faster the pieces fall, up to 10.
        pub speed: u8,
        /// The strength of the seat's attacks in percent, from 25 to 400.
        pub attack: u16,
        /// In Puyo, from 3 to 5.
        pub colours: Option<u8>,
        /// The rows of garbage at the start, up to 6.
        pub garbage: u8,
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
        /// The first seat of `ranking`.
        pub winner: usize,
        /// The seats from first to last.
        pub ranking: Vec<usize>,
        /// Each seat's place from 1, if it played. A team shares one.
        #[serde(default)]
        pub places: Vec<Option<usize>>,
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
        /// The round's match as it stands now, which may have gone on without the asker.
        #[serde(rename = "match")]
        pub entry: Option<MatchEntry>,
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
            /// The game for this seat. Without it the seat keeps its game, at first the room's.
            #[ts(optional)]
            game: Option<String>,
            /// That game's options for this player.
            #[serde(default, rename = "seatOptions")]
            #[ts(type = "unknown")]
            #[schema(value_type = Object)]
            seat_options: Value,
        },
        /// Takes a free seat if need be, without being ready. It also shows a guest's new name.
        Sit {
            /// As in `ready`.
            #[ts(optional)]
            game: Option<String>,
            #[serde(default, rename = "seatOptions")]
            #[ts(type = "unknown")]
            #[schema(value_type = Object)]
            seat_options: Value,
        },
        Configure { options: RoomOptions },
        /// The room keeps its code and its people, and takes that game's default rules.
        ChangeGame { game: String },
        /// Seats a CPU, or changes the one in that seat.
        SetCpu {
            /// The default is the first free seat.
            #[ts(optional)]
            seat: Option<usize>,
            /// From 1 to 10.
            level: u8,
            /// The default is the room's.
            #[ts(optional)]
            game: Option<String>,
        },
        /// The chooser may set any seat's team, and the others their own.
        SetTeam { seat: usize, team: Option<u8> },
        SetHandicap { seat: usize, handicap: SeatHandicap },
        /// Removes a CPU, or makes a person a spectator.
        ClearSeat { seat: usize },
        /// The chooser sends a person out of the room for good. In a running match they forfeit.
        Remove { seat: usize },
        /// While it is locked, only those who had a seat when it was locked may come in.
        Lock {
            #[serde(rename = "isLocked")]
            is_locked: bool,
        },
        Emote { emote: Emote },
        /// Gives up the seat, and with it a running match. At a table a CPU plays on in it.
        Leave,
    }

    #[serde(tag = "type")]
    pub enum ServerMessage {
        /// First, and after each change. `seat` is the receiver's.
        Room { room: Box<RoomState>, seat: Option<usize> },
        Emote { seat: usize, emote: Emote },
        /// A request changed nothing, or the receiver's readiness or seat was taken back.
        Refused { reason: RoomRefusal, detail: String },
        /// In a queue, first.
        Waiting,
        /// In a queue, last.
        Matched { code: String },
        /// The last message, unless the connection just breaks.
        Closed { reason: CloseReason, detail: String },
    }

    #[derive(Copy, Eq)]
    pub enum RoomRefusal {
        /// No seat is free.
        Full,
        NotChooser,
        /// Quick match or an event made the room, so nothing in it can be chosen.
        Fixed,
        MatchRunning,
        /// There is no such seat, or no one is in it.
        SeatGone,
        SeatTaken,
        BadOption,
        /// The room has more people than the change would leave seats.
        TooManyPeople,
        /// The server runs as many CPUs as it may.
        TooManyCpus,
        NoBots,
        /// The chooser has freed the receiver's seat.
        Removed,
    }

    #[derive(Copy, Eq)]
    pub enum CloseReason {
        /// The room has changed its game, and keeps its seats. Connect with that game's version.
        GameChanged,
        /// The client's version is not the server's.
        Stale,
        NoSuchRoom,
        /// The same player has opened a newer socket.
        Replaced,
        NotLoggedIn,
        Full,
        /// The host has locked the room.
        Locked,
        /// The host has removed the client's player from the room.
        Removed,
        /// A malformed or illegal message.
        Illegal,
        Flooding,
        /// A bot has not answered for too long.
        Stalled,
        /// A room has not given a bot a seat, or has taken it away.
        NoSeat,
        /// The server is stopping, and the room had no round running.
        Restarting,
        /// The server has lost the room. A round that was running does not count.
        Interrupted,
        /// An admin has closed the room. A round that was running does not count.
        ClosedByAdmin,
    }
}
