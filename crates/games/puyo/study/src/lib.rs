//! Puyo's study: its review, take-overs, puzzles, lessons, drills and chain simulator.

mod compare;
mod drawing;
mod drills;
mod editor;
mod endless;
mod exercises;
mod history;
mod judge;
mod kifu;
mod lessons;
mod puzzle;
mod reason;
mod review;
mod solver;
mod take_over;
mod timeline;

use asobiba_puyo::{Cell, Field, Pair, Placement, RuleSet};
use asobiba_review::{Step, Study};
pub use drawing::{Drawing, ExternalLink};
pub use editor::EditorCalls;
pub use endless::{Endless, Potential, deal_with_opening, potential};
pub use exercises::AnyGoal;
pub use judge::Decision;
pub use puzzle::Puzzle;
pub use reason::Reason;
pub use review::Situation;
pub use timeline::{Fault, Landing, Scene, Timeline};
use ts_rs::{Config, ExportError, TS};

/// Implements the traits of [`asobiba_review`] for Puyo.
pub struct PuyoReview;

/// Puyo's study, as the registry lists it.
pub static STUDY: Study = Study::new(&PuyoReview)
    .with_take_overs(&PuyoReview)
    .with_retries(&PuyoReview)
    .with_puzzles(&PuyoReview)
    .with_editor(EditorCalls::answer);

/// Writes the TypeScript types that Puyo's study pages use.
pub fn export_types(config: &Config) -> Result<(), ExportError> {
    asobiba_puyo::Cause::export_all(config)?;
    EditorCalls::export_all(config)?;
    AnyGoal::export_all(config)?;
    Reason::export_all(config)?;
    Situation::export_all(config)
}

/// Places a pair, runs its chain, and returns the move as it is shown.
fn play_pair(field: &mut Field, pair: Pair, placement: Placement, set: RuleSet) -> Step {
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

/// Returns where the pair went, or `None` if the fields differ in anything else.
fn placement_between(before: &Field, pair: Pair, after: &Field) -> Option<Placement> {
    Placement::all().find(|&placement| {
        let mut field = *before;
        field.place(pair, placement);
        field == *after
    })
}
