//! Rounds over a network, for any game.
//!
//! In a real-time game each side runs on its own input log. A [`Client`] runs its player's side at
//! once, and reports the log. The [`Host`] runs every side again from the reports, and it alone
//! decides attacks and the result. An attack that arrives late is logged like a key, so nothing is
//! ever rolled back.
//!
//! A turn-based game runs only in its [`TurnHost`], which sends each [`Audience`] its view.
//!
//! A bot's seat runs on either kind of host, and exchanges only turns and moves, as JSON.
//!
//! Nothing here does any I/O. Time and messages come in as arguments, and messages go out as values:
//!
//! ```
//! use asobiba_core::{Seed, Setup};
//! use asobiba_netplay::{Client, Host, OnlinePhase, RoundHost};
//! use asobiba_puyo::Player;
//!
//! let setup = Setup::<Player>::new(Default::default(), vec![Default::default(); 2], Seed::from(1));
//! let mut host = Host::new(1, setup, Default::default(), 0);
//! let mut clients = [Client::<Player>::default(), Client::default()];
//! for now in (0..3000).step_by(10) {
//!     host.tick(now);
//!     for (audience, message) in host.take_messages() {
//!         if let Some(seat) = audience.seat() {
//!             clients[seat].receive(&message, now as f64)?;
//!         }
//!     }
//!     for (seat, client) in clients.iter_mut().enumerate() {
//!         client.advance(now as f64);
//!         while let Some(message) = client.take_message() {
//!             host.receive(seat, &message, now)?;
//!         }
//!     }
//! }
//! assert_eq!(clients[0].phase(), Some(OnlinePhase::Playing));
//!
//! host.forfeit(0, 3000);
//! assert_eq!(host.take_result().map(|result| result.places), Some(vec![2, 1]));
//! # Ok::<(), asobiba_netplay::Violation>(())
//! ```

#![deny(missing_docs)]

mod bot_driver;
mod bot_message;
mod client;
mod clock;
mod duel;
mod feed;
mod host;
mod hosted_player;
mod local_side;
mod message;
mod remote_side;
mod round_host;
mod seat_driver;
pub mod timing;
mod turn_host;
mod turn_message;

pub use client::{Client, OnlinePhase, OnlineScene};
pub use duel::{DuelSnapshot, DuelUpdate};
pub use host::Host;
pub use message::{
    Change, ClientPacket, HostPacket, Report, Snapshot, Status, Update, Violation, decode, encode,
};
pub use round_host::{Audience, RoundHost, RoundResult, Thinking};
pub use turn_host::TurnHost;
pub use turn_message::{RefusalReason, TurnClientPacket, TurnHostPacket};

/// The version of the messages. Raise it whenever one of them changes.
pub const PROTOCOL_VERSION: u16 = 1;
