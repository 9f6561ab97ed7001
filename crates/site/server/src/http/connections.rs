//! Accepting connections, and letting none be held for ever.

use std::{
    io::Write,
    net::IpAddr,
    pin::pin,
    sync::{Arc, Once},
    time::{Duration, Instant},
};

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

use crate::{
    app::App,
    limits::{ANSWER_TIME, REQUEST_TIME},
    occupancy::Slot,
    proxies::Address,
    routes,
};

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 10\r\n\
    connection: close\r\ncontent-type: text/plain\r\n\r\nThe server is full. Try again soon.\n";
/// After an error such as having no descriptor left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

/// Comes with each request.
#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) address: Address,
    pub(crate) is_behind_tls: bool,
    /// A socket keeps it, and with it the connection's count.
    _slot: Arc<Slot>,
}

pub(crate) async fn serve(listener: TcpListener, app: App) {
    let router = routes::router(&app);
    let mut may_warn_at = Instant::now();
    loop {
        let trouble = match listener.accept().await {
            Ok((stream, peer)) => {
                let peer = peer.ip();
                let address = (!app.config.proxies.contains(peer)).then(|| peer.into());
                if let Some(slot) = app.connections.admit(address) {
                    tokio::spawn(converse(stream, peer, slot.into(), router.clone(), app.clone()));
                    continue;
                }
                if app.connections.is_full() {
                    app.store.outages().note();
                }
                metrics::counter!("asobiba_refused_total", "what" => "connection").increment(1);
                _ = stream.into_std().and_then(|mut stream| stream.write(FULL));
                "too many are open, in all or from one address".into()
            }
            Err(error) => {
                sleep(ACCEPT_PAUSE).await;
                error.to_string()
            }
        };
        if may_warn_at <= Instant::now() {
            may_warn_at = Instant::now() + WARNING_INTERVAL;
            tracing::warn!(error = trouble, "refusing connections");
        }
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, slot: Arc<Slot>, router: Router, app: App) {
    // A key's few bytes must not wait for more to come.
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        let (proxies, headers) = (&app.config.proxies, request.headers());
        if proxies.ignores(peer, headers) {
            warn_of_unknown_proxy();
        }
        let client = Client {
            address: proxies.client(peer, headers),
            is_behind_tls: proxies.vouches_for_tls(peer, headers),
            _slot: slot.clone(),
        };
        request.extensions_mut().insert(client);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME);
    // It ends as it becomes a socket, so these limits are not a socket's.
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), answer).with_upgrades());
    if timeout(ANSWER_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(ANSWER_TIME, connection).await;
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
