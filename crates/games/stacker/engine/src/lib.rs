//! The stacker's CPU.
//!
//! [`think`] ranks the moves of a [`Position`], which holds only what a player sees. [`Pilot`]
//! brings the piece there by pressing keys. A [`Level`] sets how well and how fast both are done.
//!
//! ```
//! use asobiba_stacker::{Matrix, Piece};
//! use asobiba_stacker_engine::{Level, Position, think};
//!
//! let matrix: Matrix = "#########. #########. #########. #########.".parse()?;
//! let position = Position::solo(*matrix.board(), Piece::I, Piece::queue("OSZ")?);
//! let best = think(&position, &Level::TOP.effort()).moves[0];
//! assert_eq!((best.pose.piece, best.pose.x), (Piece::I, 9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod effort;
mod evaluate;
mod keys;
mod level;
mod node;
mod pilot;
mod position;
mod shortlist;
mod slots;
pub mod tbp;
mod weights;

pub use beam::{Thought, appraise, think};
pub use effort::Effort;
pub use level::Level;
pub use pilot::{Answer, Pilot, Question, keys_for};
pub use position::{Position, Threat};
pub use slots::t_slot;
pub use weights::Weights;
