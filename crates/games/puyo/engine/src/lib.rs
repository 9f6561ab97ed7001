//! The Puyo CPU.
//!
//! [`think`] ranks the placements of a [`Position`], which holds only what a player sees. [`Bot`]
//! brings the pair there by pressing keys. A [`Level`] sets how well and how fast both are done.
//!
//! ```
//! use asobiba_puyo_engine::{Level, Position, SearchOptions, think};
//!
//! let position = Position::solo("RRR...".parse()?, vec!["RG".parse()?]);
//! let best = think(&position, Level::EASIEST, &SearchOptions::default()).moves[0];
//! assert!(best.column <= 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appraisal;
mod beam;
mod choice;
mod duel;
mod effort;
mod evaluate;
mod features;
mod intuition;
mod latent;
mod level;
mod mistakes;
mod moves;
mod network;
mod pilot;
mod position;
mod practice;
mod search;
mod shots;
mod sparring;
mod tactics;

pub use appraisal::{MoveContext, MoveEvaluation, evaluate_move, longest_chain};
pub use choice::{SearchResult, think};
pub use effort::SearchOptions;
pub use level::Level;
pub use pilot::{Answer, Bot, Question};
pub use position::{Opponent, Position, PositionError};
pub use sparring::Baseline;

/// What it takes to train the networks. Its shape may change with any version.
#[doc(hidden)]
pub mod learning {
    pub use crate::{
        duel::{HIDDEN, MATERIAL, ONE, Odds, Rehearsal, Rehearsed, SIGNS, WEIGHT_ONE, WEIGHTS},
        features::{FEATURES, Features},
        network::{Network, POINTS_A_STEP, UNITS},
        practice::{Lesson, Practice},
    };
}
