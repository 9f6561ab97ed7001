//! Tells the database who is online at this node.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use asobiba_store::{PRESENCE_INTERVAL, Result};
use tokio::time::sleep;

use super::Admin;

/// Games need the database more than this does.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(10);

/// What the database has been told, so that it is told only what has changed or is about to lapse.
#[derive(Default)]
struct Noted {
    times: HashMap<i64, Instant>,
    rooms: HashMap<i64, String>,
}

pub(crate) async fn note_presence(admin: Arc<Admin>, interval: Duration) {
    let mut noted = Noted::default();
    loop {
        sleep(interval).await;
        if let Err(error) = noted.update(&admin).await {
            tracing::debug!(%error, "cannot note who is online");
            sleep(PAUSE_AFTER_FAILURE).await;
        }
    }
}

impl Noted {
    async fn update(&mut self, admin: &Admin) -> Result<()> {
        let (rooms, mut users) = (admin.lobby.seated_users(), admin.sessions.take_seen());
        self.times.retain(|_, at| at.elapsed() < PRESENCE_INTERVAL);
        users.extend(rooms.keys());
        users.retain(|id| !self.times.contains_key(id) || self.rooms.get(id) != rooms.get(id));
        let seen = Vec::from_iter(users.iter().map(|id| (*id, rooms.get(id).cloned())));
        let left = self.rooms.iter().filter(|(id, _)| !rooms.contains_key(id));
        let left = Vec::from_iter(left.map(|(id, code)| (*id, code.clone())));
        admin.store.note_seen(&seen).await?;
        admin.store.note_left(&left).await?;
        self.times.extend(users.into_iter().map(|id| (id, Instant::now())));
        self.rooms = rooms;
        Ok(())
    }
}
