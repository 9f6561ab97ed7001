//! The stacker's CPU.
//!
//! [`think`] ranks the moves of a [`Position`], which holds only what a player sees. [`Bot`]
//! brings the piece there by pressing keys. A [`Level`] sets how well and how fast both are done.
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

mod beam;
mod bot;
mod evaluate;
mod keys;
mod level;
mod node;
mod options;
mod position;
mod shortlist;
mod slots;
pub mod tbp;
mod weights;

pub use beam::{SearchResult, analyse, think};
pub use bot::{Answer, Bot, Question, keys_for};
pub use level::Level;
pub use options::SearchOptions;
pub use position::{IncomingGarbage, Position};
pub use slots::t_slot;
pub use weights::Weights;
