//! Why a typed board or queue cannot be read.

use crate::{COLUMNS, ROWS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    #[error("{0:?} is not a piece: use I, O, T, S, Z, J and L")]
    Piece(char),
    #[error("row {row}: {letter:?} is not a cell: use '.', '#' or one of IOTSZJL")]
    Cell { row: usize, letter: char },
    #[error("row {row} has {cells} cells, not {COLUMNS}")]
    Width { row: usize, cells: usize },
    #[error("a board has at most {ROWS} rows, not {0}")]
    Height(usize),
}
