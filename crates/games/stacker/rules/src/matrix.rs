//! A board with its colours, and its text form.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, COLUMNS, ParseError, Piece, Pose, ROWS};

/// The contents of one cell of a [`Matrix`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    /// An empty cell, written `.`.
    #[default]
    Empty,
    /// A part of a locked piece, written as the piece's letter.
    Tile(Piece),
    /// A garbage cell, written `#`.
    Garbage,
}

impl Cell {
    /// Returns the character that stands for the cell in a board's text.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Tile(piece) => piece.letter(),
            Self::Garbage => '#',
        }
    }

    /// Reads a character of a board's text, or returns `None` if it stands for no cell.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Garbage),
            _ => Piece::from_letter(letter).map(Self::Tile),
        }
    }
}

/// One row of a [`Matrix`], from the left.
pub type Row = [Cell; COLUMNS];

pub(crate) const EMPTY_ROW: Row = [Cell::Empty; COLUMNS];

/// The playfield, with the colour of each cell.
///
/// In JSON it is a list of strings, from the highest row that has a cell down to the floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
#[ts(as = "Vec<String>")]
pub struct Matrix {
    /// The rows from the floor up. The last one is not empty.
    rows: Vec<Row>,
    /// The same cells as a bitboard, for collision tests.
    board: Board,
}

impl Matrix {
    /// Makes a matrix from its rows, from the floor up. Rows past the top are dropped.
    pub fn from_rows(mut rows: Vec<Row>) -> Self {
        rows.truncate(ROWS);
        while rows.pop_if(|row| *row == EMPTY_ROW).is_some() {}
        let column = |x: usize| {
            rows.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(row[x] != Cell::Empty))
        };
        Self { board: Board::from_columns(std::array::from_fn(column)), rows }
    }

    /// Returns the rows from the floor up to the highest cell.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Returns the same cells without their colours.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the number of rows from the floor up that each hold garbage.
    pub fn garbage_rows(&self) -> u8 {
        self.rows.iter().take_while(|row| row.contains(&Cell::Garbage)).count() as u8
    }

    /// Returns the text of each row, from the highest cell down to the floor.
    pub fn text_rows(&self) -> Vec<String> {
        self.rows.iter().rev().map(text).collect()
    }

    /// Returns the matrix that results from locking the piece and removing the full rows.
    pub fn after(&self, pose: Pose) -> Self {
        let mut after = self.clone();
        after.paint(pose);
        after.clear();
        after
    }

    /// Fills a piece's cells, and ignores any that lie outside the board.
    pub(crate) fn paint(&mut self, pose: Pose) {
        self.change(|rows| {
            rows.resize(ROWS, EMPTY_ROW);
            for (x, y) in pose.cells() {
                if let Some(cell) = rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize))
                {
                    *cell = Cell::Tile(pose.piece);
                }
            }
        });
    }

    /// Removes the full rows. Returns the number and the cells of each, from the lowest.
    pub(crate) fn clear(&mut self) -> Vec<(u8, Row)> {
        let is_full = |row: &Row| !row.contains(&Cell::Empty);
        let full: Vec<_> =
            (0..).zip(self.rows.iter().copied()).filter(|(_, row)| is_full(row)).collect();
        if !full.is_empty() {
            self.change(|rows| rows.retain(|row| !is_full(row)));
        }
        full
    }

    /// Pushes a row in from below. Returns `false` if that pushed a cell past the top.
    pub(crate) fn raise(&mut self, row: Row) -> bool {
        let has_room = self.rows.len() < ROWS;
        self.change(|rows| rows.insert(0, row));
        has_room
    }

    /// Edits the rows, and then brings the bitboard up to date.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Vec<Row>)) {
        change(&mut self.rows);
        *self = Self::from_rows(std::mem::take(&mut self.rows));
    }

    fn parse(lines: &[&str]) -> Result<Self, ParseError> {
        if lines.len() > ROWS {
            return Err(ParseError::Height(lines.len()));
        }
        let read = |(row, line): (usize, &&str)| {
            let cell = |letter| Cell::from_letter(letter).ok_or(ParseError::Cell { row, letter });
            let cells = line.trim().chars().map(cell).collect::<Result<Vec<_>, _>>()?;
            Row::try_from(cells).map_err(|cells| ParseError::Width { row, cells: cells.len() })
        };
        let mut rows = (1..).zip(lines).map(read).collect::<Result<Vec<_>, _>>()?;
        rows.reverse();
        Ok(Self::from_rows(rows))
    }
}

pub(crate) fn garbage_row(hole: u8) -> Row {
    std::array::from_fn(|x| if x == usize::from(hole) { Cell::Empty } else { Cell::Garbage })
}

pub(crate) fn text(row: &Row) -> String {
    row.iter().map(|cell| cell.letter()).collect()
}

/// Reads rows that are separated by white space, from the top down.
impl FromStr for Matrix {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(&text.split_whitespace().collect::<Vec<_>>())
    }
}

impl TryFrom<Vec<String>> for Matrix {
    type Error = ParseError;

    fn try_from(rows: Vec<String>) -> Result<Self, ParseError> {
        Self::parse(&rows.iter().map(String::as_str).collect::<Vec<_>>())
    }
}

impl From<Matrix> for Vec<String> {
    fn from(matrix: Matrix) -> Self {
        matrix.text_rows()
    }
}
