//! Errors in the text form of a board or a queue.

use crate::{COLUMNS, ROWS};

/// The reason why a typed board or queue cannot be read. Rows count from 1 at the top.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The queue has a letter that names no piece.
    #[error("{0:?} is not a piece: use I, O, T, S, Z, J and L")]
    Piece(char),
    /// The board has a letter that names no cell.
    #[error("row {row}: {letter:?} is not a cell: use '.', '#' or one of IOTSZJL")]
    Cell {
        /// The row that holds the letter.
        row: usize,
        /// The letter as it was typed.
        letter: char,
    },
    /// A row is too short or too long.
    #[error("row {row} has {cells} cells, not {COLUMNS}")]
    Width {
        /// The first such row.
        row: usize,
        /// The number of cells in it.
        cells: usize,
    },
    /// The board has this many rows, which is too many.
    #[error("a board has at most {ROWS} rows, not {0}")]
    Height(usize),
}
