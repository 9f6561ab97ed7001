//! pndsng links: `/puyo/index.html?CELLS`, where a number after a letter repeats it.

use super::{Cause, Diagram, Special, alphabet::Alphabet};
use crate::{COLUMNS, Field, ROWS};

const CELLS: Alphabet = Alphabet {
    cells: "abecdfgk",
    special: &[('h', Special::Iron), ('i', Special::Wall), ('j', Special::Point)],
};
const AREA: usize = (COLUMNS * ROWS) as usize;

pub(super) fn parse(_path: &str, query: Option<&str>) -> Result<Diagram, Cause> {
    let query = query.ok_or(Cause::CutOff("its field should follow a ?"))?;
    let mut letters = query.split('&').next().unwrap_or(query).chars();
    let mut cells = Vec::new();
    while let Some(letter) = letters.next() {
        let (cell, rest) = (CELLS.cell(letter)?, letters.as_str());
        let (digits, rest) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let count = count.filter(|&count| count <= AREA - cells.len()).ok_or(Cause::Size)?;
        cells.extend(std::iter::repeat_n(cell, count));
        letters = rest.chars();
    }
    if cells.len() < AREA {
        return Err(Cause::CutOff("it has fewer than 78 cells"));
    }
    Ok(Diagram { field: Field::from_cells(&cells)?, ..Diagram::default() })
}
