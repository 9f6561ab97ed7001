//! The tetromino game's rules and notations.
//!
//! Columns count from 0 at the left and rows from 0 at the floor.
//!
//! ```
//! use asobiba_stacker::{Kicks, Matrix, Orientation, Piece, Streak};
//!
//! let matrix: Matrix = "####...... ###...#### ####.#####".parse()?;
//! let mut board = *matrix.board();
//! let moves = board.moves(Piece::T, Kicks::Srs);
//! let slot = moves.iter().find(|found| found.pose.orientation == Orientation::South && found.pose.y == 0);
//! let slot = slot.ok_or("the slot is out of reach")?;
//!
//! let lines = board.place(slot.pose).count_ones() as u8;
//! let clear = Streak::default().lock(lines, slot.spin, board.is_empty());
//! assert_eq!((clear.lines, clear.points(), clear.attack()), (2, 1200, 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Player`] is the game in time: one board stepped frame by frame, for an `asobiba_core::Round`.

mod bag;
mod board;
mod clear;
mod error;
mod event;
pub mod fumen;
mod handling;
mod keys;
mod kicks;
mod matrix;
mod mode;
mod moves;
mod piece;
mod player;
mod pose;
mod route;
mod rules;
mod stats;
mod timing;
mod view;

pub use bag::Bag;
pub use board::{Board, COLUMNS, ROWS, VISIBLE_ROWS};
pub use clear::{Clear, Spin, Streak};
pub use error::ParseError;
pub use event::Event;
pub use handling::Handling;
pub use keys::Key;
pub use kicks::{Kicks, Rotation};
pub use matrix::{Cell, Matrix, Row};
pub use mode::GameMode;
pub use moves::Move;
pub use piece::{Coord, Orientation, Piece};
pub use player::Player;
pub use pose::{Pose, Rotated};
pub use route::SoftDropTap;
pub use rules::{PlayerOptions, Position, Resumed, Rules};
pub use stats::Stats;
pub use timing::GARBAGE_CAP;
pub use view::{Incoming, PieceView, View};

pub const PREVIEWS: usize = 5;
