//! Puyo Nexus links: `/chainsim/?w=6&h=12&hr=1&chain=CELLS`, or the older `??(6,12,1)CELLS` that
//! inosendo's simulator has too. The size is optional in both.

use super::{Cause, Diagram, Special, alphabet::Alphabet};
use crate::Field;

const CELLS: Alphabet = Alphabet {
    cells: "0475681A",
    special: &[
        ('2', Special::Wall),
        ('3', Special::Iron),
        ('B', Special::Point),
        ('C', Special::Sun),
    ],
};
const SIZE: [(&str, &str); 3] = [("w", "6"), ("h", "12"), ("hr", "1")];

pub(super) fn parse(path: &str, query: Option<&str>) -> Result<Diagram, Cause> {
    let parameters = query.unwrap_or("").split('&').map(|pair| pair.trim_start_matches("amp;"));
    let after = |start: &str| parameters.clone().find_map(|pair| pair.strip_prefix(start));
    let parameter = |name: &str| after(&format!("{name}="));
    let Some(chain) = parameter("chain").or(after("?").filter(|chain| !chain.is_empty())) else {
        let is_short = path.contains("chain/") || path.contains("image/");
        return Err(if is_short || parameter("id").is_some() {
            Cause::ShortLink
        } else {
            Cause::CutOff("it has no chain= or ?? part")
        });
    };
    let (size, cells) = match chain.strip_prefix('(') {
        Some(sized) => sized.split_once(')').ok_or(Cause::CutOff("it ends in its field's size"))?,
        None => ("", chain),
    };
    let mut numbers = size.split_terminator(',');
    for (name, ours) in SIZE {
        if numbers.next().or(parameter(name)).is_some_and(|theirs| theirs != ours) {
            return Err(Cause::Size);
        }
    }
    Ok(Diagram { field: CELLS.field(cells)?, ..Diagram::default() })
}

pub(super) fn write(field: &Field) -> String {
    let size: String = SIZE.iter().map(|(name, value)| format!("{name}={value}&")).collect();
    let cells: String = field.cells().map(|cell| CELLS.letter(cell)).collect();
    format!("https://puyonexus.com/chainsim/?{size}chain={cells}")
}
