//! puyop links: `/s/FIELD_MOVES`. After a `=`, the field has a digit for each cell.

use super::{
    Cause, Diagram, Move, Special,
    alphabet::Alphabet,
    digits::{Digits, pair, placement},
};

const DIGITS: Digits = Digits(['[', ']']);
const CELLS: Alphabet =
    Alphabet { cells: "01234567", special: &[('8', Special::Iron), ('9', Special::Wall)] };
/// These values in place of a placement mark a pair that is still to be played, and a garbage move.
const UNPLACED: u8 = 0;
const GARBAGE: u8 = 56;

pub(super) fn parse(path: &str, _query: Option<&str>) -> Result<Diagram, Cause> {
    let data = path.strip_prefix("s/").ok_or(Cause::CutOff("its field should follow /s/"))?;
    let data = data.split('&').next().unwrap_or(data).trim_end_matches('/');
    let (field, moves) = data.split_once('_').unwrap_or((data, ""));
    let field = match field.strip_prefix('=') {
        Some(cells) => CELLS.field(cells)?,
        None => DIGITS.packed_field(field, &CELLS)?,
    };
    Ok(Diagram { field, moves: DIGITS.moves(moves, decode)?, goal: None })
}

fn decode(what: u8, place: u8) -> Option<Move> {
    let placement = match place {
        // The digit is a mask of the columns that get garbage, the leftmost in its lowest bit.
        GARBAGE => return Some(Move::Garbage(std::array::from_fn(|column| what >> column & 1))),
        UNPLACED => None,
        _ if place.is_multiple_of(2) => {
            Some(placement((place / 8).checked_sub(1)?, place % 8 / 2)?)
        }
        _ => return None,
    };
    Some(Move::Pair(pair(what / 5, what % 5)?, placement))
}

pub(super) fn write(Diagram { field, moves, .. }: &Diagram) -> String {
    let moves: String = moves.iter().flat_map(encode).flatten().map(|n| DIGITS.digit(n)).collect();
    format!("https://www.puyop.com/s/{}_{moves}", DIGITS.write_field(field))
}

/// Encodes a move. Garbage takes one move for each of its layers.
fn encode(next: &Move) -> Vec<[u8; 2]> {
    match *next {
        Move::Pair(pair, placement) => vec![[
            5 * pair.pivot as u8 + pair.other as u8,
            placement.map_or(UNPLACED, |to| 8 * (to.column + 1) + 2 * to.rotation as u8),
        ]],
        Move::Garbage(amounts) => {
            let mask = |layer| amounts.iter().rfold(0, |mask, &n| 2 * mask + u8::from(n > layer));
            (0..amounts.into_iter().max().unwrap_or(0)).map(|at| [mask(at), GARBAGE]).collect()
        }
    }
}
