//! Real-time rounds over a network, for any frame-stepped game.
//!
//! Each field runs on its own log. A [`Client`] runs its own field at once and reports its log. The
//! [`Host`] runs both fields again from the reports, and alone decides attacks and the result. News
//! that comes late is logged like a key, and never rolled back.
//!
//! Neither does any I/O: time and messages come in as arguments, and messages go out as values.

mod client;
mod clock;
mod feed;
mod host;
mod message;
mod mirror;
mod own;
mod seat;
pub mod timing;

pub use client::{Client, OnlinePhase, OnlineScene};
pub use feed::Audience;
pub use host::{Host, RoundHost};
pub use message::{Down, News, Progress, Report, Snapshot, Status, Up, Violation, decode, encode};

/// Raised whenever a message changes.
pub const PROTOCOL_VERSION: u16 = 1;
