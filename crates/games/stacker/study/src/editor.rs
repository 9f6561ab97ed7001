//! What the editor asks about a page.

use asobiba_stacker::{Matrix, Move, Piece, Pose, Position, fumen::EditorPage};
use asobiba_stacker_engine::{self as engine, think};
use serde::Serialize;
use ts_rs::TS;

use super::{Goal, judge::effort, solver::solve};
use crate::Solution;

/// What could not happen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PageFault {
    FullRow,
    BlockedSpawn,
    PieceOverlaps,
}

/// Once the full rows are gone, as a round would begin.
fn settled(board: &Matrix) -> Matrix {
    EditorPage {
        position: Position { board: board.clone(), ..Position::default() },
        ..EditorPage::default()
    }
    .next()
    .position
    .board
}

pub fn fault(EditorPage { position, piece, .. }: &EditorPage) -> Option<PageFault> {
    let board = position.board.board();
    let faults = [
        (piece.is_some_and(|pose| !board.fits(pose)), PageFault::PieceOverlaps),
        (settled(&position.board) != position.board, PageFault::FullRow),
        (
            Piece::ALL.into_iter().any(|piece| !board.fits(Pose::spawn(piece))),
            PageFault::BlockedSpawn,
        ),
    ];
    faults.into_iter().find_map(|(holds, fault)| holds.then_some(fault))
}

/// A page for each move from that position on.
fn pages(Position { board, hold, queue }: &Position, moves: Vec<Move>) -> Vec<EditorPage> {
    let position = Position { board: settled(board), hold: *hold, queue: queue.clone() };
    let mut next = EditorPage { position, ..EditorPage::default() };
    let page = |step: Move| {
        let leaf = EditorPage { piece: Some(step.pose), ..next.clone() };
        next = leaf.next();
        leaf
    };
    moves.into_iter().map(page).collect()
}

pub fn perfect_clear(position: &Position, is_late: &dyn Fn() -> bool) -> Solution<EditorPage> {
    let pieces = Vec::from_iter(position.hold.iter().chain(&position.queue).copied());
    let solution = solve(*settled(&position.board).board(), &pieces, Goal::PerfectClear, is_late);
    solution.map(|moves| pages(position, moves))
}

/// The page with the engine's move on it. `None` if there is no piece, or no room for it.
pub fn suggest(position: &Position) -> Option<EditorPage> {
    let (&piece, next) = position.queue.split_first()?;
    let solo = engine::Position::solo(*settled(&position.board).board(), piece, next.into());
    let best =
        *think(&engine::Position { hold: position.hold, ..solo }, &effort(false)).moves.first()?;
    pages(position, vec![best]).pop()
}
