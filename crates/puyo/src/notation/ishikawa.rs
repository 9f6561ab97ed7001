//! ishikawapuyo links: `/simu/pe.html?FIELD_MOVES`, with `__GOAL` after a puzzle's.

use super::{
    Cause, Diagram, Move,
    digits::{Digits, pair, placement},
};
use crate::{COLUMNS, Cell, Field};

const DIGITS: Digits = Digits(['.', '-']);
/// In the pivot's place, this marks a garbage move.
const GARBAGE: u8 = 5;
const UNPLACED: u8 = 1;
/// Kind, colour and number.
const GOAL_LENGTH: usize = 3;

pub(super) fn parse(path: &str, query: Option<&str>) -> Result<Diagram, Cause> {
    let query = query.ok_or(Cause::CutOff("its field should follow a ?"))?;
    let mut parts = query.split('&').next().unwrap_or(query).split('_');
    let (field, moves) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
    if path.ends_with("pn.html") && parts.next_back().is_none_or(|goal| goal.len() < GOAL_LENGTH) {
        return Err(Cause::CutOff("a puzzle ends in __ and a goal of three characters"));
    }
    let field = match field.strip_prefix('~') {
        Some(cells) => plain_field(cells)?,
        None => DIGITS.packed_field(field)?,
    };
    Ok(Diagram { field, moves: DIGITS.moves(moves, decode)? })
}

/// A cell a character, where `.` ends a short row.
fn plain_field(text: &str) -> Result<Field, Cause> {
    let mut cells = Vec::new();
    for rows in text.split('.') {
        for digit in rows.chars() {
            let cell = digit.to_digit(10).and_then(|code| Cell::from_code(code as u8));
            cells.push(cell.ok_or(Cause::LinkCell(digit))?);
        }
        cells.resize(cells.len().next_multiple_of(COLUMNS.into()), Cell::Empty);
    }
    Field::from_cells(&cells)
}

fn decode(colours: u8, place: u8) -> Option<Move> {
    let (pivot, other) = colours.is_multiple_of(2).then_some((colours / 2 % 6, colours / 12))?;
    if pivot == GARBAGE {
        // The mask names the columns that get one more, the leftmost in its highest bit.
        let amount = |column| other + (place >> (COLUMNS - 1 - column as u8) & 1);
        return Some(Move::Garbage(std::array::from_fn(amount)));
    }
    let placement = match place {
        UNPLACED => None,
        _ if place.is_multiple_of(2) => Some(placement(place / 2 % 6, place / 12)?),
        _ => return None,
    };
    Some(Move::Pair(pair(pivot, other)?, placement))
}
