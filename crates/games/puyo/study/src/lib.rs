//! Studying Puyo.

mod course;
mod drawing;
mod judge;
mod kifu;
mod lessons;
mod problem;
mod reason;
mod solver;
mod take_over;
mod timeline;

use asobiba_puyo::{Cell, Field, Pair, Placement, RuleSet};
pub(crate) use course::{Course, hint, moves};
pub use drawing::{Drawing, Outlink};
pub use judge::Decision;
pub(crate) use lessons::lessons;
pub use problem::{Problem, setup};
pub use timeline::{Fault, Landing, Scene, Timeline};

use crate::Step;

/// Plays a pair and its chain.
fn play(field: &mut Field, pair: Pair, placement: Placement, set: RuleSet) -> Step {
    let board = field.rows();
    let landed = field.place(pair, placement).into_iter().zip([pair.pivot, pair.other]);
    let cells = landed.filter_map(|(cell, colour)| {
        cell.spots().next().map(|spot| (spot.column, spot.row, Cell::from(colour).letter()))
    });
    let rotation = ["up", "right", "down", "left"][placement.rotation as usize];
    Step {
        name: format!("{} {} {rotation}", String::from(pair), placement.column + 1),
        seat: None,
        board,
        cells: cells.collect(),
        clears: field.simulate(set).links,
    }
}

/// Where the pair went, if that is all that has changed.
fn placement_between(before: &Field, pair: Pair, after: &Field) -> Option<Placement> {
    Placement::all().find(|&placement| {
        let mut field = *before;
        field.place(pair, placement);
        field == *after
    })
}
