//! Readiness, metrics and the request log.

use std::{
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use asobiba_store::Store;
use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::StatusCode,
    middleware::Next,
    response::Response,
    routing::get,
};
use metrics::{counter, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::{
    net::TcpListener,
    sync::Mutex,
    time::{sleep, timeout},
};

use crate::{http::ConnectionLimit, rooms::Lobby};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);
const BUCKET_SECONDS: [f64; 8] = [0.001, 0.005, 0.02, 0.05, 0.2, 1.0, 5.0, 20.0];

/// The metrics recorder. Nothing is counted until it is first used.
static RECORDER: LazyLock<PrometheusHandle> = LazyLock::new(|| {
    let builder = PrometheusBuilder::new()
        .set_buckets(&BUCKET_SECONDS)
        .expect("the list of buckets is not empty");
    let recorder = builder.build_recorder();
    let handle = recorder.handle();
    // This fails if a program that embeds the server has set its own recorder.
    _ = metrics::set_global_recorder(recorder);
    // A series must exist before its first event, or a rate over it misses that event.
    for name in ["rounds", "desyncs", "store_failures", "room_panics", "bus_resets"] {
        counter!(format!("asobiba_{name}_total")).increment(0);
    }
    handle
});

/// The state of `/readyz`.
pub(super) struct Readiness {
    lobby: Arc<Lobby>,
    store: Store,
    /// When the last test write began, and whether it succeeded.
    last_probe: Mutex<Option<(Instant, bool)>>,
}

impl Readiness {
    pub(super) fn new(lobby: Arc<Lobby>, store: Store) -> Self {
        Self { lobby, store, last_probe: Mutex::default() }
    }

    pub(super) async fn respond(State(state): State<Arc<Self>>) -> (StatusCode, &'static str) {
        let fault = if state.lobby.is_draining() {
            "draining\n"
        } else if state.lobby.is_bus_down() {
            "NATS cannot be reached\n"
        } else if timeout(DATABASE_TIMEOUT, state.can_write()).await != Ok(true) {
            "the database takes no writes\n"
        } else {
            return (StatusCode::OK, "ok\n");
        };
        (StatusCode::SERVICE_UNAVAILABLE, fault)
    }

    /// The route is public, so all requests that arrive during one test write share the next one.
    async fn can_write(&self) -> bool {
        let asked_at = Instant::now();
        let mut last = self.last_probe.lock().await;
        match *last {
            Some((began, has_passed)) if began >= asked_at => has_passed,
            _ => last.insert((Instant::now(), self.store.probe().await.is_ok())).1,
        }
    }
}

/// The sources of the gauges in `/metrics`.
#[derive(Clone)]
pub(super) struct Metrics {
    pub(super) lobby: Arc<Lobby>,
    pub(super) connections: ConnectionLimit,
    pub(super) sockets: ConnectionLimit,
    pub(super) max_rooms: usize,
}

impl Metrics {
    /// Starts counting at once, and returns the task that serves the counts.
    pub(super) fn serve(self, listener: TcpListener) -> impl Future<Output = ()> {
        let recorder = &*RECORDER;
        let router = Router::new().route("/metrics", get(async move || self.render(recorder)));
        async {
            let upkeep = async {
                loop {
                    sleep(UPKEEP_INTERVAL).await;
                    recorder.run_upkeep();
                }
            };
            tokio::select! {
                _ = axum::serve(listener, router).into_future() => {}
                () = upkeep => {}
            }
        }
    }

    fn render(&self, recorder: &PrometheusHandle) -> String {
        let status = self.lobby.status();
        for (name, value) in [
            ("asobiba_connections", self.connections.count()),
            ("asobiba_sockets", self.sockets.count()),
            ("asobiba_rooms", status.rooms),
            ("asobiba_rooms_max", self.max_rooms),
            ("asobiba_cpus", self.lobby.cpus.playing()),
            ("asobiba_cpus_max", self.lobby.cpus.max()),
            ("asobiba_rounds_unstored", self.lobby.archive.backlog()),
            ("asobiba_peers", self.lobby.peer_count()),
        ] {
            gauge!(name).set(value as f64);
        }
        gauge!("asobiba_lag_seconds").set(self.lobby.capacity.lag());
        gauge!("asobiba_utilization_ratio").set(self.lobby.capacity.utilization());
        for game in status.games {
            gauge!("asobiba_playing", "game" => game.game.clone()).set(game.playing as f64);
            gauge!("asobiba_waiting", "game" => game.game).set(game.waiting as f64);
        }
        recorder.render()
    }
}

/// Logs and counts a request by its route's pattern, because its path may hold a room's code or a
/// ticket.
pub(super) async fn log_request(path: MatchedPath, request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let response = next.run(request).await;
    let (time, status) = (began.elapsed(), response.status().as_u16());
    let route = path.as_str().rsplit(super::api::ROOT).next().unwrap_or_default().to_owned();
    tracing::debug!(%method, route, status, ms = time.as_millis() as u64, "request");
    counter!("asobiba_requests_total", "route" => route, "status" => status.to_string())
        .increment(1);
    histogram!("asobiba_request_seconds").record(time);
    response
}
