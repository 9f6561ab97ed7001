//! Taking a port and serving on it until told to stop.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use asobiba_store::Store;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use crate::{Config, app::Shared, limits::Limits, live::Lobby, routes};

const STORING_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("{0} is already in use: stop what listens there, or choose another port with --listen")]
    Taken(String),
    #[error(
        "cannot listen on {0:?} ({1}): --listen takes an address and a port, such as 127.0.0.1:8080"
    )]
    Other(String, io::Error),
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    pub async fn bind(address: &str) -> Result<Self, ListenError> {
        let explain = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::Taken(address.into()),
            _ => ListenError::Other(address.into(), error),
        };
        let listener = TcpListener::bind(address).await.map_err(explain)?;
        Ok(Self { address: listener.local_addr().map_err(explain)?, listener })
    }

    /// Where a browser on this machine finds the server.
    pub fn local_url(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => {
                format!("http://localhost:{}/", address.port())
            }
            address => format!("http://{address}/"),
        }
    }

    /// Serves until `stop` comes, and then stores the rounds that have ended.
    pub async fn run(self, config: Config, store: Store, stop: impl Future) -> io::Result<()> {
        let lobby = Lobby::new(store.clone());
        let app = Arc::new(Shared { config, store, limits: Limits::new(), lobby });
        // A key's few bytes must not wait for more to come.
        let listener = self.listener.tap_io(|stream| _ = stream.set_nodelay(true));
        let service = routes::router(&app).into_make_service_with_connect_info::<SocketAddr>();
        tokio::select! {
            result = axum::serve(listener, service).into_future() => result?,
            () = keep_house(&app) => {}
            _ = stop => {}
        }
        match app.lobby.archive.drain(STORING_PATIENCE).await {
            0 => app.store.close().await,
            lost => {
                return Err(io::Error::other(format!(
                    "{lost} finished rounds could not be stored"
                )));
            }
        }
        Ok(())
    }
}

async fn keep_house(app: &Shared) {
    for second in 1_u64.. {
        tokio::time::sleep(Duration::from_secs(1)).await;
        app.lobby.tend();
        if second.is_multiple_of(60) {
            app.limits.sweep();
        }
    }
}
