//! Polyomino packing puzzles: their notation, an exact-cover solver, and a player's attempt at one.
//!
//! # Examples
//!
//! [`Search`] counts or lists the solutions of a [`Puzzle`]:
//!
//! ```
//! use asobiba_pentomino::{Puzzle, Search};
//!
//! let puzzle = Puzzle::named("3x20").unwrap();
//! let count = Search::counting(&puzzle).finish();
//! assert_eq!((count.total, count.distinct), (8, 2));
//! ```
//!
//! An [`Attempt`] checks and logs a player's moves, and a [`Record`] stores it:
//!
//! ```
//! use asobiba_pentomino::{Action, Attempt, Puzzle, Record, Shape, find_hint};
//!
//! let board = Shape::from_rows(&[".....", ".....", "....."])?;
//! let puzzle = Puzzle::new(board, Some("LPV"), true)?;
//! let hint = find_hint(&puzzle, &[])?.ok_or("the puzzle has no solution")?;
//!
//! let mut attempt = Attempt::new(puzzle);
//! for placement in hint.place {
//!     attempt.act(0, Action::Place(placement))?;
//! }
//! assert!(Record::of(&attempt).replay()?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod attempt;
mod board_formats;
mod catalogue;
mod error;
mod generator;
mod hint;
mod link;
mod notation;
mod orientation;
mod puzzle;
mod record;
mod review;
mod shape;
mod solution_key;
mod solver;
mod view;

pub use attempt::{Action, Attempt};
pub use catalogue::{CatalogueEntry, boards, levels};
pub use error::Error;
pub use generator::{daily, random_puzzle};
pub use hint::{Hint, find_hint};
pub use notation::{PIECE_LETTERS, letter_of, read_pieces};
pub use orientation::{Gesture, Orientation};
pub use puzzle::{MAX_CELLS, MAX_PIECES, Placement, Puzzle, Setup};
pub use record::{NAME, RULES_VERSION, Record};
pub use review::{DeadEnd, DeadEndCause};
pub use shape::{Cell, Shape, Transform};
pub use solver::{Count, Progress, Search};
pub use view::{Layout, Piece, PlacedPiece, View};
