//! The status that each node sends to the others with its heartbeat.

use std::{cmp::Reverse, collections::HashMap};

use asobiba_api::{GameActivity, OnlineBot, OpenRoom, RoomState};
use serde::{Deserialize, Serialize};

use super::calls::Call;

pub(super) const MAX_LIVE_ROOMS: usize = 30;

#[derive(Serialize, Deserialize)]
pub(crate) struct NodeStatus {
    pub(crate) rooms: usize,
    /// How many more rooms the node would accept.
    pub(super) vacancies: usize,
    pub(crate) games: Vec<GameActivity>,
    /// The listed matches that are running, the most watched first.
    pub(super) live: Vec<RoomState>,
    /// The rooms that anyone may join, the fullest first.
    #[serde(default)]
    pub(super) open: Vec<OpenRoom>,
    #[serde(default)]
    pub(super) calls: Vec<Call>,
    #[serde(default)]
    pub(super) bots: Vec<OnlineBot>,
    /// The people in quick match's queues, each with their game.
    #[serde(default)]
    pub(super) waiting: HashMap<i64, String>,
}

impl NodeStatus {
    /// Adds another node's players, bots, matches and open rooms.
    pub(super) fn merge(mut self, other: Self) -> Self {
        for theirs in other.games {
            if let Some(ours) = self.games.iter_mut().find(|ours| ours.game == theirs.game) {
                ours.playing += theirs.playing;
                ours.waiting += theirs.waiting;
            }
        }
        self.bots.extend(other.bots);
        self.waiting.extend(other.waiting);
        self.live.extend(other.live);
        self.live.sort_by_cached_key(|room| (Reverse(room.watchers), room.code.clone()));
        self.live.truncate(MAX_LIVE_ROOMS);
        self.open.extend(other.open);
        self.open.sort_by_cached_key(|room| (Reverse(room.people), room.code.clone()));
        self.open.truncate(MAX_LIVE_ROOMS);
        self
    }
}
