//! The bots on this node that wait to be called.

use std::{collections::HashMap, sync::Mutex};

use asobiba_api::OnlineBot;
use tokio::sync::watch;

use crate::sync::lock;

/// By the bot and its game.
#[derive(Default)]
pub(in crate::rooms) struct OnlineBots(Mutex<HashMap<(i64, String), Entry>>);

struct Entry {
    /// The agent keeps it up to date. Its sender closes when another agent replaces the entry.
    state: watch::Receiver<OnlineBot>,
    takes_challenges: bool,
}

impl OnlineBots {
    pub(super) fn add(&self, user: i64, state: &watch::Sender<OnlineBot>, takes_challenges: bool) {
        let game = state.borrow().game.clone();
        lock(&self.0).insert((user, game), Entry { state: state.subscribe(), takes_challenges });
    }

    /// Returns those that can be challenged.
    pub(in crate::rooms) fn list(&self) -> Vec<OnlineBot> {
        let mut bots = lock(&self.0);
        bots.retain(|_, entry| entry.state.has_changed().is_ok());
        bots.values()
            .filter(|entry| entry.takes_challenges)
            .map(|entry| entry.state.borrow().clone())
            .collect()
    }
}
