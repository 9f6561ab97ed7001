//! Rounds over a network, for any game.
//!
//! In a frame-stepped game each field runs on its own log. A [`Client`] runs its own field at once
//! and reports its log. The [`Host`] runs both fields again from the reports, and alone decides
//! attacks and the result. News that comes late is logged like a key, and never rolled back.
//!
//! A turn-based game runs only in its [`TurnHost`], which sends each audience its view.
//!
//! None does any I/O: time and messages come in as arguments, and messages go out as values.

mod client;
mod clock;
mod feed;
mod host;
mod hosted_player;
mod message;
mod mirror;
mod own;
mod round_host;
pub mod timing;
mod turn_host;
mod turn_message;

pub use client::{Client, OnlinePhase, OnlineScene};
pub use host::Host;
pub use message::{
    ClientPacket, HostPacket, Progress, Report, Snapshot, Status, Update, Violation, decode, encode,
};
pub use round_host::{Audience, RoundHost, RoundResult, Thinking};
pub use turn_host::TurnHost;
pub use turn_message::{RefusalReason, TurnClientPacket, TurnHostPacket};

/// Raised whenever a message changes.
pub const PROTOCOL_VERSION: u16 = 1;
