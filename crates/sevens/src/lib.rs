//! The rules of Sevens (七並べ).
//!
//! A [`Game`] knows every hand. A player, a spectator or a CPU gets only a [`View`] of it.
//!
//! ```
//! use asobiba_core::Seed;
//! use asobiba_sevens::{Game, Rules};
//!
//! let mut game = Game::deal(Rules::default(), Seed::from(1))?;
//! while let Some(seat) = game.turn() {
//!     game.play(seat, game.view(Some(seat)).moves()[0])?;
//! }
//! assert_eq!(game.ranking().map(|seats| seats.len()), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod cards;
mod game;
mod moves;
mod places;
mod rules;
mod view;

pub use card::{Card, NotationError, Suit};
pub use cards::Cards;
pub use game::Game;
pub use moves::{Move, Refusal};
pub use rules::{Link, Rules, RulesError};
pub use view::{Entry, Player, Status, View};
