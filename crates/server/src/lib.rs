//! The HTTP server. It is handed the built site, so it compiles and is tested without one.

mod api;
mod app;
mod extract;
pub mod file_name;
mod limits;
mod listen;
mod live;
mod origin;
mod problem;
mod public_url;
mod routes;
mod session;
mod site;

pub use app::Config;
pub use listen::{ListenError, Server};
pub use public_url::{PublicUrl, PublicUrlError};
pub use site::Files;
