//! Calls, by which a player or a bot finds a room that holds a seat for them. Rooms make them, and
//! each node gathers those of all nodes at every tick.

use serde::{Deserialize, Serialize};

use super::Lobby;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Call {
    pub(super) user: i64,
    pub(super) code: String,
    pub(super) game: String,
    pub(super) reason: Reason,
}

/// The most urgent comes first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Reason {
    RunningMatch,
    /// An event or the ladder has made it, or the bot has accepted it before.
    Pairing,
    Challenge {
        from: String,
    },
}

impl Lobby {
    pub(super) fn is_calling(&self, user: i64) -> bool {
        self.calls.borrow().iter().any(|call| call.user == user)
    }
}
