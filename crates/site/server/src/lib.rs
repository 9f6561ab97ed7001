//! The HTTP server. It is handed the built site, so it compiles and is tested without one.

mod api;
mod app;
mod cluster;
mod connections;
mod extract;
pub mod file_name;
mod housekeeping;
mod limits;
mod listen;
mod live;
mod occupancy;
mod operations;
mod origin;
mod problem;
mod proxies;
mod public_url;
mod routes;
mod session;
mod site;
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
