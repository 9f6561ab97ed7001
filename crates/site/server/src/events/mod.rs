//! Events: tournaments and races that run themselves.
//!
//! The database holds each event, and any node may change it. Nothing else about an event has to
//! survive: each node's `driver` keeps opening the rooms that the stored pairings name, and reads the
//! results from the stored rounds.

mod cache;
mod changes;
mod driver;
mod feed;
mod fixtures;
mod organiser;
mod players;
mod race;
mod routes;
mod settings;
mod spreadsheet;
mod view;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Instant,
};

use asobiba_store::Store;
use axum::extract::FromRef;

use self::cache::Slot;
pub(crate) use self::{driver::drive, routes::routes};
use crate::{
    accounts::Sessions,
    clock::Clock,
    http::{ClientIp, RateLimit},
    rooms::{Lobby, Rooms},
    timeouts::Timeouts,
};

pub(crate) struct Events {
    store: Store,
    sessions: Sessions,
    rooms: Arc<Rooms>,
    lobby: Arc<Lobby>,
    clock: Clock,
    timeouts: Timeouts,
    started: Instant,
    /// The events that are in use on this node, by code.
    slots: Mutex<HashMap<String, Arc<Slot>>>,
    reads: RateLimit<ClientIp>,
    new_events: RateLimit<i64>,
    /// Limits what each player sends: joining, withdrawing and runs.
    by_player: RateLimit<i64>,
    by_organiser: RateLimit<i64>,
}

impl Events {
    pub(crate) fn new(
        store: Store,
        sessions: Sessions,
        rooms: Arc<Rooms>,
        lobby: Arc<Lobby>,
        clock: Clock,
        timeouts: Timeouts,
    ) -> Self {
        Self {
            store,
            sessions,
            rooms,
            lobby,
            clock,
            timeouts,
            started: Instant::now(),
            slots: Mutex::default(),
            reads: RateLimit::new(5000, 10),
            new_events: RateLimit::new(60, 30_000),
            by_player: RateLimit::new(100, 1000),
            by_organiser: RateLimit::new(5000, 50),
        }
    }

    pub(crate) fn prune_limits(&self) {
        self.reads.prune();
        self.new_events.prune();
        self.by_player.prune();
        self.by_organiser.prune();
    }
}

impl FromRef<Arc<Events>> for Sessions {
    fn from_ref(events: &Arc<Events>) -> Self {
        events.sessions.clone()
    }
}
