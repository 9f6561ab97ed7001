//! What a room needs from the host of a round, whatever its game.

use crate::{Violation, timing::Millis};

/// Whom a message is for. One message serves all spectators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The player in that seat.
    Seat(usize),
    /// Everyone without a seat.
    Spectators,
}

impl Audience {
    /// Returns each of that many seats, and then the spectators.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats).map(Self::Seat).chain([Self::Spectators])
    }

    /// Returns `None` for the spectators.
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectators => None,
        }
    }
}

/// How an online round ended.
pub struct RoundResult {
    /// Each seat's place, from 1.
    pub places: Vec<usize>,
    /// Whether the round ended because a seat left.
    pub by_forfeit: bool,
    /// The round's record, as JSON.
    pub record: String,
}

/// A CPU's search, which takes too long to run in a room's own task. Its argument says when it
/// should stop searching.
pub type Thinking = Box<dyn FnOnce(&(dyn Fn() -> bool + Sync)) -> Vec<u8> + Send>;

/// The authoritative end of an online round. After each call, send what
/// [`RoundHost::take_messages`] returns.
pub trait RoundHost: Send {
    /// Reports that a player has a new socket.
    fn connect(&mut self, seat: usize, now: Millis);
    /// Reports that a player has had no socket `since` that time, which may be before this round
    /// began.
    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis);
    /// Returns since when a player has had no socket or been silent, if the host can tell.
    fn away_since(&self, _seat: usize) -> Option<Millis> {
        None
    }

    /// Handles a player's message. After a violation, close the sender's socket.
    fn receive(&mut self, seat: usize, message: &[u8], now: Millis) -> Result<(), Violation>;
    /// Reports that a player has left for good.
    fn forfeit(&mut self, seat: usize, now: Millis);
    /// Does whatever is due. Call it at the time that [`RoundHost::wake_at`] returns.
    fn tick(&mut self, now: Millis);
    /// Returns when the next tick is due, or `None` while nothing is scheduled.
    fn wake_at(&self) -> Option<Millis>;
    /// Returns the first message for a new spectator.
    fn spectate(&mut self, now: Millis) -> Vec<u8>;
    /// Takes the messages that are waiting to be sent.
    fn take_messages(&mut self) -> Vec<(Audience, Vec<u8>)>;
    /// Takes the result once the round has ended. Later calls return `None`.
    fn take_result(&mut self) -> Option<RoundResult>;

    /// Takes a CPU's search, if one is due. Run it on another thread, and pass its result to
    /// [`RoundHost::conclude`].
    fn take_thinking(&mut self) -> Option<Thinking> {
        None
    }
    /// Plays the move that a CPU's search returned.
    fn conclude(&mut self, _thought: &[u8], _now: Millis) {}
    /// Returns how often a client's checksum differed from the host's.
    fn desyncs(&self) -> u32 {
        0
    }
}
