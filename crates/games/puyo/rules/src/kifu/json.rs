//! The JSON form of one side of a snapshot. It keeps everything that the text format has.

use serde::{Deserialize, Serialize};

use crate::{Cause, Cell, ROWS, Spot, notation::parse_row};

#[derive(Serialize, Deserialize)]
pub(super) struct SideSnapshot {
    /// The rows, the top one first. Cells may float.
    field: Vec<String>,
    /// The column, row and link number of each popping puyo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    popping: Vec<(u8, u8, u8)>,
    next: String,
    score: u32,
    tray: u32,
}

impl From<super::SideSnapshot> for SideSnapshot {
    fn from(side: super::SideSnapshot) -> Self {
        let rows = side.cells.iter().skip_while(|row| row.iter().all(|at| at.0 == Cell::Empty));
        let popping = side.cells().filter(|&(_, _, link)| link > 0);
        Self {
            field: rows.map(|row| row.iter().map(|(cell, _)| cell.letter()).collect()).collect(),
            popping: popping.map(|(spot, _, link)| (spot.column, spot.row, link)).collect(),
            next: side.next.iter().map(|cell| cell.letter()).collect(),
            score: side.score,
            tray: side.tray,
        }
    }
}

impl TryFrom<SideSnapshot> for super::SideSnapshot {
    type Error = String;

    fn try_from(
        SideSnapshot { field, popping, next, score, tray }: SideSnapshot,
    ) -> Result<Self, String> {
        let next: Option<Vec<_>> = next.chars().map(Cell::from_letter).collect();
        let next = next.and_then(|cells| cells.try_into().ok());
        let next = next.ok_or("`next` is four letters, such as \"RGBB\"")?;
        let mut side = Self { next, score, tray, ..Self::default() };
        if field.len() > ROWS.into() {
            return Err(Cause::TooManyRows.to_string());
        }
        for (row, text) in side.cells.iter_mut().rev().zip(field.iter().rev()) {
            let cells = parse_row(text).map_err(|cause| cause.to_string())?;
            for (at, cell) in row.iter_mut().zip(cells) {
                at.0 = cell;
            }
        }
        for (column, row, link) in popping {
            let at = side.cell_mut(Spot { column, row });
            at.ok_or("a popping cell is outside the field")?.1 = link;
        }
        Ok(side)
    }
}
