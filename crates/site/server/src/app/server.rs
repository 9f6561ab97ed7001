//! A server's life: taking a port, serving on it, and draining.

use std::{io, net::SocketAddr, time::Duration};

use asobiba_store::Store;
use tokio::{
    net::TcpListener,
    sync::mpsc,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    Config,
    app::{App, Shared},
    connections, housekeeping,
    live::Lobby,
    operations,
};

const STORING_PATIENCE: Duration = Duration::from_secs(5);
const CLOSING_PATIENCE: Duration = Duration::from_secs(3);
/// For the last words to leave the sockets.
const FAREWELL_TIME: Duration = Duration::from_millis(300);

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

/// Taken before all else, since that is what fails most often.
pub struct Port {
    listener: TcpListener,
    pub address: SocketAddr,
}

impl Port {
    pub async fn bind(address: &str) -> Result<Self, StartError> {
        Self::named_by("--listen", address).await
    }

    /// Where a browser on this machine finds it.
    pub fn local_url(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => {
                format!("http://localhost:{}/", address.port())
            }
            address => format!("http://{address}/"),
        }
    }

    async fn named_by(flag: &'static str, address: &str) -> Result<Self, StartError> {
        let explain = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::Taken(flag, address.into()),
            _ => StartError::Listen(flag, address.into(), error),
        };
        let listener = TcpListener::bind(address).await.map_err(explain)?;
        Ok(Self { address: listener.local_addr().map_err(explain)?, listener })
    }
}

/// It serves until it is dropped.
pub struct Server {
    app: App,
    metrics_url: Option<String>,
    tasks: JoinSet<()>,
}

impl Server {
    pub async fn start(port: Port, config: Config, store: Store) -> Result<Self, StartError> {
        let mut tasks = JoinSet::new();
        let lobby = Lobby::start(&config, store.clone(), &mut tasks).await?;
        let app = Shared::new(config, store, lobby);
        let mut metrics_url = None;
        if let Some(address) = &app.config.metrics_address {
            let port = Port::named_by("--metrics-listen", address).await?;
            metrics_url = Some(format!("{}metrics", port.local_url()));
            tasks.spawn(operations::serve_metrics(port.listener, app.clone()));
        }
        tasks.spawn(connections::serve(port.listener, app.clone()));
        tasks.spawn(housekeeping::run(app.clone()));
        Ok(Self { app, metrics_url, tasks })
    }

    pub fn metrics_url(&self) -> Option<&str> {
        self.metrics_url.as_deref()
    }

    /// At the first of the `stops` it drains. Another cuts the running rounds short.
    pub async fn run(mut self, mut stops: mpsc::Receiver<()>) -> io::Result<()> {
        let Shared { lobby, config, store, sockets, .. } = &*self.app;
        stops.recv().await;
        let (seconds, had_sockets) = (config.drain_time.as_secs(), sockets.count() > 0);
        tracing::info!(seconds, "draining: running rounds may finish; a second signal ends them");
        tokio::select! {
            _ = timeout(config.drain_time, lobby.drain()) => {}
            _ = stops.recv() => {}
        }
        _ = timeout(CLOSING_PATIENCE, lobby.close()).await;
        if had_sockets {
            sleep(FAREWELL_TIME).await;
        }
        self.tasks.shutdown().await;
        _ = timeout(CLOSING_PATIENCE, lobby.leave_cluster()).await;
        let lost = lobby.archive.drain(STORING_PATIENCE).await;
        _ = timeout(CLOSING_PATIENCE, store.close()).await;
        if lost > 0 {
            return Err(io::Error::other(format!(
                "neither the database nor the disk took {lost} finished rounds: the log has their records"
            )));
        }
        tracing::info!("stopped");
        Ok(())
    }
}
