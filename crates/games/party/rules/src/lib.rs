//! Party rounds: 2 to 16 seats, each of which plays Puyo or the stacker, alone or in teams, and
//! with a handicap of its own.
//!
//! [`Player`] wraps either game's side, and adds no rule to it. The kernel carries garbage between
//! the seats, and this crate converts it where their games differ.
//!
//! ```
//! use asobiba_core::{Round, Seed, Setup};
//! use asobiba_party::{Game, Player, PlayerOptions};
//!
//! let seat = |game, team| PlayerOptions { game, team, ..PlayerOptions::default() };
//! let seats = vec![seat(Game::Puyo, Some(0)), seat(Game::Stacker, Some(0)), seat(Game::Puyo, None)];
//! let mut round = Round::<Player>::new(Setup::new(Default::default(), seats, Seed::from(1)));
//! while round.outcome().is_none() {
//!     round.step(&mut Vec::new());
//! }
//! let places = &round.outcome().unwrap().places;
//! assert!(places[0] == places[1] && places[0] != places[2]);
//! ```
#![deny(missing_docs)]

mod conversion;
mod excerpt;
mod handicap;
mod keys;
mod options;
mod player;
mod view;

pub use excerpt::{SeatRecord, excerpt};
pub use handicap::{Handicap, HandicapError};
pub use keys::Key;
pub use options::{Game, PlayerOptions, Rules};
pub use player::{Pattern, Piece, Player};
pub use view::{Event, Stats, View};
