//! Servers and clients on loopback, for tests and the load generator. Whatever is amiss panics.

mod duel;
mod heavy;
mod node;
mod socket;
#[path = "client.rs"]
mod visitor;

use std::time::{Duration, Instant};

pub use duel::{begin, is_playing, is_stored, play, play_until};
pub use heavy::{junk_records, longest_record};
pub use node::Node;
pub use socket::Socket;
pub use visitor::{Door, PASSWORD, Visitor};

const PATIENCE: Duration = Duration::from_secs(60);

/// Waits for something that happens by itself, in its own time.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < PATIENCE, "it never happens that {what}");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
