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
    Ok(Diagram { field: DIGITS.packed_field(field)?, moves: DIGITS.moves(moves, decode)? })
}

fn decode(colours: u8, place: u8) -> Option<Move> {
    let column = (place / 8).checked_sub(1).filter(|_| place.is_multiple_of(2))?;
    Some(Move::Pair(pair(colours / 5, colours % 5)?, Some(placement(column, place % 8 / 2)?)))
}
