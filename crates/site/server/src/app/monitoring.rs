//! What an operator sees: readiness, metrics and the log of requests.

use std::{
    sync::LazyLock,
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

use crate::app::App;

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);
const SECONDS: [f64; 8] = [0.001, 0.005, 0.02, 0.05, 0.2, 1.0, 5.0, 20.0];

/// Until it is first used, nothing is counted.
static RECORDER: LazyLock<PrometheusHandle> = LazyLock::new(|| {
    let builder = PrometheusBuilder::new().set_buckets(&SECONDS).expect("there are some");
    let recorder = builder.build_recorder();
    let handle = recorder.handle();
    // A program that embeds the server may have its own.
    _ = metrics::set_global_recorder(recorder);
    // A rate needs a series that is there before its first event.
    for name in ["rounds", "desyncs", "store_failures", "room_panics", "bus_resets"] {
        counter!(format!("asobiba_{name}_total")).increment(0);
    }
    handle
});

/// When the last trial write began, and whether it worked.
#[derive(Default)]
pub(crate) struct Probe(Mutex<Option<(Instant, bool)>>);

impl Probe {
    /// Anyone may ask, so all who wait for one write share the next.
    async fn passes(&self, store: &Store) -> bool {
        let asked_at = Instant::now();
        let mut last = self.0.lock().await;
        match *last {
            Some((began, has_passed)) if began >= asked_at => has_passed,
            _ => last.insert((Instant::now(), store.probe().await.is_ok())).1,
        }
    }
}

pub(crate) async fn readiness(State(app): State<App>) -> (StatusCode, &'static str) {
    let fault = if app.lobby.is_draining() {
        "draining\n"
    } else if app.lobby.is_cut_off() {
        "NATS cannot be reached\n"
    } else if timeout(DATABASE_PATIENCE, app.probe.passes(&app.store)).await != Ok(true) {
        "the database takes no writes\n"
    } else {
        return (StatusCode::OK, "ok\n");
    };
    (StatusCode::SERVICE_UNAVAILABLE, fault)
}

pub(crate) fn serve_metrics(listener: TcpListener, app: App) -> impl Future<Output = ()> {
    let recorder = &*RECORDER;
    let router = Router::new().route("/metrics", get(async move || render(&app, recorder)));
    async {
        let upkeep = async {
            loop {
                sleep(UPKEEP_INTERVAL).await;
                recorder.run_upkeep();
            }
        };
        tokio::select! { _ = axum::serve(listener, router).into_future() => {}, () = upkeep => {} }
    }
}

fn render(app: &App, recorder: &PrometheusHandle) -> String {
    let census = app.lobby.census();
    for (name, value) in [
        ("asobiba_connections", app.connections.count()),
        ("asobiba_sockets", app.sockets.count()),
        ("asobiba_rooms", census.rooms),
        ("asobiba_rooms_max", app.config.max_rooms),
        ("asobiba_rounds_unstored", app.lobby.archive.backlog()),
        ("asobiba_peers", app.lobby.peer_count()),
    ] {
        gauge!(name).set(value as f64);
    }
    for game in census.games {
        gauge!("asobiba_playing", "game" => game.game.clone()).set(game.playing as f64);
        gauge!("asobiba_waiting", "game" => game.game).set(game.waiting as f64);
    }
    recorder.render()
}

/// By the route's pattern: the address itself may hold a room's code or a ticket.
pub(crate) async fn note_request(path: MatchedPath, request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let response = next.run(request).await;
    let (time, status) = (began.elapsed(), response.status().as_u16());
    let route = path.as_str().rsplit(crate::api::ROOT).next().unwrap_or_default().to_owned();
    tracing::debug!(%method, route, status, ms = time.as_millis() as u64, "request");
    counter!("asobiba_requests_total", "route" => route, "status" => status.to_string())
        .increment(1);
    histogram!("asobiba_request_seconds").record(time);
    response
}
