//! Studying the stacker.

mod course;
mod editing;
mod judge;
mod lessons;
mod problem;
mod reason;
mod solver;
mod take_over;

use asobiba_stacker::{Matrix, Move, Piece};
pub(crate) use course::{hint, moves, turns};
pub use editing::{PageFault, fault, perfect_clear, suggest};
pub use judge::Decision;
pub(crate) use lessons::lessons;
pub use problem::{Goal, Problem, setup};
pub(crate) use take_over::{fumen_of, take_over};

use crate::Step;

/// Locks a piece.
fn play(matrix: &mut Matrix, Move { pose, .. }: Move) -> Step {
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

/// With a hold, either of the first two `pieces` can be played: the held one counts as the first.
fn without(pieces: &[Piece], played: Piece) -> Vec<Piece> {
    let mut rest = pieces.to_vec();
    if let Some(at) = pieces.iter().take(2).position(|&piece| piece == played) {
        rest.remove(at);
    }
    rest
}
