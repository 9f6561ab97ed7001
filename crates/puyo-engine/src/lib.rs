//! The Puyo CPU.
//!
//! [`think`] ranks the placements of a [`Position`], which holds only what a player sees. [`Pilot`]
//! brings the pair there by pressing keys. A [`Level`] sets how well and how fast both are done.
//!
//! ```
//! use asobiba_puyo_engine::{Effort, Level, Position, think};
//!
//! let position = Position::solo("RRR...".parse()?, vec!["RG".parse()?]);
//! let best = think(&position, Level::EASIEST, &Effort::default())[0];
//! assert!(best.column <= 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod effort;
mod evaluate;
mod latent;
mod level;
mod mistakes;
mod moves;
mod pilot;
mod position;
mod reading;
mod shots;
mod tactics;

pub use effort::{Effort, think_for};
pub use level::Level;
pub use pilot::{Answer, Pilot, Question};
pub use position::{Opponent, Position, PositionError};
pub use tactics::think;
