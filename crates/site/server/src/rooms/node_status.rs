//! What a node tells the others of itself, and what the lobby makes of all of them.

use std::cmp::Reverse;

use asobiba_api::{GameActivity, RoomState};
use serde::{Deserialize, Serialize};

pub(super) const LIVE_SHOWN: usize = 30;

#[derive(Serialize, Deserialize)]
pub(crate) struct Census {
    pub(crate) rooms: usize,
    /// How many more rooms it would take.
    pub(super) vacancies: usize,
    pub(crate) games: Vec<GameActivity>,
    /// The most watched first.
    pub(super) live: Vec<RoomState>,
}

impl Census {
    /// Adds another node's players and matches.
    pub(super) fn merge(mut self, other: Self) -> Self {
        for theirs in other.games {
            if let Some(ours) = self.games.iter_mut().find(|ours| ours.game == theirs.game) {
                ours.playing += theirs.playing;
                ours.waiting += theirs.waiting;
            }
        }
        self.live.extend(other.live);
        self.live.sort_by_cached_key(|room| (Reverse(room.watchers), room.code.clone()));
        self.live.truncate(LIVE_SHOWN);
        self
    }
}
