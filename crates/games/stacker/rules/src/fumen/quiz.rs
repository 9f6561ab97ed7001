//! A quiz comment, of the form `#Q=[hold](current)queue`, which advances with each piece.

use std::fmt;

use crate::Piece;

pub(super) struct Quiz {
    pub(super) hold: Option<Piece>,
    /// The queue, beginning with the current piece.
    pub(super) queue: Vec<Piece>,
    /// The text from the first semicolon on, which becomes the comment once the pieces are used.
    pub(super) rest: String,
}

impl Quiz {
    pub(super) fn parse(comment: &str) -> Option<Self> {
        let (hold, others) =
            comment.strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
        let (current, others) = others.trim_start().strip_prefix('(')?.split_once(')')?;
        let (next, rest) = others.split_at(others.find(';').unwrap_or(others.len()));
        let [hold, current, next] = [hold, current, next].map(|text| Piece::queue(text).ok());
        Some(Self { hold: hold?.pop(), queue: [current?, next?].concat(), rest: rest.into() })
    }

    /// Returns the comment once `piece` is placed. A piece that is not available changes nothing.
    pub(super) fn after(mut self, piece: Piece) -> String {
        match (self.hold, &self.queue[..]) {
            (_, &[current, ..]) if current == piece => _ = self.queue.remove(0),
            (Some(held), _) if held == piece => {
                self.hold = (!self.queue.is_empty()).then(|| self.queue.remove(0));
            }
            (None, &[current, next, ..]) if next == piece => {
                self.hold = Some(current);
                self.queue.drain(..2);
            }
            _ => {}
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() {
            self.rest.trim_start_matches(';').into()
        } else {
            self.to_string()
        }
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters =
            |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<String>();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [hold, current, next] = [self.hold.as_slice(), current, next].map(letters);
        write!(f, "#Q=[{hold}]({current}){next}{}", self.rest)
    }
}
