//! Binding a port, starting the server, and stopping it gracefully.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use asobiba_store::Store;
use tokio::{
    net::TcpListener,
    sync::mpsc,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{Config, Features, cleanup, monitoring::Metrics, router::router};
use crate::{
    admin,
    cluster::{Cluster, JoinError},
    events,
    http::{ConnectionLimit, HttpServer},
    rooms::{Lobby, LobbyConfig},
    settings::Settings,
};

const STORE_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
/// The time that sockets get to send their closing messages.
const FLUSH_TIME: Duration = Duration::from_millis(300);

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("{1} is already in use: stop what listens there, or choose another port with {0}")]
    Taken(&'static str, String),
    #[error(
        "cannot listen on {1:?} ({2}): {0} takes an address and a port, such as 127.0.0.1:8080"
    )]
    Listen(&'static str, String, io::Error),
    #[error("nodes share their data, so --nats needs --database postgres://…")]
    NothingShared,
    #[error("cannot connect to the server at --nats: {0}")]
    Bus(String),
    #[error("cannot use the database: {0}")]
    Store(#[from] asobiba_store::Error),
}

impl From<JoinError> for StartError {
    fn from(error: JoinError) -> Self {
        match error {
            JoinError::NothingShared => Self::NothingShared,
            JoinError::Bus(cause) => Self::Bus(cause),
            JoinError::Store(cause) => Self::Store(cause),
        }
    }
}

/// A bound port. It is bound before anything else starts, because binding fails most often.
pub struct Listener {
    socket: TcpListener,
    pub address: SocketAddr,
}

impl Listener {
    pub async fn bind(address: &str) -> Result<Self, StartError> {
        Self::bind_for_flag("--listen", address).await
    }

    /// Returns the URL at which a browser on this machine reaches the port.
    pub fn local_url(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => {
                format!("http://localhost:{}/", address.port())
            }
            address => format!("http://{address}/"),
        }
    }

    async fn bind_for_flag(flag: &'static str, address: &str) -> Result<Self, StartError> {
        let explain = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::Taken(flag, address.into()),
            _ => StartError::Listen(flag, address.into(), error),
        };
        let socket = TcpListener::bind(address).await.map_err(explain)?;
        Ok(Self { address: socket.local_addr().map_err(explain)?, socket })
    }
}

/// A running server. Dropping it stops it at once.
pub struct Server {
    store: Store,
    lobby: Arc<Lobby>,
    sockets: ConnectionLimit,
    drain_time: Duration,
    metrics_url: Option<String>,
    tasks: JoinSet<()>,
}

impl Server {
    pub async fn start(
        listener: Listener,
        config: Config,
        store: Store,
    ) -> Result<Self, StartError> {
        let mut tasks = JoinSet::new();
        let lobby = start_lobby(&config, &store, &mut tasks).await?;
        let log_position = store.log_position().await?;
        let settings = Settings::load(store.clone()).await?;
        let features = Features::new(&config, &store, settings, lobby.clone());
        let tick = Duration::from_millis(config.timeouts.tick);
        tasks.spawn(admin::follow_log(features.admin.clone(), log_position, tick));
        tasks.spawn(admin::note_presence(features.admin.clone(), tick));
        let connections = ConnectionLimit::new(config.max_connections);
        let sockets = features.rooms.open_sockets.clone();
        let mut metrics_url = None;
        if let Some(address) = &config.metrics_address {
            let listener = Listener::bind_for_flag("--metrics-listen", address).await?;
            metrics_url = Some(format!("{}metrics", listener.local_url()));
            let metrics = Metrics {
                lobby: lobby.clone(),
                connections: connections.clone(),
                sockets: sockets.clone(),
                max_rooms: config.rooms.max,
            };
            tasks.spawn(metrics.serve(listener.socket));
        }
        let http = HttpServer {
            router: router(&config, &features, &store, &lobby),
            connections,
            proxies: config.proxies,
            outages: store.outages().clone(),
            request_timeout: Duration::from_millis(config.timeouts.request),
        };
        tasks.spawn(http.serve(listener.socket));
        tasks.spawn(events::drive(features.events.clone()));
        tasks.spawn(cleanup::prune_limits(features));
        tasks.spawn(cleanup::replay_older_records(store.clone()));
        tasks.spawn(cleanup::delete_expired(store.clone(), config.guest_record_days));
        Ok(Self { store, lobby, sockets, drain_time: config.drain_time, metrics_url, tasks })
    }

    pub fn metrics_url(&self) -> Option<&str> {
        self.metrics_url.as_deref()
    }

    /// Serves until the first stop signal, and then drains. A second signal ends the running
    /// rounds.
    pub async fn run(mut self, mut stop_signals: mpsc::Receiver<()>) -> io::Result<()> {
        let (lobby, store) = (&self.lobby, &self.store);
        stop_signals.recv().await;
        let seconds = self.drain_time.as_secs();
        let had_sockets = self.sockets.count() > 0;
        tracing::info!(seconds, "draining: running rounds may finish; a second signal ends them");
        tokio::select! {
            _ = timeout(self.drain_time, lobby.drain()) => {}
            _ = stop_signals.recv() => {}
        }
        _ = timeout(CLOSE_TIMEOUT, lobby.close()).await;
        if had_sockets {
            sleep(FLUSH_TIME).await;
        }
        self.tasks.shutdown().await;
        _ = timeout(CLOSE_TIMEOUT, lobby.leave_cluster()).await;
        let lost = lobby.archive.drain(STORE_TIMEOUT).await;
        _ = timeout(CLOSE_TIMEOUT, store.close()).await;
        if lost > 0 {
            return Err(io::Error::other(format!(
                "neither the database nor the disk took {lost} finished rounds: the log has their records"
            )));
        }
        tracing::info!("stopped");
        Ok(())
    }
}

async fn start_lobby(
    config: &Config,
    store: &Store,
    tasks: &mut JoinSet<()>,
) -> Result<Arc<Lobby>, StartError> {
    let cluster = match &config.nats {
        Some(nats) => Some(Cluster::join(nats, store.clone(), &config.timeouts, tasks).await?),
        None => None,
    };
    if cluster.is_none() && store.is_shared() && !store.live_nodes().await?.is_empty() {
        tracing::warn!("other nodes use this database: without --nats, no room is shared");
    }
    let config = LobbyConfig {
        room_limits: config.rooms,
        max_cpus: config.max_cpus,
        spool_folder: config.spool_folder.clone(),
        timeouts: config.timeouts,
    };
    Ok(Lobby::start(config, store.clone(), cluster, tasks).await?)
}
