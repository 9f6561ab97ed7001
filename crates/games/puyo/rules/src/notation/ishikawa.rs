//! ishikawapuyo links: `/simu/pe.html?FIELD_MOVES`, with `__GOAL` after a puzzle's.

use super::{
    Cause, Diagram, Move, Special,
    alphabet::Alphabet,
    digits::{Digits, pair, placement},
};
use crate::{Aim, COLUMNS, Cell, Colour, Field, Goal, Target};

const DIGITS: Digits = Digits(['.', '-']);
const CELLS: Alphabet =
    Alphabet { cells: "01234569", special: &[('7', Special::Wall), ('8', Special::Iron)] };
/// This value in place of the pivot's colour marks a garbage move.
const GARBAGE: u8 = 5;
/// The most garbage that one move can drop in a column.
const MAX_GARBAGE: u8 = 5;
const UNPLACED: u8 = 1;
/// A goal has a character each for its aim, its target and its number.
const GOAL_LENGTH: usize = 3;
/// Each aim's characters: for exactly the number, and for at least the number.
const AIMS: [(Aim, [char; 2]); 9] = [
    (Aim::Clear, ['2', '2']),
    (Aim::Chain, ['u', 'v']),
    (Aim::ChainAndClear, ['w', 'x']),
    (Aim::ColoursAtOnce, ['E', 'F']),
    (Aim::PuyosAtOnce, ['G', 'H']),
    (Aim::PlacesAtOnce, ['I', 'J']),
    (Aim::Group, ['Q', 'R']),
    (Aim::ColoursInAll, ['a', 'b']),
    (Aim::PuyosInAll, ['c', 'd']),
];
/// The targets, indexed by their digits.
const TARGETS: [Target; 8] = {
    use {Colour::*, Target::*};
    [All, Only(Red), Only(Green), Only(Blue), Only(Yellow), Only(Purple), Garbage, Coloured]
};

pub(super) fn parse(path: &str, query: Option<&str>) -> Result<Diagram, Cause> {
    let query = query.ok_or(Cause::CutOff("its field should follow a ?"))?;
    let mut parts = query.split('&').next().unwrap_or(query).split('_');
    let (field, moves) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
    let goal = parts.next_back().filter(|goal| goal.len() >= GOAL_LENGTH);
    if path.ends_with("pn.html") && goal.is_none() {
        return Err(Cause::CutOff("a puzzle ends in __ and a goal of three characters"));
    }
    let field = match field.strip_prefix('~') {
        Some(cells) => plain_field(cells)?,
        None => DIGITS.packed_field(field, &CELLS)?,
    };
    let known =
        |text: &str| read_goal(text).ok_or_else(|| Cause::Goal(text.chars().take(8).collect()));
    Ok(Diagram { field, moves: DIGITS.moves(moves, decode)?, goal: goal.map(known).transpose()? })
}

fn read_goal(text: &str) -> Option<Goal> {
    let [kind, target, number] = Vec::from_iter(text.chars()).try_into().ok()?;
    let &(aim, [exactly, _]) = AIMS.iter().find(|(_, kinds)| kinds.contains(&kind))?;
    let target = *TARGETS.get(usize::from(DIGITS.value(target)?))?;
    Some(Goal { aim, target, number: DIGITS.value(number)?, or_more: kind != exactly })
}

pub(super) fn write(diagram: &Diagram) -> String {
    let page = match diagram {
        Diagram { goal: Some(_), .. } => "pn",
        Diagram { moves, .. } if moves.is_empty() => "pe",
        _ => "ps",
    };
    format!("https://ishikawapuyo.net/simu/{page}.html?{}", code(diagram))
}

pub(super) fn code(Diagram { field, moves, goal }: &Diagram) -> String {
    // The packed form has no room for a hard puyo.
    let mut code = match field.hard().is_empty() {
        true => DIGITS.write_field(field),
        false => {
            let cells = field.rows().concat();
            let digits = cells.chars().filter_map(Cell::from_letter).map(|cell| CELLS.letter(cell));
            std::iter::once('~').chain(digits).collect()
        }
    };
    if !moves.is_empty() || goal.is_some() {
        code.push('_');
        let values = moves.iter().copied().map_while(encode).flatten();
        code.extend(values.map(|value| DIGITS.digit(value)));
    }
    if let Some(Goal { aim, target, number, or_more }) = *goal {
        let kinds = AIMS.iter().filter(|(known, _)| *known == aim);
        let target = TARGETS.iter().take_while(|&&other| other != target).count() as u8;
        code += "__";
        code.extend(kinds.map(|(_, kinds)| kinds[usize::from(or_more)]));
        code.extend([target, number.min(Goal::MAX_NUMBER)].map(|value| DIGITS.digit(value)));
    }
    code
}

fn encode(next: Move) -> Option<[u8; 2]> {
    match next {
        Move::Pair(pair, placement) => Some([
            2 * (pair.pivot as u8 + 6 * pair.other as u8),
            placement.map_or(UNPLACED, |to| 2 * (to.column + 6 * to.rotation as u8)),
        ]),
        Move::Garbage(amounts) => {
            let most = amounts.into_iter().max().filter(|&most| most <= MAX_GARBAGE)?;
            let fewer = most.saturating_sub(1);
            let bit = |mask: u8, amount: u8| Some(2 * mask + amount.checked_sub(fewer)?);
            Some([2 * (GARBAGE + 6 * fewer), amounts.into_iter().try_fold(0, bit)?])
        }
    }
}

/// Reads a field with one character for each cell, where `.` ends a short row.
fn plain_field(text: &str) -> Result<Field, Cause> {
    let mut cells = Vec::new();
    for rows in text.split('.') {
        for digit in rows.chars() {
            cells.push(CELLS.cell(digit)?);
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
