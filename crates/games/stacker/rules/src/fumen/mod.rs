//! Fumen, the community's notation for boards and sequences of them.
//!
//! ```
//! use asobiba_stacker::fumen::Fumen;
//!
//! let fumen: Fumen = "https://fumen.zui.jp/?v115@bhzhB8ilQpJekGJ".parse()?;
//! assert_eq!(fumen.pages[0].board.text_rows(), ["IIII##LLLO"]);
//! assert_eq!(fumen.to_string(), "v115@bhzhB8ilQpJekGJ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod comment;
mod digits;
mod editor_page;
mod error;
mod game;
mod quiz;
mod read;
mod write;

pub use editor_page::EditorPage;
pub use error::{Cause, FumenError};

use crate::{COLUMNS, Cell, Coord, Matrix, Piece, Pose, Position, Row, matrix::EMPTY_ROW};
use quiz::Quiz;
use serde::Serialize;
use ts_rs::TS;

/// The number of rows above the floor in version 115.
pub const FIELD_ROWS: usize = 23;
pub(crate) const MAX_PAGES: usize = 50_000;
/// The longest text that is read.
pub const MAX_BYTES: usize = 1 << 20;

/// The cells, indexed by the numbers that fumen gives them.
const CELLS: [Cell; 9] = {
    use {Cell::Tile, Piece::*};
    [Cell::Empty, Tile(I), Tile(L), Tile(O), Tile(Z), Tile(T), Tile(J), Tile(S), Cell::Garbage]
};
/// This is added to the difference between two cells' numbers, so that it is never negative.
const NO_CHANGE: u32 = 8;

/// A sequence of pages. `parse` finds one in a link or any other pasted text, and `to_string`
/// writes it as version 115.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    /// The pages in order. A fumen that was parsed has at least one.
    pub pages: Vec<Page>,
}

/// One page of a fumen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The board without the piece. Rows past [`FIELD_ROWS`] are not written.
    pub board: Matrix,
    /// The row below the floor.
    pub garbage: Row,
    /// The piece shown on the board.
    pub piece: Option<Pose>,
    /// The comment. In a quiz, it has the hold and the queue as they stand on this page.
    pub comment: std::sync::Arc<str>,
    /// Whether the piece locks and full rows clear before the next page. `rises` and `mirrors` act
    /// only if this is set.
    pub locks: bool,
    /// Whether the garbage row is pushed up into the board before the next page.
    pub rises: bool,
    /// Whether the board is flipped from left to right before the next page.
    pub mirrors: bool,
}

/// A page as it is shown to someone who may start playing from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PageView {
    /// The position to play from. Without a quiz, its queue is the pieces that lock on this page
    /// and the later ones.
    pub position: Position,
    /// The piece shown on the board, and the cells that it covers.
    pub piece: Option<(Piece, [Coord; 4])>,
    /// The whole comment, including any quiz.
    pub comment: String,
}

impl Fumen {
    /// Makes a fumen of one page, with the hold and the queue as its quiz.
    pub fn of_position(position: &Position) -> Self {
        Self { pages: vec![Page::of(position)] }
    }

    /// Returns the view of a page, counted from 0, or `None` if there is no such page.
    pub fn page_view(&self, page: usize) -> Option<PageView> {
        let Page { board, comment, piece, .. } = self.pages.get(page)?;
        let locked = self.pages[page..].iter().filter(|page| page.locks);
        let (hold, queue) = match Quiz::parse(comment) {
            Some(quiz) => (quiz.hold, quiz.queue),
            None => (None, locked.filter_map(|page| Some(page.piece?.piece)).collect()),
        };
        Some(PageView {
            position: Position { board: board.clone(), hold, queue },
            piece: piece.map(|pose| (pose.piece, pose.cells())),
            comment: comment.to_string(),
        })
    }
}

impl Page {
    fn of(position: &Position) -> Self {
        let quiz = Quiz { hold: position.hold, queue: position.queue.clone(), rest: String::new() };
        let (board, comment) = (position.board.clone(), quiz.to_string().into());
        Self { board, comment, locks: true, ..Self::default() }
    }

    /// Returns the page that follows if nothing is changed, without its piece and flags.
    fn next(&self, rows: usize) -> Self {
        let (mut board, mut garbage) = (self.board.clone(), self.garbage);
        let mut comment = self.comment.clone();
        board.change(|field| field.truncate(rows));
        if self.locks {
            if let Some(pose) = self.piece {
                board.paint(pose);
            }
            board.change(|field| field.truncate(rows));
            board.clear();
            if self.rises {
                board.raise(std::mem::replace(&mut garbage, EMPTY_ROW));
                board.change(|field| field.truncate(rows));
            }
            if self.mirrors {
                board.change(|field| field.iter_mut().for_each(|row| row.reverse()));
            }
            if let Some((pose, quiz)) = self.piece.zip(Quiz::parse(&comment)) {
                comment = quiz.after(pose.piece).into();
            }
        }
        Self { board, garbage, comment, ..Self::default() }
    }

    /// Returns the cells' numbers from the top left, ending with the garbage row.
    fn numbers(&self, rows: usize) -> Vec<u32> {
        let field = (0..rows).rev().map(|y| self.board.rows().get(y).unwrap_or(&EMPTY_ROW));
        field.chain([&self.garbage]).flatten().map(|&cell| number_of(cell)).collect()
    }
}

fn number_of(cell: Cell) -> u32 {
    CELLS.iter().take_while(|&&other| other != cell).count() as u32
}

/// Returns the number of cells in a field, including the garbage row.
fn cell_count(rows: usize) -> u32 {
    ((rows + 1) * COLUMNS) as u32
}
