//! Servers and clients on loopback, for tests and the load generator. Every failure panics.

mod bot;
mod client;
mod duel;
mod event;
mod heavy;
mod node;
mod socket;

use std::time::{Duration, Instant};

pub use bot::{BotSocket, Turn};
pub use client::{ApiClient, Endpoint, PASSWORD};
pub use duel::{is_playing, is_stored, play, play_until, start_match, start_match_of};
pub use event::Evening;
pub use heavy::{junk_records, longest_record};
pub use node::Node;
pub use socket::Socket;

const TIMEOUT: Duration = Duration::from_secs(60);

/// How many times faster than real time the rooms of [`timeouts`] run. [`play`] keeps the same pace.
pub const ROOM_SPEED: u32 = 10;

/// Returns the timeouts of a test's server, in the form of `ASOBIBA_TIMEOUTS`, followed by `overrides`.
///
/// Rooms run fast, but an absent player gets a whole minute, so that a busy machine causes no forfeit.
/// A match is paused until its players begin to [`play`].
pub fn timeouts(overrides: &str) -> String {
    let minute = room_ms(60_000);
    format!(
        "room_speed={ROOM_SPEED},forfeit={minute},arrival={minute},\
         tick=50,node_silence=2000,lease=4000,{overrides}"
    )
}

/// Converts real milliseconds to those of a room's clock.
pub fn room_ms(real_ms: u32) -> u32 {
    real_ms * ROOM_SPEED
}

/// Polls until the condition `holds`, and panics if that takes more than a minute.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < TIMEOUT, "it never happens that {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
