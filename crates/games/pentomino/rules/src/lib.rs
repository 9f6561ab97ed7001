//! Packing polyominoes into a board: the puzzles, their solver, and a person's attempt at one.
//!
//! ```
//! use asobiba_pentomino::{Puzzle, Search};
//!
//! let puzzle = Puzzle::named("3x20").unwrap();
//! let count = Search::counting(&puzzle).finish();
//! assert_eq!((count.total, count.distinct), (8, 2));
//! ```

mod attempt;
mod catalogue;
mod dialects;
mod error;
mod generator;
mod hint;
mod link;
mod notation;
mod orientation;
mod puzzle;
mod record;
mod shape;
mod solver;
mod tiling;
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
pub use shape::{Cell, Shape, Transform};
pub use solver::{Count, Progress, Search};
pub use view::{Layout, Piece, PlacedPiece, View};
