//! The bots on this node that can be challenged.

use std::{collections::HashMap, sync::Mutex};

use asobiba_api::OnlineBot;
use tokio::sync::watch;

use crate::sync::lock;

/// An agent keeps its entry up to date through the sender, which closes when another replaces it.
#[derive(Default)]
pub(in crate::rooms) struct OnlineBots(Mutex<HashMap<(i64, String), watch::Receiver<OnlineBot>>>);

impl OnlineBots {
    pub(super) fn add(&self, user: i64, entry: &watch::Sender<OnlineBot>) {
        let game = entry.borrow().game.clone();
        lock(&self.0).insert((user, game), entry.subscribe());
    }

    pub(in crate::rooms) fn list(&self) -> Vec<OnlineBot> {
        let mut bots = lock(&self.0);
        bots.retain(|_, entry| entry.has_changed().is_ok());
        bots.values().map(|entry| entry.borrow().clone()).collect()
    }
}
