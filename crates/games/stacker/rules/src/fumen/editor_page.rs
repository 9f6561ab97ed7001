//! The form of a page that the editor works on.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FIELD_ROWS, Fumen, Page, quiz::Quiz};
use crate::{Matrix, Pose, Position};

/// A [`Page`] whose quiz comment is split into a hold, a queue and plain text, so that each can be
/// edited.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct EditorPage {
    /// The board, with the quiz's hold and queue.
    pub position: Position,
    /// The piece shown on the board.
    pub piece: Option<Pose>,
    /// The comment, without its quiz.
    pub comment: String,
    /// The row below the floor. The editor only preserves it and the three flags.
    pub garbage: Matrix,
    /// The opposite of [`Page::locks`].
    pub floats: bool,
    /// The same as [`Page::rises`].
    pub rises: bool,
    /// The same as [`Page::mirrors`].
    pub mirrors: bool,
}

impl EditorPage {
    /// Returns the page that follows if nothing is edited, with the piece locked and the full rows
    /// removed.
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
    /// Returns every page in the editor's form.
    pub fn editor_pages(&self) -> Vec<EditorPage> {
        self.pages.iter().map(EditorPage::from).collect()
    }

    /// Makes a fumen from the editor's pages.
    pub fn of_editor_pages(pages: &[EditorPage]) -> Self {
        Self { pages: pages.iter().map(Page::from).collect() }
    }
}
