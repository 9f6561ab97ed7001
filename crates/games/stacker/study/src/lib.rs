//! The stacker's study: its review, take-overs, puzzles, lessons and board editor.

mod compare;
mod editor;
mod history;
mod judge;
mod lessons;
mod puzzle;
mod reason;
mod review;
mod solver;
mod take_over;

use asobiba_review::{Step, Study};
use asobiba_stacker::{Matrix, Move};
pub use editor::{EditorCalls, PageFault, find_fault, perfect_clear};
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
    Goal::export_all(config)?;
    Reason::export_all(config)?;
    Situation::export_all(config)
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
