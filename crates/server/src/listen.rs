//! Taking a port and serving on it until told to stop.

use std::{io, net::SocketAddr};

use tokio::net::TcpListener;

use crate::{Files, PublicUrl, routes};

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

    /// Serves until Ctrl-C.
    pub async fn run(self, files: Files, public_url: Option<&PublicUrl>) -> io::Result<()> {
        let router = routes::router(files, public_url.map_or("", PublicUrl::prefix));
        tokio::select! {
            result = axum::serve(self.listener, router).into_future() => result,
            result = tokio::signal::ctrl_c() => result,
        }
    }
}
