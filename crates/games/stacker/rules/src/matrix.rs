//! A board with its colours, and its text form.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, COLUMNS, ParseError, Piece, Pose, ROWS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Empty,
    Tile(Piece),
    Garbage,
}

impl Cell {
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Tile(piece) => piece.letter(),
            Self::Garbage => '#',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Garbage),
            _ => Piece::from_letter(letter).map(Self::Tile),
        }
    }
}

pub type Row = [Cell; COLUMNS];

pub(crate) const EMPTY_ROW: Row = [Cell::Empty; COLUMNS];

/// In JSON, a list of rows from the top, without the empty ones above.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
#[ts(as = "Vec<String>")]
pub struct Matrix {
    /// From the floor. The last is not empty.
    rows: Vec<Row>,
    /// The same cells, for collisions.
    board: Board,
}

impl Matrix {
    /// From the floor up. Rows past the top are dropped.
    pub fn from_rows(mut rows: Vec<Row>) -> Self {
        rows.truncate(ROWS);
        while rows.pop_if(|row| *row == EMPTY_ROW).is_some() {}
        let column = |x: usize| {
            rows.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(row[x] != Cell::Empty))
        };
        Self { board: Board::from_columns(std::array::from_fn(column)), rows }
    }

    /// From the floor up to the highest cell.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// From the top down.
    pub fn text_rows(&self) -> Vec<String> {
        self.rows.iter().rev().map(text).collect()
    }

    /// Once that piece has locked, and the full rows are gone.
    pub fn after(&self, pose: Pose) -> Self {
        let mut after = self.clone();
        after.paint(pose);
        after.clear();
        after
    }

    /// Paints a piece's cells, of which those outside the board are lost.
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

    /// Removes the full rows. Returns where each was and what it held, from the lowest.
    pub(crate) fn clear(&mut self) -> Vec<(u8, Row)> {
        let is_full = |row: &Row| !row.contains(&Cell::Empty);
        let full: Vec<_> =
            (0..).zip(self.rows.iter().copied()).filter(|(_, row)| is_full(row)).collect();
        if !full.is_empty() {
            self.change(|rows| rows.retain(|row| !is_full(row)));
        }
        full
    }

    /// Pushes a row in from below. False if a cell went past the top.
    pub(crate) fn raise(&mut self, row: Row) -> bool {
        let has_room = self.rows.len() < ROWS;
        self.change(|rows| rows.insert(0, row));
        has_room
    }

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

/// Rows from the top, apart by white space.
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
