//! What all requests share.

use std::{path::PathBuf, sync::Arc, time::Duration};

use asobiba_store::Store;

use crate::{
    Files, Proxies, PublicUrl, limits::Limits, live::Lobby, occupancy::Occupancy,
    operations::Probe, transfers::Transfers,
};

pub struct Config {
    pub files: Files,
    pub public_url: Option<PublicUrl>,
    pub proxies: Proxies,
    /// No one can register. Guests and existing accounts still play.
    pub is_registration_closed: bool,
    /// Without it, their records are kept for ever.
    pub guest_record_days: Option<u32>,
    /// The bus to the other nodes: one address, or several with commas between.
    pub nats: Option<String>,
    /// Where `/metrics` is served, if anywhere.
    pub metrics_address: Option<String>,
    /// Where finished rounds wait for the database. Without it, they wait in memory alone.
    pub spool_folder: Option<PathBuf>,
    pub max_rooms: usize,
    pub max_connections: usize,
    /// How long running rounds may take to finish, once the server is told to stop.
    pub drain_time: Duration,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            files: |_| None,
            public_url: None,
            proxies: Proxies::default(),
            is_registration_closed: false,
            guest_record_days: None,
            nats: None,
            metrics_address: None,
            spool_folder: None,
            max_rooms: crate::limits::usual_max_rooms(),
            max_connections: 1000,
            drain_time: Duration::ZERO,
        }
    }
}

pub(crate) struct Shared {
    pub(crate) config: Config,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) connections: Occupancy,
    pub(crate) sockets: Occupancy,
    pub(crate) transfers: Transfers,
    pub(crate) probe: Probe,
    pub(crate) lobby: Arc<Lobby>,
}

pub(crate) type App = Arc<Shared>;

impl Shared {
    pub(crate) fn new(config: Config, store: Store, lobby: Arc<Lobby>) -> App {
        let most = config.max_connections;
        // Pages still load while the sockets are all taken, and can say so.
        let (connections, sockets) = (Occupancy::new(most), Occupancy::new(most - most / 10));
        let (limits, transfers, probe) = (Limits::new(), Transfers::new(), Probe::default());
        Arc::new(Self { config, store, limits, connections, sockets, transfers, probe, lobby })
    }

    /// The path under which the site is served: empty, or with a leading slash.
    pub(crate) fn prefix(&self) -> &str {
        self.config.public_url.as_ref().map_or("", PublicUrl::prefix)
    }
}
