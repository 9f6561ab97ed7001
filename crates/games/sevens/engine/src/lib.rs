//! The Sevens CPUs. Each is given only its seat's view.
//!
//! A [`Style`] is a personality that people play against, and a [`Baseline`] is a fixed player to
//! measure strength against. [`evaluate_moves`] values each move for a review.
//! An [`Endgame`] has every hand open, and is solved exactly.
//!
//! ```
//! use asobiba_core::{Rng, Seed, Stream, TurnGame};
//! use asobiba_sevens::{Game, Rules};
//! use asobiba_sevens_engine::Baseline;
//!
//! let mut game = Game::deal(Rules::default(), Seed::from(1))?;
//! let mut rng = Rng::new(Seed::from(2), Stream::Cpu);
//! while let Some(seat) = game.turn() {
//!     game.play(seat, Baseline::Blocker.choose(&game.view(Some(seat)), &mut rng))?;
//! }
//! assert!(game.ranking().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod baseline;
mod bot;
mod common_random_numbers;
mod endgame;
mod evidence;
mod heuristic;
mod master;
mod move_evaluation;
mod sampler;
mod style;

pub use baseline::Baseline;
pub use bot::Bot;
pub use endgame::{Endgame, EndgameError};
pub use move_evaluation::{MoveEvaluation, evaluate_moves};
pub use style::Style;
