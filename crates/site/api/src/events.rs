//! Events. Times are milliseconds since 1970, in UTC.

use serde_json::Value;

use crate::{Json, TableOptions};

shapes! {
    #[derive(Copy, Eq)]
    pub enum EventFormat {
        RoundRobin,
        Swiss,
        Knockout,
        /// Whoever is free is paired, until time is up.
        Arena,
        /// Everyone plays the same seed or puzzle alone, at the same moment.
        Race,
    }

    pub struct NewEvent {
        /// From 1 to 60 characters.
        pub name: String,
        pub game: String,
        pub format: EventFormat,
        /// Of a Swiss event or a race, from 1 to 20. The default of a Swiss event suits the number
        /// of players, and that of a race is 1.
        #[ts(optional)]
        pub rounds: Option<u32>,
        /// How long an arena lasts (20 by default), or each round of a race at most (5). Up to 240.
        #[ts(optional)]
        pub minutes: Option<u32>,
        /// The game's own. What is left out takes its default. A table's `seats` is the size to aim
        /// for.
        #[serde(default)]
        #[ts(type = "unknown", optional)]
        #[schema(value_type = Object)]
        pub rules: Value,
        /// The wins that end a real-time match. The default is 1.
        #[ts(optional)]
        pub first_to: Option<u32>,
        #[ts(optional)]
        pub table: Option<TableOptions>,
        /// What a race is run on: one of the game's trials, or a size of puzzle.
        #[ts(optional)]
        pub trial: Option<String>,
        /// In a knockout of pairs, the semi-finals' losers play for third place.
        #[serde(default)]
        pub third_place: bool,
        /// The event, its matches and its records appear in the site's lists.
        #[serde(default)]
        pub is_listed: bool,
        /// Bots may join, unless it is a race.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub allows_bots: bool,
    }

    #[derive(Copy, Eq)]
    pub enum EventStatus {
        Waiting,
        Running,
        Finished,
    }

    pub struct EventState {
        #[serde(flatten)]
        pub head: EventHead,
        /// The best first.
        pub standings: Vec<EventStanding>,
        /// The oldest first.
        pub pairings: Vec<EventPairing>,
    }

    pub struct EventHead {
        pub code: String,
        /// With the defaults filled in. `rounds` is the number that is expected, if it is known.
        #[serde(flatten)]
        pub settings: NewEvent,
        /// The organiser's name.
        pub organiser: String,
        pub created_at: i64,
        pub status: EventStatus,
        /// The latest round that has been paired. In an arena it is 1.
        pub round: u32,
        /// Since when no match begins and an arena's clock stands still.
        pub paused_at: Option<i64>,
        /// It has paused itself, because too few players turned up.
        pub is_deserted: bool,
        /// No one else can join.
        pub is_locked: bool,
        /// It is not locked, full or too far along for another player.
        pub is_joinable: bool,
        /// When an arena, or the running round of a race, ends.
        pub ends_at: Option<i64>,
        /// A race is ranked by time, and not by points.
        pub is_timed: bool,
    }

    #[derive(Copy, Eq)]
    pub enum Presence {
        Active,
        /// They missed a match, and are not paired until they join again.
        Away,
        Withdrawn,
        /// The organiser has removed them, and they cannot join again.
        Removed,
    }

    pub struct EventStanding {
        /// The player's number in this event.
        pub player: usize,
        pub name: String,
        /// A CPU's level, or at a table its number.
        pub cpu: Option<u8>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        /// The player's toy.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub avatar: Option<u8>,
        pub presence: Presence,
        /// From 1. Players who are level share one.
        pub place: usize,
        /// From 1, once the event has started.
        pub seed: Option<usize>,
        /// One for a win or a Swiss bye. At a table, one for each seat beaten. In a race, one for
        /// finishing and one for each player beaten.
        pub points: u32,
        /// Buchholz in a Swiss event, and Sonneborn-Berger in a round robin.
        pub tiebreak: u32,
        pub wins: u32,
        pub played: u32,
        /// In a race: their best points or milliseconds.
        pub best: Option<u32>,
        /// They have lost in a knockout.
        pub is_out: bool,
    }

    /// How a pairing was decided.
    #[derive(Copy, Eq)]
    pub enum Decision {
        Played,
        Bye,
        /// Too few of its players turned up.
        Walkover,
        Organiser,
        /// A knockout was ended before it had a result.
        Unplayed,
    }

    /// A match, a table, a round of a race, or a bye. Its lists all have an entry for each player.
    pub struct EventPairing {
        pub id: u32,
        pub round: u32,
        /// Its position in its round, from 0. In a bracket it counts from the top.
        pub slot: usize,
        /// A table's CPUs fill those that its players leave empty.
        pub seats: usize,
        /// Their names. That of someone who was removed is empty.
        pub players: Vec<String>,
        /// Their numbers in the event.
        pub numbers: Vec<usize>,
        /// The index of the best placed of `players`, once there is one.
        pub winner: Option<usize>,
        /// It is `null` until there is a result.
        pub decision: Option<Decision>,
        /// From 1. Someone who was absent, or did not finish a race, has none.
        pub places: Vec<Option<usize>>,
        /// The rounds won or a table's points so far, or a race's points or milliseconds.
        pub scores: Vec<Option<u32>>,
        /// The indexes of the players who take no further part in it.
        pub done: Vec<usize>,
        /// Where it is played. A player's seat is their index.
        pub room: Option<String>,
        /// The id of its match, once a round is stored.
        #[serde(rename = "match")]
        pub match_id: Option<String>,
        /// The ids of a race's records, once it is over.
        pub records: Vec<Option<String>>,
        /// When the players are called. A match begins as soon as they are all ready.
        pub starts_at: i64,
        pub has_begun: bool,
        pub is_for_third_place: bool,
    }

    /// What the asker is in an event.
    pub struct EventRole {
        /// Their number, if they have joined.
        pub player: Option<usize>,
        pub is_removed: bool,
        pub is_organiser: bool,
        /// The server's clock.
        pub now: i64,
        /// It grows with each change to the event.
        pub revision: i64,
    }

    pub struct EventView {
        #[serde(flatten)]
        pub state: EventState,
        #[serde(flatten)]
        pub role: EventRole,
    }

    /// A message of an event's socket. The first has everything, and each later one what has changed.
    pub struct EventUpdate {
        /// It replaces all that was sent before. A client that falls behind gets another such message.
        pub is_whole: bool,
        pub revision: i64,
        pub head: EventHead,
        /// These replace the standings of the same `player`.
        pub standings: Vec<EventStanding>,
        /// These replace the pairings of the same `id`.
        pub pairings: Vec<EventPairing>,
        pub gone_players: Vec<usize>,
        pub gone_pairings: Vec<u32>,
    }

    #[derive(Default)]
    pub struct EventChange {
        #[ts(optional)]
        pub is_paused: Option<bool>,
        #[ts(optional)]
        pub is_locked: Option<bool>,
    }

    pub struct NewCpu {
        /// From 1 to 10. At a table it is the CPU's number.
        pub level: u8,
    }

    pub struct PresenceChange {
        pub presence: Presence,
    }

    pub struct Handover {
        /// Whoever sends it back takes the player's place. It works once.
        pub key: String,
    }

    /// A result that the organiser sets. With none of these, the pairing is played again.
    #[serde(deny_unknown_fields)]
    pub struct PairingResult {
        /// An index of its `players`. The others come last.
        #[ts(optional)]
        pub winner: Option<usize>,
        /// For each player a place from 1, or `null` for someone absent.
        #[ts(optional)]
        pub places: Option<Vec<Option<usize>>>,
        /// In a race: each player's points or milliseconds. It ends a running round, in which a
        /// `null` keeps any run that has just arrived.
        #[ts(optional)]
        pub scores: Option<Vec<Option<u32>>>,
    }

    pub struct RaceDeal {
/// A seed of 64 hexadecimal digits, or a puzzle's link.
        pub deal: String,
    }

    pub struct RaceRun {
        /// A record's JSON. Without one, the player gives up.
        #[ts(type = "unknown")]
        #[schema(value_type = Object)]
        pub record: Option<Json>,
        /// The milliseconds between the end of the run and this request. They do not count.
        #[serde(default)]
        pub waited_millis: u32,
    }

    pub struct EventList {
        /// Up to 50 that the asker organises or has joined, the latest first.
        pub own: Vec<EventSummary>,
        /// Up to 50 listed ones, the latest first.
        pub listed: Vec<EventSummary>,
    }

    pub struct EventSummary {
        pub code: String,
        pub name: String,
        pub game: String,
        pub format: EventFormat,
        pub status: EventStatus,
        pub players: i64,
        pub created_at: i64,
    }
}
