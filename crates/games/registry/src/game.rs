//! A game's entry in the list: its facts and its capabilities.

use std::ops::RangeInclusive;

use asobiba_netplay::PROTOCOL_VERSION;

use crate::{Document, Error, LinkKind, Replay, Rooms, RoundClient, format::Format};

/// Parses a record's JSON, and checks it.
pub(crate) type Open = fn(body: &str) -> Result<Box<dyn Replay>, Error>;

/// One game, with its own types hidden behind JSON.
pub struct Game {
    /// The facts about it.
    pub info: GameInfo,
    /// Its online rooms, or `None` if it is played alone.
    pub rooms: Option<Rooms>,
    /// Creates the client of an online round. It is `None` if a page can show the host's messages
    /// as they are.
    pub client: Option<fn() -> Box<dyn RoundClient>>,
    pub(crate) open: Open,
    /// The formats other than JSON in which its records can be written.
    pub(crate) formats: &'static [Format],
    pub(crate) importer: Option<Importer>,
    pub(crate) links: &'static [LinkKind],
}

impl Game {
    /// Returns the game's rooms, or [`Error::Solo`] if it has none.
    pub fn require_rooms(&self) -> Result<Rooms, Error> {
        self.rooms.ok_or(Error::Solo)
    }
}

/// The plain facts about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInfo {
    /// Identifies the game in records, routes and the database.
    pub name: &'static str,
    /// How play advances.
    pub kind: GameKind,
    /// How many seats a round may have.
    pub players: RangeInclusive<usize>,
    /// The newest version of its rules, under which new rounds are played.
    pub rules_version: u16,
    /// The names of the solo modes that have a leaderboard.
    pub trials: &'static [&'static str],
    /// Whether each day has a puzzle, whose solves are ranked by the server's clock.
    pub has_daily: bool,
    /// How often the layout of the game's own part of a snapshot has changed. This adds to the
    /// protocol's version.
    pub snapshot_changes: u16,
    /// What to call [`SeatSummary::best_chain`](crate::SeatSummary::best_chain), if the game has
    /// such a figure.
    pub best_chain_name: Option<&'static str>,
}

impl GameInfo {
    /// Returns the version that a client and a server must share to play together.
    pub fn version(&self) -> String {
        match self.kind {
            GameKind::RealTime | GameKind::TurnBased => {
                format!("{}.{}", PROTOCOL_VERSION + self.snapshot_changes, self.rules_version)
            }
            GameKind::Puzzle => self.rules_version.to_string(),
        }
    }
}

/// How play advances in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Frame by frame, as a [`FrameGame`](asobiba_core::FrameGame).
    RealTime,
    /// Move by move, as a [`TurnGame`](asobiba_core::TurnGame). CPUs fill a room's empty seats.
    TurnBased,
    /// At one player's own pace, with no network protocol.
    Puzzle,
}

/// Reads another program's text files, which hold a round's positions and not its inputs.
pub(crate) struct Importer {
    /// Returns whether a file that begins with this line is of this kind.
    pub(crate) is_header: fn(first_line: &str) -> bool,
    /// Converts a file to a document whose body has the key `positions`.
    pub(crate) parse: fn(text: &str) -> Result<Document, Error>,
    /// Opens such a body.
    pub(crate) open: Open,
}
