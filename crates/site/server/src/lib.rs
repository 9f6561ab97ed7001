//! The HTTP server. It is handed the built site, so it compiles and is tested without one.

#[path = "app/api.rs"]
mod api;
#[path = "app/config.rs"]
mod app;
mod cluster;
#[path = "http/connections.rs"]
mod connections;
#[path = "http/extract.rs"]
mod extract;
#[path = "records/file_name.rs"]
pub mod file_name;
#[path = "app/cleanup.rs"]
mod housekeeping;
#[path = "http/rate_limit.rs"]
mod limits;
#[path = "app/server.rs"]
mod listen;
#[path = "rooms/mod.rs"]
mod live;
#[path = "http/connection_limit.rs"]
mod occupancy;
#[path = "app/monitoring.rs"]
mod operations;
#[path = "http/origin.rs"]
mod origin;
#[path = "http/error.rs"]
mod problem;
#[path = "http/proxies.rs"]
mod proxies;
#[path = "http/public_url.rs"]
mod public_url;
#[path = "app/router.rs"]
mod routes;
#[path = "accounts/session.rs"]
mod session;
#[path = "http/site.rs"]
mod site;
#[path = "records/transfers.rs"]
mod transfers;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use app::Config;
pub use listen::{Port, Server, StartError};
pub use proxies::{Proxies, ProxyError};
pub use public_url::{PublicUrl, PublicUrlError};
pub use site::Files;

/// Nothing that is shared here is left half-changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
