//! Puts the features together into one server. No other module uses this one.

mod api;
mod cleanup;
mod config;
mod monitoring;
mod router;
mod server;

use std::sync::Arc;

use asobiba_store::Store;

pub use self::{
    config::Config,
    server::{Listener, Server, StartError},
};
use crate::{
    accounts::{Accounts, Sessions},
    admin::Admin,
    events::Events,
    rankings::Rankings,
    records::Records,
    rooms::{Lobby, Rooms},
    saves::Saves,
    settings::Settings,
};

/// The state of each feature.
#[derive(Clone)]
struct Features {
    accounts: Arc<Accounts>,
    events: Arc<Events>,
    admin: Arc<Admin>,
    rankings: Arc<Rankings>,
    records: Arc<Records>,
    rooms: Arc<Rooms>,
    saves: Arc<Saves>,
}

impl Features {
    fn new(config: &Config, store: &Store, settings: Settings, lobby: Arc<Lobby>) -> Self {
        let sessions = Sessions::new(store.clone(), settings.clone(), config.public_url.as_ref());
        // Some connections are kept free, so that pages still load when all sockets are taken.
        let max_sockets = config.max_connections - config.max_connections / 10;
        let can_register = !config.is_registration_closed;
        let rooms =
            Arc::new(Rooms::new(store.clone(), sessions.clone(), lobby.clone(), max_sockets));
        let (clock, timeouts) = (config.clock.clone(), config.timeouts);
        let network_url =
            config.public_url.as_ref().map(ToString::to_string).or(config.lan_url.clone());
        Self {
            admin: Admin::new(
                store.clone(),
                sessions.clone(),
                settings,
                lobby.clone(),
                config.spool_folder.clone(),
            )
            .into(),
            accounts: Accounts::new(store.clone(), sessions.clone(), can_register, network_url)
                .into(),
            rankings: Rankings::new(store.clone(), sessions.clone(), config.clock.clone()).into(),
            records: Records::new(store.clone(), sessions.clone(), config.clock.clone()).into(),
            saves: Saves::new(store.clone(), sessions.clone()).into(),
            events: Events::new(store.clone(), sessions, rooms.clone(), lobby, clock, timeouts)
                .into(),
            rooms,
        }
    }

    fn prune_limits(&self) {
        self.accounts.prune_limits();
        self.events.prune_limits();
        self.admin.prune_limits();
        self.rankings.prune_limits();
        self.records.prune_limits();
        self.rooms.prune_limits();
        self.saves.prune_limits();
    }
}
