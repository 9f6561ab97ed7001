//! Move generation for the searches.

use std::ops::RangeInclusive;

use asobiba_puyo::{
    COLUMNS, Chain, Field, Pair, Placement, Pose, Rotation, RuleSet, SPAWN, Space, VISIBLE_ROWS,
};

use crate::Position;

pub(crate) type Heights = [u8; COLUMNS as usize];

/// Returns every placement that the current pair can reach, the quickest first.
pub(crate) fn first_moves(position: &Position) -> Vec<Placement> {
    let space = Space::new(&position.field, position.row_14, position.rules);
    let is_double = position.pairs[0].pivot == position.pairs[0].other;
    let mut moves = Vec::new();
    for route in space.routes(Pose::SPAWN) {
        if !(is_double && moves.contains(&route.placement.swapped())) {
            moves.push(route.placement);
        }
    }
    moves
}

/// Returns whether one of the pair's puyos touches a wall.
#[inline]
pub fn is_at_wall(placement: Placement) -> bool {
    [placement.column, placement.other_column()].iter().any(|&at| at == 0 || at == COLUMNS - 1)
}

/// Returns the columns that a pair reaches without climbing.
#[inline]
pub(crate) fn open_columns(heights: &Heights) -> RangeInclusive<u8> {
    let is_open = |column: &u8| heights[usize::from(*column)] < VISIBLE_ROWS;
    let left = (0..SPAWN.column).rev().take_while(is_open).last();
    let right = (SPAWN.column + 1..COLUMNS).take_while(is_open).last();
    left.unwrap_or(SPAWN.column)..=right.unwrap_or(SPAWN.column)
}

/// Visits the distinct placements of a later pair. Plans do not count on climbing.
#[inline]
pub(crate) fn for_later_moves(field: &Field, pair: Pair, mut visit: impl FnMut(Placement)) {
    let columns = open_columns(&field.heights());
    for column in columns.clone() {
        for rotation in [Rotation::Up, Rotation::Right] {
            let placement = Placement { column, rotation };
            if placement.other_column() <= *columns.end() {
                visit(placement);
                if pair.pivot != pair.other {
                    visit(placement.swapped());
                }
            }
        }
    }
}

/// Returns the field after a pair and its chain, or `None` if that loses.
#[inline]
pub(crate) fn play(
    mut field: Field,
    pair: Pair,
    placement: Placement,
    set: RuleSet,
) -> Option<(Field, Chain)> {
    field.place(pair, placement);
    let chain = field.simulate(set);
    (!field.is_topped_out()).then_some((field, chain))
}

/// Returns whether the current pair can be placed there without losing at once.
pub(crate) fn survives(position: &Position, placement: Placement) -> bool {
    play(position.field, position.pairs[0], placement, position.rules).is_some()
}
