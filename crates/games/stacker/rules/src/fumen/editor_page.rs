//! A page as an editor holds it, with its quiz taken apart.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FIELD_ROWS, Fumen, Page, quiz::Quiz};
use crate::{Matrix, Pose, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct EditorPage {
    pub position: Position,
    pub piece: Option<Pose>,
    pub comment: String,
    /// The row below the floor. It and the flags only have to survive the editing.
    pub garbage: Matrix,
    pub floats: bool,
    pub rises: bool,
    pub mirrors: bool,
}

impl EditorPage {
    /// The page that follows if nothing is changed: the piece locked, and the full rows gone.
    pub fn next(&self) -> Self {
        let next = Self::from(&Page::from(self).next(FIELD_ROWS));
        Self { comment: String::new(), floats: false, ..next }
    }
}

impl From<&Page> for EditorPage {
    fn from(page: &Page) -> Self {
        let (hold, queue, comment) = match Quiz::parse(&page.comment) {
            Some(Quiz { hold, queue, rest }) => (hold, queue, rest.get(1..).unwrap_or("").into()),
            None => (None, Vec::new(), page.comment.to_string()),
        };
        Self {
            position: Position { board: page.board.clone(), hold, queue },
            piece: page.piece,
            comment,
            garbage: Matrix::from_rows(vec![page.garbage]),
            floats: !page.locks,
            rises: page.rises,
            mirrors: page.mirrors,
        }
    }
}

impl From<&EditorPage> for Page {
    fn from(page: &EditorPage) -> Self {
        let Position { board, hold, queue } = page.position.clone();
        let rest =
            if page.comment.is_empty() { String::new() } else { format!(";{}", page.comment) };
        let has_quiz = hold.is_some() || !queue.is_empty();
        let quiz = has_quiz.then(|| Quiz { hold, queue, rest }.to_string());
        Self {
            board,
            garbage: page.garbage.rows().first().copied().unwrap_or_default(),
            piece: page.piece,
            comment: quiz.unwrap_or_else(|| page.comment.clone()).into(),
            locks: !page.floats,
            rises: page.rises,
            mirrors: page.mirrors,
        }
    }
}

impl Fumen {
    pub fn editor_pages(&self) -> Vec<EditorPage> {
        self.pages.iter().map(EditorPage::from).collect()
    }

    pub fn of_editor_pages(pages: &[EditorPage]) -> Self {
        Self { pages: pages.iter().map(Page::from).collect() }
    }
}
