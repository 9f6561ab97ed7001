//! Accepts connections, and closes those that are slow or old.

use std::{
    io::Write,
    net::IpAddr,
    pin::pin,
    sync::{Arc, Once},
    time::{Duration, Instant},
};

use asobiba_store::Outages;
use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use super::{ClientIp, ConnectionLimit, TrustedProxies, connection_limit::Permit};

/// After this time a connection takes no more requests. Its last response may take as long again.
const MAX_CONNECTION_AGE: Duration = Duration::from_secs(600);
const FULL_RESPONSE: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 10\r\n\
    connection: close\r\ncontent-type: text/plain\r\n\r\nThe server is full. Try again soon.\n";
/// The pause after a failed `accept`, such as when no file descriptor is left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

/// What the server knows about a request's sender. It is attached to each request.
#[derive(Clone)]
pub(crate) struct ClientInfo {
    pub(crate) ip: ClientIp,
    pub(crate) is_behind_tls: bool,
    pub(super) request_timeout: Duration,
    /// A WebSocket keeps this permit, so that its connection still counts after the upgrade.
    _permit: Arc<Permit>,
}

/// Serves a router over HTTP/1.
pub(crate) struct HttpServer {
    pub(crate) router: Router,
    pub(crate) connections: ConnectionLimit,
    pub(crate) proxies: TrustedProxies,
    /// Refusing a connection because the server is full counts as an outage.
    pub(crate) outages: Outages,
    pub(crate) request_timeout: Duration,
}

impl HttpServer {
    pub(crate) async fn serve(self, listener: TcpListener) {
        let server = Arc::new(self);
        let mut may_warn_at = Instant::now();
        loop {
            let cause = match listener.accept().await {
                Ok((stream, peer)) => {
                    let peer = peer.ip();
                    let address = (!server.proxies.contains(peer)).then(|| peer.into());
                    if let Some(permit) = server.connections.try_acquire(address) {
                        tokio::spawn(server.clone().serve_connection(stream, peer, permit.into()));
                        continue;
                    }
                    server.refuse(stream);
                    "too many are open, in all or from one address".into()
                }
                Err(error) => {
                    sleep(ACCEPT_PAUSE).await;
                    error.to_string()
                }
            };
            if may_warn_at <= Instant::now() {
                may_warn_at = Instant::now() + WARNING_INTERVAL;
                tracing::warn!(error = cause, "refusing connections");
            }
        }
    }

    fn refuse(&self, stream: TcpStream) {
        if self.connections.is_full() {
            self.outages.record();
        }
        metrics::counter!("asobiba_refused_total", "what" => "connection").increment(1);
        _ = stream.into_std().and_then(|mut stream| stream.write(FULL_RESPONSE));
    }

    async fn serve_connection(
        self: Arc<Self>,
        stream: TcpStream,
        peer: IpAddr,
        permit: Arc<Permit>,
    ) {
        // A key press is a few bytes, and must not wait for more data.
        _ = stream.set_nodelay(true);
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.request_timeout);
        let router = TowerToHyperService::new(self.router.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            let headers = request.headers();
            if self.proxies.is_untrusted_proxy(peer, headers) {
                warn_of_unknown_proxy();
            }
            let client = ClientInfo {
                ip: self.proxies.client_ip(peer, headers),
                is_behind_tls: self.proxies.reports_tls(peer, headers),
                request_timeout: self.request_timeout,
                _permit: permit.clone(),
            };
            request.extensions_mut().insert(client);
            router.call(request)
        });
        // This future ends when the connection is upgraded, so a WebSocket has no maximum age.
        let mut connection =
            pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        if timeout(MAX_CONNECTION_AGE, connection.as_mut()).await.is_err() {
            connection.as_mut().graceful_shutdown();
            _ = timeout(MAX_CONNECTION_AGE, connection).await;
        }
    }
}

fn warn_of_unknown_proxy() {
    static WARNING: Once = Once::new();
    WARNING.call_once(|| {
        tracing::warn!(
            "ignoring X-Forwarded-For from a peer that is not in --trusted-proxies: if that is \
             your proxy, add its address, or all players share one address's limits"
        );
    });
}
