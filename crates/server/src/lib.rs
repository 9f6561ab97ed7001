//! The HTTP server. It is handed the built site, so it compiles and is tested without one.

mod listen;
mod public_url;
mod routes;
mod site;

pub use listen::{ListenError, Server};
pub use public_url::{PublicUrl, PublicUrlError};
pub use site::Files;
