//! The Puyo CPU.
//!
//! [`think`] ranks the placements of a [`Position`], which holds only what a player sees. [`Bot`]
//! brings the pair there by pressing keys. A [`Level`] sets how well and how fast both are done.
//!
//! ```
//! use asobiba_puyo_engine::{Level, Position, SearchOptions, think};
//!
//! let position = Position::solo("RRR...".parse()?, vec!["RG".parse()?]);
//! let moves = think(&position, Level::TOP, &SearchOptions::default()).moves;
//! assert!(moves.len() == 22 && position.legal().contains(&moves[0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod baseline;
mod beam;
mod bot;
mod duel;
mod evaluator;
mod features;
mod firing;
mod heuristic;
mod level;
mod mistakes;
mod move_evaluation;
mod moves;
mod network;
mod options;
mod position;
mod potential;
mod scenario;
mod search;
mod self_play;
mod tactics;
mod think;

pub use baseline::Baseline;
pub use bot::{Answer, Bot, Question, find_placement};
pub use level::Level;
pub use move_evaluation::{
    MoveContext, MoveEvaluation, Trigger, best_trigger, evaluate_move, longest_chain,
};
pub use moves::is_at_wall;
pub use options::SearchOptions;
pub use position::{Opponent, Position, PositionError};
pub use think::{SearchResult, think};

/// The parts that the arena needs to train the networks. They may change with any version.
#[doc(hidden)]
pub mod learning {
    pub use crate::{
        duel::{
            DUEL_FEATURES, DuelSelfPlay, HIDDEN, MATERIAL, ONE, OddsNetwork, SelfPlayMove,
            WEIGHT_ONE, WEIGHTS,
        },
        network::Network,
        self_play::SoloSelfPlay,
    };
}
