//! Why a puzzle, a link or a move is refused.

use crate::{
    notation::MAX_SIDE,
    puzzle::{MAX_CELLS, MAX_PIECES},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("row {row}, column {column}: {found:?} is neither `.` for a cell nor `#` for none")]
    Cell { row: usize, column: usize, found: char },
    #[error("the board has no cell: `.` is one to be filled, and `#` is outside")]
    Empty,
    #[error("there are {0} cells, and the limit is {MAX_CELLS}")]
    TooLarge(usize),
    #[error("the cells are more than the limit of {MAX_SIDE} rows or columns apart")]
    TooWide,
    #[error("{0:?} is no piece: they are FILNPTUVWXYZ, o for the square, and rows such as ../.#")]
    Piece(char),
    #[error("there are {0} pieces, and the limit is {MAX_PIECES}")]
    TooManyPieces(usize),
    #[error("piece {0} must have cells, and they must touch by their sides")]
    Scattered(usize),
    #[error("the board has {board} cells, but the pieces cover {pieces}")]
    Area { board: usize, pieces: usize },
    #[error("there is no piece {0} to move")]
    NoSuchPiece(usize),
    #[error("piece {0} overlaps another, sticks out, or is flipped although none may be")]
    Misfit(usize),
    #[error("there is nothing to take back or do again")]
    NothingToDo,
    #[error("time runs backwards")]
    Time,
    #[error("the link is cut off or damaged")]
    Link,
}
