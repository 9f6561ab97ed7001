//! A record of any game that has been checked, and what can be asked of it.

use asobiba_core::{Frame, SeatEvent, SeatStatus, Seed};
use serde::Serialize;
use ts_rs::TS;

use crate::{Figures, Outline, Participant, Selection};

/// A record that has been checked.
pub trait Replay: Send {
    /// Returns the record's JSON in its canonical form, without unknown keys.
    fn body(&self) -> String;
    /// Returns how the round ended.
    fn summary(&self) -> Summary;
    /// Returns the data for the viewer's scrubber and graph.
    fn outline(&self) -> Outline;
    /// Returns the [`ReplayScene`] after that many frames, as JSON. It has the events since the last
    /// scene only if the viewer `is_playing`, and not seeking.
    fn scene(&mut self, frames: Frame, is_playing: bool) -> String;
    /// Returns how many positions the round has. In most games that is the start, and one for each
    /// piece or move.
    fn positions(&self) -> usize;

    /// Returns the figures of that seat, which must exist.
    fn figures(&self, _seat: usize) -> Figures {
        Figures::default()
    }
    /// Returns the names of the game's own formats in which this record can be written.
    fn formats(&self) -> &'static [&'static str] {
        &[]
    }
    /// Writes the record, or returns `None` if `format` is not one of [`Replay::formats`].
    /// [`Opened::export`](crate::Opened::export) checks the selection before it calls this.
    fn export(&self, _format: &str, _players: &[Participant], _: Selection) -> Option<String> {
        None
    }
    /// In a party round, returns the body of a solo record of that seat's own game, in which the
    /// same garbage arrives. The seat must exist.
    fn excerpt(&self, _seat: usize) -> Option<String> {
        None
    }

    /// Returns the result if this is a whole run of that trial on that seed.
    fn achievement(&self, _trial: &str, _seed: Seed) -> Option<Achievement> {
        None
    }
    /// Returns the milliseconds if this solves the puzzle with that link, without help.
    fn solve_time(&self, _link: &str) -> Option<u32> {
        None
    }

    /// Returns the solve if this solves that day's puzzle.
    fn daily_solve(&self, _day: u32) -> Option<DailySolve> {
        None
    }
}

/// A solve of a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailySolve {
    /// Days since 1970-01-01, in UTC.
    pub day: u32,
    /// Whether the player asked the solver for help.
    pub is_assisted: bool,
    /// How long it took, by the player's own clock.
    pub millis: u32,
}

/// What a run of a trial is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// A score. Higher is better.
    Points(u32),
    /// The time to finish a race. Lower is better.
    Milliseconds(u32),
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The winning seat. There is none in a solo or unfinished round, or if a team of several won.
    pub winner: Option<usize>,
    /// Each seat's place, from 1. A team shares one. It is empty in an unfinished round.
    pub places: Vec<usize>,
    /// Whether the round ended because a seat left.
    pub by_forfeit: bool,
    /// A record without inputs is only a list of positions, which cannot be verified.
    pub has_inputs: bool,
    /// The length of the replay.
    pub frames: Frame,
    /// Each seat's figures.
    pub seats: Vec<SeatSummary>,
}

impl Summary {
    /// Returns whether `seat` has a better place than `other`.
    pub fn is_ahead(&self, seat: usize, other: usize) -> bool {
        self.places.get(seat) < self.places.get(other)
    }
}

/// One seat's figures at the end of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatSummary {
    /// The game that it played, which in a party round is not the record's.
    pub game: &'static str,
    /// Its team, if it had one.
    pub team: Option<u8>,
    /// The final score.
    pub score: u32,
    /// The longest chain or combo, or 0 in a game that has neither.
    pub best_chain: u32,
}

/// What the viewer draws at one frame.
#[derive(Serialize, TS)]
pub struct ReplayScene<V, E> {
    /// Each seat's view.
    pub views: Vec<V>,
    /// Each seat's status, in a party round.
    pub crowd: Vec<SeatStatus>,
    /// What has happened since the last scene.
    pub events: Vec<SeatEvent<E>>,
}
