//! The crate's error type.

use crate::{
    notation::MAX_SIDE,
    puzzle::{MAX_CELLS, MAX_PIECES},
};

/// The reason why a puzzle, a link or an action is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board's text has a character that stands for nothing.
    #[error("row {row}, column {column}: {found:?} is neither `.` for a cell nor `#` for none")]
    Cell {
        /// The character's row, counted from 1.
        row: usize,
        /// Its column, counted from 1.
        column: usize,
        /// The character itself.
        found: char,
    },
    /// The board has no cells.
    #[error("the board has no cell: `.` is one to be filled, and `#` is outside")]
    Empty,
    /// A shape has this many cells, which is more than [`MAX_CELLS`].
    #[error("there are {0} cells, and the limit is {MAX_CELLS}")]
    TooLarge(usize),
    /// A shape's bounding box is too large.
    #[error("the cells are more than the limit of {MAX_SIDE} rows or columns apart")]
    TooWide,
    /// This letter names no piece.
    #[error("{0:?} is no piece: they are FILNPTUVWXYZ, o for the square, and rows such as ../.#")]
    Piece(char),
    /// There are this many pieces, which is more than [`MAX_PIECES`].
    #[error("there are {0} pieces, and the limit is {MAX_PIECES}")]
    TooManyPieces(usize),
    /// The piece with this index is empty or not connected.
    #[error("piece {0} must have cells, and they must touch by their sides")]
    Scattered(usize),
    /// The pieces cannot fill the board exactly.
    #[error("the board has {board} cells, but the pieces cover {pieces}")]
    Area {
        /// The number of cells in the board.
        board: usize,
        /// The number of cells in all the pieces together.
        pieces: usize,
    },
    /// This index belongs to no piece, or to a fixed one.
    #[error("there is no piece {0} to move")]
    NoSuchPiece(usize),
    /// The piece with this index cannot be placed there.
    #[error("piece {0} overlaps another, sticks out, or is flipped although none may be")]
    Misfit(usize),
    /// The action would change nothing, or there is nothing to undo or redo.
    #[error("there is nothing to take back or do again")]
    NothingToDo,
    /// An action is earlier than the one before it.
    #[error("time runs backwards")]
    Time,
    /// A link is malformed, or its checksum is wrong.
    #[error("the link is cut off or damaged")]
    Link,
}
