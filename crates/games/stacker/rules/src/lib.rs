//! The rules of the stacker, a tetromino game, with its move generator and the fumen notation.
//!
//! Columns count from 0 at the left, and rows from 0 at the floor.
//!
//! # Examples
//!
//! [`Board`] answers questions about a position, without time. This finds a T-spin double and
//! scores it:
//!
//! ```
//! use asobiba_stacker::{Kicks, Lock, Matrix, Orientation, Piece, RuleSet, Streak};
//!
//! let matrix: Matrix = "####...... ###...#### ####.#####".parse()?;
//! let mut board = *matrix.board();
//! let moves = board.moves(Piece::T, Kicks::Srs);
//! let slot = moves.iter().find(|found| found.pose.orientation == Orientation::South && found.pose.y == 0);
//! let slot = slot.ok_or("the slot is out of reach")?;
//!
//! let lines = board.place(slot.pose).count_ones() as u8;
//! let lock = Lock { lines, spin: slot.spin, ..Lock::default() };
//! let clear = Streak::default().lock(RuleSet::Guideline, lock);
//! assert_eq!((clear.lines, clear.points(), clear.attack), (2, 1200, 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Player`] is one player's board in real time, which an [`asobiba_core::Round`] steps frame by
//! frame. This hard-drops the first piece:
//!
//! ```
//! use asobiba_core::{FrameGame, KeyChange, Round, Seed, Setup};
//! use asobiba_stacker::{Key, Player, PlayerOptions, Rules};
//!
//! let seats = vec![PlayerOptions::default()];
//! let setup = Setup::new(Rules::default(), seats, Seed::from(1));
//! let mut round = Round::<Player>::new(setup);
//! for change in KeyChange::tap(Key::HardDrop) {
//!     round.input(0, change);
//! }
//! round.step(&mut Vec::new());
//! assert_eq!(round.side(0).view().stats.pieces, 1);
//! ```
//!
//! # Where each rule is
//!
//! | Rule | File in `src` |
//! |---|---|
//! | Kick tables ([`Kicks`]) | `kicks.rs` |
//! | Piece shapes | `piece.rs` |
//! | Spawn positions and T-spin detection | `pose.rs` |
//! | Scores, combos and back-to-back | `clear.rs` |
//! | Attack tables, and all else that a [`RuleSet`] decides | `rule_set.rs` |
//! | Gravity, lock delay and garbage timing | `timing.rs` |
//! | DAS and ARR | `handling.rs`, `keyboard.rs` |
//! | Sprint, marathon and the other modes | `mode.rs` |

#![deny(missing_docs)]

mod bag;
mod board;
mod clear;
mod error;
mod event;
pub mod fumen;
mod handling;
mod keyboard;
mod kicks;
mod matrix;
mod mode;
mod moves;
mod options;
mod piece;
mod player;
mod pose;
mod route;
mod rule_set;
mod stats;
mod timing;
mod view;

pub use bag::Bag;
pub use board::{Board, COLUMNS, ROWS, VISIBLE_ROWS};
pub use clear::{Clear, Lock, Spin, Streak};
pub use error::ParseError;
pub use event::Event;
pub use handling::Handling;
pub use keyboard::Key;
pub use kicks::{Kicks, Rotation};
pub use matrix::{Cell, Matrix, Row};
pub use mode::GameMode;
pub use moves::Move;
pub use options::{PlayerOptions, Position, Resumed, Rules};
pub use piece::{Coord, Orientation, Piece};
pub use player::Player;
pub use pose::{Movement, Pose, Rotated, Spins};
pub use route::{Press, SoftDropTap, finesse};
pub use rule_set::{RuleSet, RuleTable};
pub use stats::Stats;
pub use timing::GARBAGE_CAP;
pub use view::{Incoming, PieceView, View};

/// The number of upcoming pieces that a player sees.
pub const PREVIEWS: usize = 5;
