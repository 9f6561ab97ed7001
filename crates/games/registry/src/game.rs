//! What every game offers, with its own types hidden behind JSON.

use asobiba_core::{Frame, SeatEvent, Seed};
use asobiba_netplay::{RoundHost, Violation, timing::Millis};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Error, Outline};

pub trait Game: Sync {
    fn name(&self) -> &'static str;
    /// What a summary's `best_chain` is, for a person, if the game has such a thing.
    fn best_chain_name(&self) -> Option<&'static str> {
        None
    }
    /// Client and server must have the same to play together.
    fn version(&self) -> String;
    /// The solo modes that have a leaderboard.
    fn trials(&self) -> Vec<&'static str> {
        Vec::new()
    }
    /// Each day has a puzzle, whose solves are ranked by the server's clock.
    fn has_daily(&self) -> bool {
        false
    }
    /// The CPUs that take a room's empty seats, those that are wished for first. `None` for a game
    /// that is played one against one.
    fn cpus(&self, _wished: &[u8]) -> Option<Vec<u8>> {
        None
    }

    /// Checks a room's rules, and fills in what is left out. A game without rooms has none of
    /// these four.
    fn rules(&self, _given: &Value) -> Result<Value, Error> {
        Err(Error::Solo)
    }
    /// How many play under those rules.
    fn seats(&self, _rules: &Value) -> Result<usize, Error> {
        Err(Error::Solo)
    }
    /// Like `rules` for one player's options, less what would be unfair online.
    fn seat(&self, _given: &Value) -> Result<Value, Error> {
        Err(Error::Solo)
    }
    fn host(&self, _setup: &RoundSetup, _now: Millis) -> Result<Box<dyn RoundHost>, Error> {
        Err(Error::Solo)
    }
    /// `None` if the host's messages can be shown as they are.
    fn client(&self) -> Option<Box<dyn RoundClient>> {
        None
    }

    /// Reads a record's JSON, and plays it through.
    fn open(&self, body: &str) -> Result<Box<dyn Replay>, Error>;
    /// Reads one that has positions in place of inputs.
    fn open_positions(&self, _body: &str) -> Result<Box<dyn Replay>, Error> {
        Err(Error::NoPositions(self.name()))
    }
}

pub struct RoundSetup<'a> {
    /// Tells it from the room's others.
    pub round: u32,
    pub rules: &'a Value,
    /// By seat: each player's options, and the number of the CPU that sits there.
    pub options: &'a [Value],
    pub cpus: &'a [Option<u8>],
    /// In a turn-based game, what a person has for a move.
    pub turn_ms: Millis,
    pub seed: Seed,
}

/// A `Client` of any frame-stepped game.
pub trait RoundClient {
    fn receive(&mut self, message: &[u8], now: f64) -> Result<(), Violation>;
    fn key(&mut self, key: &str, down: bool, now: f64) -> Result<(), Error>;
    /// An `OnlineScene` at that time, as JSON, or `null` before the first snapshot.
    fn scene(&mut self, now: f64) -> String;
    /// Each seat's `Stats` in the present round, as JSON. They are `null` before the first snapshot.
    fn stats(&self) -> String;
    fn take_message(&mut self) -> Option<Vec<u8>>;
}

/// A record that has been found sound.
pub trait Replay: Send {
    /// The record's JSON in its one proper form, without unknown keys.
    fn body(&self) -> String;
    fn summary(&self) -> Summary;
    fn outline(&self) -> Outline;
    /// A `ReplayScene` after so many frames, as JSON. Only if it `plays` there does it have the
    /// events on the way.
    fn scene(&mut self, frames: Frame, plays: bool) -> String;
    /// How many snapshots its kifu has, or would have. In a game without kifu, the start and one for
    /// each piece or move.
    fn positions(&self) -> usize;
    fn kifu(&self, _names: [String; 2]) -> Result<String, Error> {
        Err(Error::NoKifu)
    }
    fn has_kifu(&self) -> bool {
        false
    }
    /// A seat's position after so many frames, or else its whole round, as the game's players
    /// write it. `None` if the game has no such notation, or the round no such seat.
    fn notation(&mut self, _seat: usize, _frames: Option<Frame>) -> Option<String> {
        None
    }
    /// `None` unless this is a whole run of that trial on that seed.
    fn achievement(&self, _trial: &str, _seed: Seed) -> Option<Achievement> {
        None
    }
    /// `None` unless this solves that day's puzzle.
    fn daily_solve(&self, _day: u32) -> Option<DailySolve> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailySolve {
    /// From 1970-01-01, by UTC.
    pub day: u32,
    pub is_assisted: bool,
}

/// What a trial is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Points(u32),
    Milliseconds(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub winner: Option<usize>,
    pub by_forfeit: bool,
    /// Without them it is a sequence of positions, which no one can check.
    pub has_inputs: bool,
    pub frames: Frame,
    pub seats: Vec<SeatSummary>,
}

impl Summary {
    /// Behind the winner, seats rank by their scores.
    pub fn is_ahead(&self, seat: usize, other: usize) -> bool {
        let standing = |seat| (self.winner == Some(seat), self.seats[seat].score);
        standing(seat) > standing(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatSummary {
    pub score: u32,
    pub best_chain: u32,
}

#[derive(Serialize, TS)]
pub struct ReplayScene<V, E> {
    pub views: Vec<V>,
    pub events: Vec<SeatEvent<E>>,
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("games hold only plain data")
}

pub(crate) fn value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("games hold only plain data")
}
