//! The stacker's CPU.
//!
//! [`think`] ranks the moves of a [`Position`] by beam search, from only what a player sees.
//! [`Bot`] plays the best one by pressing keys. A [`Level`] sets how well and how fast it does
//! both. [`tbp`] offers the same search to other programs.
//!
//! ```
//! use asobiba_stacker::{Matrix, Piece};
//! use asobiba_stacker_engine::{Level, Position, think};
//!
//! let matrix: Matrix = "#########. #########. #########. #########.".parse()?;
//! let position = Position::solo(*matrix.board(), Piece::I, Piece::queue("OSZ")?);
//! let best = think(&position, &Level::TOP.search_options()).moves[0];
//! assert_eq!((best.pose.piece, best.pose.x), (Piece::I, 9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod beam;
mod bot;
mod evaluator;
mod features;
mod level;
mod network;
mod node;
mod options;
mod position;
mod seen_set;
mod self_play;
mod style;
mod t_slots;
pub mod tbp;
mod terms;
mod top_k;
mod weights;

pub use beam::{SearchResult, analyse, think};
pub use bot::{Answer, Bot, Question, keys_for};
pub use evaluator::Evaluator;
pub use level::Level;
pub use network::{NetworkOf, trained_network};
pub use options::SearchOptions;
pub use position::{IncomingGarbage, Position};
pub use style::Style;
pub use t_slots::t_slot;
pub use weights::Weights;

/// The parts that the arena needs to train the networks. They may change with any version.
#[doc(hidden)]
pub mod learning {
    pub use crate::{network::Network, self_play::SelfPlay};
}
