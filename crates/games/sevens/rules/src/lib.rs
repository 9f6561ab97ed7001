//! The rules of Sevens (七並べ).
//!
//! A [`Game`] knows every hand. A player, a spectator or a CPU gets only a [`View`] of it. This plays
//! a whole game, in which each seat makes its first legal move:
//!
//! ```
//! use asobiba_core::{Seed, TurnGame};
//! use asobiba_sevens::{Game, Rules};
//!
//! let mut game = Game::deal(Rules::default(), Seed::from(1))?;
//! while let Some(seat) = game.turn() {
//!     game.play(seat, game.view(Some(seat)).moves()[0])?;
//! }
//! assert_eq!(game.ranking().map(|seats| seats.len()), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod affordances;
mod card;
mod cards;
mod game;
mod half_suits;
mod moves;
mod position;
mod rules;
mod validation;
mod view;

pub use affordances::Affordances;
pub use card::{Card, NotationError, Suit};
pub use cards::Cards;
pub use game::Game;
pub use moves::{Move, MoveError};
pub use position::Position;
pub use rules::{Link, Rules, RulesError};
pub use validation::ViewError;
pub use view::{Entry, Player, Status, View};
