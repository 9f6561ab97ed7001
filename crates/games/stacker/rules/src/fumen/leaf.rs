//! A page as an editor holds it, with its quiz taken apart.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FIELD_ROWS, Fumen, Page, quiz::Quiz};
use crate::{Matrix, Pose, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Leaf {
    pub position: Position,
    pub piece: Option<Pose>,
    pub comment: String,
    /// The row below the floor. It and the flags only have to survive the editing.
    pub garbage: Matrix,
    pub floats: bool,
    pub rises: bool,
    pub mirrors: bool,
}

impl Leaf {
    /// The page that follows if nothing is changed: the piece locked, and the full rows gone.
    pub fn next(&self) -> Self {
        let next = Self::from(&Page::from(self).next(FIELD_ROWS));
        Self { comment: String::new(), floats: false, ..next }
    }
}

impl From<&Page> for Leaf {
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

impl From<&Leaf> for Page {
    fn from(leaf: &Leaf) -> Self {
        let Position { board, hold, queue } = leaf.position.clone();
        let rest =
            if leaf.comment.is_empty() { String::new() } else { format!(";{}", leaf.comment) };
        let has_quiz = hold.is_some() || !queue.is_empty();
        let quiz = has_quiz.then(|| Quiz { hold, queue, rest }.to_string());
        Self {
            board,
            garbage: leaf.garbage.rows().first().copied().unwrap_or_default(),
            piece: leaf.piece,
            comment: quiz.unwrap_or_else(|| leaf.comment.clone()).into(),
            locks: !leaf.floats,
            rises: leaf.rises,
            mirrors: leaf.mirrors,
        }
    }
}

impl Fumen {
    pub fn leaves(&self) -> Vec<Leaf> {
        self.pages.iter().map(Leaf::from).collect()
    }

    pub fn of_leaves(leaves: &[Leaf]) -> Self {
        Self { pages: leaves.iter().map(Page::from).collect() }
    }
}
