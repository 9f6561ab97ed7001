//! Online play: the lobby, quick match, challenges, bots, rooms and their sockets.
//!
//! Each room is a task that owns its state, and never waits for a socket or the database. Each socket
//! is a task too. Bounded queues join it to its room, by way of a link if the room is on another node.

mod archive;
mod bots;
mod calls;
mod capacity;
mod challenges;
mod cpus;
mod directory;
mod fixture;
mod lobby;
mod matchmaker;
mod moderation;
mod node_status;
mod policy;
mod relay;
mod room;
mod routes;
mod socket;
mod socket_request;
mod spec;

use std::sync::Arc;

use asobiba_store::Store;
use axum::extract::FromRef;

pub use self::capacity::RoomLimits;
pub(crate) use self::{
    bots::{Bot, BotGame, Purpose},
    fixture::{Contestant, Fixture, check_options},
    lobby::{Lobby, LobbyConfig},
    routes::routes,
    socket::{Connection, MessageSource},
};
use crate::{
    accounts::Sessions,
    http::{ClientIp, ConnectionLimit, RateLimit},
};

pub(crate) struct Rooms {
    store: Store,
    sessions: Sessions,
    lobby: Arc<Lobby>,
    pub(crate) open_sockets: ConnectionLimit,
    new_sockets: RateLimit<ClientIp>,
    new_rooms_by_ip: RateLimit<ClientIp>,
    new_rooms_by_user: RateLimit<i64>,
}

impl Rooms {
    pub(crate) fn new(
        store: Store,
        sessions: Sessions,
        lobby: Arc<Lobby>,
        max_sockets: usize,
    ) -> Self {
        Self {
            store,
            sessions,
            lobby,
            open_sockets: ConnectionLimit::new(max_sockets),
            new_sockets: RateLimit::new(600, 100),
            new_rooms_by_ip: RateLimit::new(150, 5000),
            new_rooms_by_user: RateLimit::new(10, 60_000),
        }
    }

    pub(crate) fn prune_limits(&self) {
        self.new_sockets.prune();
        self.new_rooms_by_ip.prune();
        self.new_rooms_by_user.prune();
    }
}

impl FromRef<Arc<Rooms>> for Sessions {
    fn from_ref(rooms: &Arc<Rooms>) -> Self {
        rooms.sessions.clone()
    }
}
