//! The functions that the board editor and the fumen dialogs call.

use asobiba_core::FrameGame;
use asobiba_review::{Error, Solution, calls, read_record};
use asobiba_stacker::{
    Matrix, Move, Piece, Player, Pose, Position,
    fumen::{EditorPage, Fumen, PageView},
};
use asobiba_stacker_engine::{self as engine, think};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Chance, Fault, Goal, faults::faults, judge::search_options, perfect_clear_chance,
    puzzle::pieces_of, solver::solve,
};

calls! {
    /// Each call's arguments and answer.
    pub struct EditorCalls(is_late) {
        read_fumen(text: String) -> Vec<EditorPage> =
            text.parse::<Fumen>().map_err(Error::translatable)?.editor_pages();
        /// Returns how many pages the fumen has, and that page.
        view_fumen(text: String, page: usize) -> (usize, Option<PageView>) = {
            let fumen = text.parse::<Fumen>().map_err(Error::translatable)?;
            (fumen.pages.len(), fumen.page_view(page))
        };
        /// Returns `None` if the text has anything but pieces.
        read_queue(text: String) -> Option<Vec<Piece>> = Piece::queue(&text).ok();
        /// Returns the first seat's last position or, with `whole`, its round.
        fumen_of_record(record: String, whole: bool) -> String = {
            let record = read_record::<Player>(&record)?;
            match whole {
                true => Fumen::of_game(&record, 0),
                false => Fumen::of_position(&record.replay()?.side(0).view().position()),
            }
            .to_string()
        };
        write_fumen(pages: Vec<EditorPage>) -> String = Fumen::of_editor_pages(&pages).to_string();
        /// Returns the cells of the page's piece, what is wrong with the page, and the page that would follow.
        inspect_page(page: EditorPage) -> (Vec<(i8, i8)>, Option<PageFault>, EditorPage) =
            (page.piece.iter().flat_map(|pose| pose.cells()).collect(), find_fault(&page), page.next());
        suggest_page(position: Position) -> Option<EditorPage> = suggest(&position);
        perfect_clear(position: Position) -> Solution<EditorPage> = perfect_clear(&position, is_late);
        /// `bag` has the pieces that are left in the current bag after the queue.
        perfect_clear_chance(position: Position, bag: Vec<Piece>) -> Chance = {
            let board = *without_full_rows(&position.board).board();
            perfect_clear_chance(board, &pieces_of(&position), &bag, is_late)
        };
        finesse_faults(record: String) -> Vec<Fault> = faults(&read_record(&record)?);
    }
}

/// Something on a page that could not happen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PageFault {
    FullRow,
    BlockedSpawn,
    PieceOverlaps,
}

fn without_full_rows(board: &Matrix) -> Matrix {
    EditorPage {
        position: Position { board: board.clone(), ..Position::default() },
        ..EditorPage::default()
    }
    .next()
    .position
    .board
}

pub fn find_fault(EditorPage { position, piece, .. }: &EditorPage) -> Option<PageFault> {
    let board = position.board.board();
    let faults = [
        (piece.is_some_and(|pose| !board.fits(pose)), PageFault::PieceOverlaps),
        (without_full_rows(&position.board) != position.board, PageFault::FullRow),
        (
            Piece::ALL.into_iter().any(|piece| !board.fits(Pose::spawn(piece))),
            PageFault::BlockedSpawn,
        ),
    ];
    faults.into_iter().find_map(|(holds, fault)| holds.then_some(fault))
}

/// Returns a page for each move from that position on.
fn pages(Position { board, hold, queue }: &Position, moves: Vec<Move>) -> Vec<EditorPage> {
    let position = Position { board: without_full_rows(board), hold: *hold, queue: queue.clone() };
    let mut next = EditorPage { position, ..EditorPage::default() };
    let page_of = |step: Move| {
        let page = EditorPage { piece: Some(step.pose), ..next.clone() };
        next = page.next();
        page
    };
    moves.into_iter().map(page_of).collect()
}

pub fn perfect_clear(position: &Position, is_late: &dyn Fn() -> bool) -> Solution<EditorPage> {
    let pieces = pieces_of(position);
    let solution =
        solve(*without_full_rows(&position.board).board(), &pieces, Goal::PerfectClear, is_late);
    solution.map(|moves| pages(position, moves))
}

/// Returns the page with the engine's move on it, or `None` if there is no piece or no room for it.
fn suggest(position: &Position) -> Option<EditorPage> {
    let (&piece, next) = position.queue.split_first()?;
    let solo =
        engine::Position::solo(*without_full_rows(&position.board).board(), piece, next.into());
    let best = *think(&engine::Position { hold: position.hold, ..solo }, &search_options(false))
        .moves
        .first()?;
    pages(position, vec![best]).pop()
}
