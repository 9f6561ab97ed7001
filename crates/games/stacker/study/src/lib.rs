//! The stacker's study: its review, take-overs, puzzles, lessons, drills and board editor.

mod chance;
mod compare;
mod drills;
mod editor;
mod exercises;
mod faults;
mod history;
mod judge;
mod lessons;
mod puzzle;
mod reason;
mod review;
mod solver;
mod take_over;

use asobiba_review::{Step, Study};
use asobiba_stacker::{Matrix, Move, Piece};
pub use chance::{Chance, perfect_clear_chance};
pub use editor::{EditorCalls, PageFault, find_fault, perfect_clear};
pub use exercises::AnyGoal;
pub use faults::Fault;
pub use judge::Decision;
pub use puzzle::{Goal, Puzzle};
pub use reason::Reason;
pub use review::Situation;
use ts_rs::{Config, ExportError, TS};

/// Implements the traits of [`asobiba_review`] for the stacker.
pub struct StackerReview;

/// The stacker's study, as the registry lists it.
pub static STUDY: Study = Study::new(&StackerReview)
    .with_take_overs(&StackerReview)
    .with_retries(&StackerReview)
    .with_puzzles(&StackerReview)
    .with_editor(EditorCalls::answer);

/// Writes the TypeScript types that the stacker's study pages use.
pub fn export_types(config: &Config) -> Result<(), ExportError> {
    EditorCalls::export_all(config)?;
    AnyGoal::export_all(config)?;
    Reason::export_all(config)?;
    Situation::export_all(config)
}

/// Follows the name of a move that begins with a hold.
const HOLD: &str = " (hold)";

/// Says in the step's name if the piece in hand must be held first.
fn with_hold(mut step: Step, in_hand: Piece) -> Step {
    if !step.name.starts_with(in_hand.letter()) {
        step.name += HOLD;
    }
    step
}

/// Locks a piece, and returns the move as it is shown.
fn play_piece(matrix: &mut Matrix, Move { pose, .. }: Move) -> Step {
    let orientation = ["north", "east", "south", "west"][pose.orientation as usize];
    let step = Step {
        name: format!("{} {} {orientation}", pose.piece.letter(), pose.x + 1),
        seat: None,
        board: matrix.text_rows(),
        cells: pose.cells().map(|(x, y)| (x as u8, y as u8, pose.piece.letter())).into(),
        clears: { *matrix.board() }.place(pose).count_ones() as u8,
    };
    *matrix = matrix.after(pose);
    step
}
