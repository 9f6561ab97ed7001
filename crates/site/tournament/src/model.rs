//! An event's state. It is stored as JSON, so a field is never renamed, and a new one has a default.

use asobiba_api::{Decision, EventFormat, EventStatus, Presence};
use serde::{Deserialize, Serialize};

use crate::Refusal;

const MINUTE: i64 = 60_000;

/// What the organiser has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub format: EventFormat,
    /// Of a Swiss event or a race. `None` is replaced when the event starts.
    pub rounds: Option<u32>,
    /// The length of an arena, or of one round of a race.
    pub minutes: u32,
    /// The size of table to aim for. It is `None` in a game for two.
    pub table_size: Option<usize>,
    pub has_third_place: bool,
    /// A race is won by the lowest score, which is a time.
    pub is_timed: bool,
}

impl Plan {
    /// Returns the defaults of that format, for a game for two.
    pub fn of(format: EventFormat) -> Self {
        let minutes = if format == EventFormat::Race { 5 } else { 20 };
        Self {
            format,
            rounds: None,
            minutes,
            table_size: None,
            has_third_place: false,
            is_timed: false,
        }
    }

    pub(crate) fn duration(&self) -> i64 {
        i64::from(self.minutes) * MINUTE
    }
}

/// What a change needs to know of the world. Times are in milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub now: i64,
    /// How long after a pairing is made its players are called.
    pub rest: i64,
    /// How long they then have to turn up.
    pub arrival: i64,
    /// The server has only just started, so runs that ended while it was down may still arrive.
    pub is_catching_up: bool,
    /// The pairs of entrants of whom one has blocked the other.
    pub blocks: Vec<(usize, usize)>,
}

/// A player in an event, who is known by their index among its entrants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub cpu: Option<u8>,
    /// The rating by which they are seeded.
    pub rating: i64,
    pub presence: Presence,
    /// When they last became free to be paired.
    pub free_at: i64,
}

impl Entrant {
    pub fn person(rating: i64) -> Self {
        Self { cpu: None, rating, presence: Presence::Active, free_at: 0 }
    }

    /// The middle levels are seeded beside a player who has no rating yet.
    pub fn cpu(level: u8) -> Self {
        Self { cpu: Some(level), ..Self::person(950 + 100 * i64::from(level)) }
    }

    pub fn is_active(&self) -> bool {
        self.presence == Presence::Active
    }
}

/// One player's part in a round of a race.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub has_started: bool,
    /// Points or milliseconds.
    pub score: Option<u32>,
    /// The id of its record.
    pub record: Option<String>,
}

/// A match, a table, a round of a race, or a bye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub id: u32,
    pub round: u32,
    pub players: Vec<usize>,
    /// CPUs fill a table up to this, so that all tables of a round are worth the same points.
    pub seats: usize,
    /// The entrants among `players` who are not, or no longer, expected.
    pub absent: Vec<usize>,
    pub starts_at: i64,
    pub has_begun: bool,
    pub is_for_third_place: bool,
    /// How and when it was decided.
    pub decided: Option<(Decision, i64)>,
    /// By player, among all of its seats. It is empty until there is a result.
    pub places: Vec<Option<usize>>,
    /// By player, the wins or a table's points so far. It is empty until a round has been stored.
    pub scores: Vec<u32>,
    /// By player, in a race.
    pub runs: Vec<Run>,
    /// The caller names the room. This is cleared whenever the room's players must change.
    pub room: Option<String>,
    /// The caller names the match, or gives a race's deal. This is cleared when it is played again.
    pub key: Option<String>,
}

impl Pairing {
    pub fn is_open(&self) -> bool {
        self.decided.is_none()
    }

    pub fn decision(&self) -> Option<Decision> {
        Some(self.decided?.0)
    }

    /// Returns the index of the best placed player.
    pub fn winner(&self) -> Option<usize> {
        (0..self.places.len())
            .filter(|&at| self.places[at].is_some())
            .min_by_key(|&at| self.places[at])
    }

    /// Returns whether anything has happened in it that pairing the round again would lose.
    pub(crate) fn is_underway(&self) -> bool {
        self.has_begun || matches!(self.decision(), Some(Decision::Played | Decision::Organiser))
    }

    pub(crate) fn decide(&mut self, decision: Decision, places: Vec<Option<usize>>, now: i64) {
        (self.decided, self.places) = (Some((decision, now)), places);
    }
}

/// The whole state of an event, without any names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub plan: Plan,
    pub status: EventStatus,
    pub entrants: Vec<Entrant>,
    /// The entrants from the top seed down, and then the late arrivals.
    pub seeds: Vec<usize>,
    /// How many were seeded at the start.
    pub starters: usize,
    /// In order of their rounds.
    pub pairings: Vec<Pairing>,
    pub paused_at: Option<i64>,
    /// It has paused itself, because too few players turned up.
    pub is_deserted: bool,
    pub is_locked: bool,
    /// When an arena stops pairing.
    pub ends_at: Option<i64>,
    pub(crate) last_id: u32,
}

impl Tournament {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            status: EventStatus::Waiting,
            entrants: Vec::new(),
            seeds: Vec::new(),
            starters: 0,
            pairings: Vec::new(),
            paused_at: None,
            is_deserted: false,
            is_locked: false,
            ends_at: None,
            last_id: 0,
        }
    }

    /// Returns the latest round that has been paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn open_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.is_open())
    }

    pub fn pairing(&self, id: u32) -> Result<&Pairing, Refusal> {
        self.pairings.iter().find(|pairing| pairing.id == id).ok_or(Refusal::NotFound("pairing"))
    }

    pub fn pairing_mut(&mut self, id: u32) -> Result<&mut Pairing, Refusal> {
        let pairing = self.pairings.iter_mut().find(|pairing| pairing.id == id);
        pairing.ok_or(Refusal::NotFound("pairing"))
    }

    pub(crate) fn pairings_of(&self, round: u32) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    /// Returns the entrants who may be paired, from the top seed down.
    pub(crate) fn active(&self) -> Vec<usize> {
        Vec::from_iter(self.seeds.iter().copied().filter(|&one| self.entrants[one].is_active()))
    }
}
