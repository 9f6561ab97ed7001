//! Fields and pairs as letters.

use std::{fmt, str::FromStr};

use super::{Cause, ParseError, Special};
use crate::{COLUMNS, Cell, Field, Pair, ROWS, Spot};

/// Undoes what editors and Japanese keyboards do to a line: invisible marks, full-width forms and
/// surrounding space.
pub(crate) fn normalise(line: &str) -> String {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        '。' | '・' => '.',
        _ => letter,
    };
    let is_visible = |letter: &char| !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}');
    line.chars().filter(is_visible).map(narrow).collect::<String>().trim().into()
}

/// Numbers lines from 1. A carriage return also ends a line, unless a line feed follows it.
pub(crate) fn numbered_lines<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (usize, &'a str)> {
    (1..).zip(lines.flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Returns the lines that are not blank, normalised and numbered.
pub(super) fn lines<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (usize, String)> {
    let normalised = numbered_lines(lines).map(|(number, line)| (number, normalise(line)));
    normalised.filter(|(_, line)| !line.is_empty())
}

pub(crate) fn parse_row(line: &str) -> Result<Vec<Cell>, Cause> {
    let letters = line.chars().filter(|letter| !letter.is_whitespace());
    // Word processors turn three dots into one character.
    let letters =
        letters.flat_map(|letter| if letter == '…' { vec!['.'; 3] } else { vec![letter] });
    match letters.map(parse_cell).collect::<Result<Vec<_>, _>>()? {
        row if row.len() == usize::from(COLUMNS) => Ok(row),
        row => Err(Cause::Width(row.len())),
    }
}

/// Reads one cell. Other programs write garbage as `O` or `@`, and iron as `&`.
fn parse_cell(letter: char) -> Result<Cell, Cause> {
    match letter {
        'O' | 'o' | '@' => Ok(Cell::Garbage),
        '&' => Err(Cause::SpecialCell(Special::Iron)),
        _ => Cell::from_letter(letter).ok_or(Cause::UnknownCell(letter)),
    }
}

impl Field {
    /// Builds a field from cells in reading order, aligned to the bottom right. Floating cells fall.
    pub(super) fn from_cells(cells: &[Cell]) -> Result<Self, Cause> {
        let leading_empty = cells.iter().take_while(|&&cell| cell == Cell::Empty).count();
        if cells.len() - leading_empty > usize::from(COLUMNS * ROWS) {
            return Err(Cause::TooManyRows);
        }
        let mut field = Self::default();
        for (&cell, column) in cells.iter().rev().zip((0..COLUMNS).rev().cycle()) {
            field.drop(column, cell);
        }
        Ok(field)
    }

    fn from_lines<'a>(text: impl Iterator<Item = &'a str>) -> Result<Self, ParseError> {
        let mut cells = Vec::new();
        let mut last_line = 0;
        for (line, text) in lines(text) {
            cells.extend(parse_row(&text).map_err(|cause| ParseError { line, cause })?);
            last_line = line;
        }
        Self::from_cells(&cells).map_err(|cause| ParseError { line: last_line, cause })
    }

    /// Iterates over the cells in reading order, from the top of the stacks.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let top = self.heights().into_iter().max().unwrap_or(0);
        let row = |row| (0..COLUMNS).map(move |column| Spot { column, row });
        (0..top).rev().flat_map(row).map(|spot| self.get(spot))
    }

    /// Returns the rows as text, the top one first, without the empty rows above the stacks.
    pub fn rows(&self) -> Vec<String> {
        let top = self.heights().into_iter().max().unwrap_or(0);
        let row =
            |row| (0..COLUMNS).map(|column| self.get(Spot { column, row }).letter()).collect();
        (0..top).rev().map(row).collect()
    }
}

impl FromStr for Field {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_lines(text.split('\n'))
    }
}

impl TryFrom<Vec<String>> for Field {
    type Error = ParseError;

    fn try_from(rows: Vec<String>) -> Result<Self, ParseError> {
        Self::from_lines(rows.iter().map(String::as_str))
    }
}

impl From<Field> for Vec<String> {
    fn from(field: Field) -> Self {
        field.rows()
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().fmt(f)
    }
}

impl FromStr for Pair {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let text = normalise(text);
        let cells = text.chars().filter(|letter| !letter.is_whitespace()).map(Cell::from_letter);
        match cells.collect::<Vec<_>>()[..] {
            [Some(Cell::Puyo(pivot)), Some(Cell::Puyo(other))] => Ok(Self { pivot, other }),
            _ => Err(Cause::Pair),
        }
    }
}

impl TryFrom<String> for Pair {
    type Error = Cause;

    fn try_from(text: String) -> Result<Self, Cause> {
        text.parse()
    }
}

impl From<Pair> for String {
    fn from(pair: Pair) -> Self {
        [pair.pivot, pair.other].into_iter().map(|colour| Cell::from(colour).letter()).collect()
    }
}
