//! puyop links: `/s/FIELD_MOVES`.

use super::{
    Cause, Diagram, Move,
    digits::{Digits, pair, placement},
};

const DIGITS: Digits = Digits(['[', ']']);

pub(super) fn parse(path: &str) -> Result<Diagram, Cause> {
    let data = path.strip_prefix("s/").ok_or(Cause::CutOff("its field should follow /s/"))?;
    let data = data.trim_end_matches('/');
    let (field, moves) = data.split_once('_').unwrap_or((data, ""));
    Ok(Diagram {
        field: DIGITS.packed_field(field)?,
        moves: DIGITS.moves(moves, decode)?,
        goal: None,
    })
}

fn decode(colours: u8, place: u8) -> Option<Move> {
    let column = (place / 8).checked_sub(1).filter(|_| place.is_multiple_of(2))?;
    Some(Move::Pair(pair(colours / 5, colours % 5)?, Some(placement(column, place % 8 / 2)?)))
}

pub(super) fn write(Diagram { field, moves, .. }: &Diagram) -> String {
    let (field, moves) = (DIGITS.write_field(field), DIGITS.write_moves(moves, encode));
    format!("https://www.puyop.com/s/{field}_{moves}")
}

fn encode(next: Move) -> Option<[u8; 2]> {
    let Move::Pair(pair, Some(placement)) = next else { return None };
    let place = 8 * (placement.column + 1) + 2 * placement.rotation as u8;
    Some([5 * pair.pivot as u8 + pair.other as u8, place])
}
