//! A site's characters for cells.

use serde::Serialize;
use ts_rs::TS;

use super::Cause;
use crate::{Cell, Field};

/// A cell that other simulators have, and these rules lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SpecialCell")]
pub enum Special {
    /// A block that falls but is never cleared.
    #[error("an iron puyo")]
    Iron,
    /// Garbage that scores points when it is cleared.
    #[error("a point puyo")]
    Point,
    /// Garbage that sends extra garbage when it is cleared.
    #[error("a sun puyo")]
    Sun,
    /// A block that neither falls nor is cleared.
    #[error("a wall block")]
    Wall,
}

pub(super) struct Alphabet {
    /// The character of each cell, indexed by its code.
    pub(super) cells: &'static str,
    pub(super) special: &'static [(char, Special)],
}

impl Alphabet {
    pub(super) fn cell(&self, letter: char) -> Result<Cell, Cause> {
        if let Some(&(_, special)) = self.special.iter().find(|(known, _)| *known == letter) {
            return Err(Cause::SpecialCell(special));
        }
        let cell = self.cells.find(letter).and_then(|code| Cell::from_code(code as u8));
        cell.ok_or(Cause::LinkCell(letter))
    }

    /// Reads a field with one character for each cell, aligned to the bottom right.
    pub(super) fn field(&self, text: &str) -> Result<Field, Cause> {
        let cells = text.chars().map(|letter| self.cell(letter));
        Field::from_cells(&cells.collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) fn letter(&self, cell: Cell) -> char {
        self.cells.as_bytes()[usize::from(cell.code())].into()
    }
}
