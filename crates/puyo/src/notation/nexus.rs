//! Puyo Nexus links: `/chainsim/?w=6&h=12&hr=1&chain=CELLS`.

use super::{Cause, Diagram};
use crate::{Cell, Field};

/// By cell code.
const CELLS: [char; 7] = ['0', '4', '7', '5', '6', '8', '1'];
const SIZE: [(&str, &str); 3] = [("w", "6"), ("h", "12"), ("hr", "1")];

pub(super) fn parse(path: &str, query: Option<&str>) -> Result<Diagram, Cause> {
    let parameter = |name: &str| {
        let parameters = query?.split('&').map(|pair| pair.trim_start_matches("amp;"));
        parameters
            .filter_map(|pair| pair.split_once('='))
            .find(|pair| pair.0 == name)
            .map(|pair| pair.1)
    };
    let Some(chain) = parameter("chain") else {
        let is_short = path.contains("chain/") || parameter("id").is_some();
        return Err(if is_short {
            Cause::ShortLink
        } else {
            Cause::CutOff("it has no chain= part")
        });
    };
    if SIZE.iter().any(|&(name, ours)| parameter(name).is_some_and(|theirs| theirs != ours)) {
        return Err(Cause::Size);
    }
    let cells = chain.chars().map(cell).collect::<Result<Vec<_>, _>>()?;
    Ok(Diagram { field: Field::from_cells(&cells)?, ..Diagram::default() })
}

fn cell(letter: char) -> Result<Cell, Cause> {
    let code = CELLS.iter().position(|&known| known == letter);
    code.and_then(|code| Cell::from_code(code as u8)).ok_or(match letter {
        '0'..='9' | 'A'..='F' | 'a'..='f' => Cause::SpecialCell(letter),
        _ => Cause::LinkCell(letter),
    })
}

pub(super) fn write(field: &Field) -> String {
    let size: String = SIZE.iter().map(|(name, value)| format!("{name}={value}&")).collect();
    let cells: String = field.cells().map(|cell| CELLS[usize::from(cell.code())]).collect();
    format!("https://puyonexus.com/chainsim/?{size}chain={cells}")
}
