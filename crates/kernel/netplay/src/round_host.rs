//! What a room needs from the authority of a round, whatever its game.

use crate::{Violation, timing::Millis};

/// Whom a message is for. One message serves all spectators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Seat(usize),
    Spectators,
}

impl Audience {
    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats).map(Self::Seat).chain([Self::Spectators])
    }

    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectators => None,
        }
    }
}

pub struct RoundResult {
    /// The seats from first to last.
    pub ranking: Vec<usize>,
    pub by_forfeit: bool,
    /// As JSON.
    pub record: String,
}

/// Work that takes too long for a room's own task.
pub type Thinking = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// After each call, send what [`RoundHost::take_messages`] gives.
pub trait RoundHost: Send {
    /// A player has a new socket.
    fn connect(&mut self, seat: usize, now: Millis);
    /// `since` may be before this round began.
    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis);
    /// After a violation, the sender's socket should be closed.
    fn receive(&mut self, seat: usize, message: &[u8], now: Millis) -> Result<(), Violation>;
    /// A player has left for good.
    fn forfeit(&mut self, seat: usize, now: Millis);
    /// Call it at [`RoundHost::wake_at`].
    fn tick(&mut self, now: Millis);
    /// `None` while it has nothing to do by itself.
    fn wake_at(&self) -> Option<Millis>;
    /// The first message for a new spectator.
    fn spectate(&mut self, now: Millis) -> Vec<u8>;
    fn take_messages(&mut self) -> Vec<(Audience, Vec<u8>)>;
    /// Once.
    fn take_result(&mut self) -> Option<RoundResult>;

    /// Run it elsewhere, and hand what it returns to [`RoundHost::conclude`].
    fn take_thinking(&mut self) -> Option<Thinking> {
        None
    }
    fn conclude(&mut self, _thought: &[u8], _now: Millis) {}
    /// How often a client's checksum was not the host's.
    fn desyncs(&self) -> u32 {
        0
    }
}
