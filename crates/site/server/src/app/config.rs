//! The server's configuration.

use std::{path::PathBuf, sync::Arc, time::Duration};

use crate::{
    clock::Clock,
    http::{Files, PublicUrl, TrustedProxies},
    rooms::RoomLimits,
    timeouts::Timeouts,
};

/// The maximum only bounds the memory of rooms that are too quiet to cause load.
const ROOMS_PER_CORE: RoomLimits = RoomLimits { assured: 250, step: 250, max: 5000 };
const DEFAULT_CPUS_PER_CORE: usize = 32;

/// Everything that a host can set.
pub struct Config {
    pub files: Files,
    pub public_url: Option<PublicUrl>,
    /// The likeliest address of the server on its local network, if it listens there.
    pub lan_url: Option<String>,
    pub proxies: TrustedProxies,
    /// Refuses new accounts. Guests and existing accounts can still play.
    pub is_registration_closed: bool,
    /// The days after which guests' records are deleted. `None` keeps them for ever.
    pub guest_record_days: Option<u32>,
    /// The NATS servers that connect the nodes, with commas between their addresses.
    pub nats: Option<String>,
    /// Where `/metrics` is served, if anywhere.
    pub metrics_address: Option<String>,
    /// The folder in which finished rounds wait for the database. `None` keeps them in memory only.
    pub spool_folder: Option<PathBuf>,
    pub rooms: RoomLimits,
    /// How many CPUs may play real-time matches at once.
    pub max_cpus: usize,
    pub max_connections: usize,
    /// How long running rounds may take to finish, once the server is told to stop.
    pub drain_time: Duration,
    pub timeouts: Timeouts,
    pub clock: Clock,
}

impl Default for Config {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let RoomLimits { assured, step, max } = ROOMS_PER_CORE;
        Self {
            files: |_| None,
            public_url: None,
            lan_url: None,
            proxies: TrustedProxies::default(),
            is_registration_closed: false,
            guest_record_days: None,
            nats: None,
            metrics_address: None,
            spool_folder: None,
            rooms: RoomLimits { assured: assured * cores, step: step * cores, max: max * cores },
            max_cpus: DEFAULT_CPUS_PER_CORE * cores,
            max_connections: 1000,
            drain_time: Duration::ZERO,
            timeouts: Timeouts::default(),
            clock: Arc::new(asobiba_store::now),
        }
    }
}

impl Config {
    /// Returns the path under which the site is served. It is empty or has a leading slash.
    pub(super) fn prefix(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::prefix)
    }
}
