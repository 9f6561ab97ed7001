//! Encodes a fumen as version 115.

use std::fmt::{self, Write};

use super::{
    FIELD_ROWS, Fumen, NO_CHANGE, Page,
    action::{Action, is_inside},
    cell_count, comment,
    digits::{BASE, Writer},
};

const MARKER: &str = "v115@";
/// Other writers put a `?` after this many characters, where a forum may break the line.
const LINE_LENGTH: usize = 47;

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::default();
        let mut expected = Page::default();
        // The index of the digit that counts the current run of unchanged fields.
        let mut counter: Option<usize> = None;
        for (index, page) in self.pages.iter().enumerate() {
            let cells = page.numbers(FIELD_ROWS).into_iter().zip(expected.numbers(FIELD_ROWS));
            let changes: Vec<_> = cells.map(|(now, before)| now + NO_CHANGE - before).collect();
            let is_unchanged = changes.iter().all(|&change| change == NO_CHANGE);
            match counter.filter(|&at| is_unchanged && writer.digits[at] < BASE - 1) {
                Some(at) => writer.digits[at] += 1,
                None => {
                    for run in changes.chunk_by(PartialEq::eq) {
                        writer.number(run[0] * cell_count(FIELD_ROWS) + run.len() as u32 - 1, 2);
                    }
                    counter = is_unchanged.then_some(writer.digits.len());
                    writer.number(0, is_unchanged.into());
                }
            }
            let piece = page.piece.filter(|&pose| is_inside(pose, FIELD_ROWS));
            let Page { locks, rises, mirrors, .. } = *page;
            let (is_coloured, has_comment) = (index == 0, page.comment != expected.comment);
            let action = Action { piece, rises, mirrors, is_coloured, has_comment, locks };
            writer.number(action.encode(FIELD_ROWS), 3);
            if has_comment {
                comment::write(&mut writer, &page.comment);
            }
            expected = Page { piece, ..page.clone() }.next(FIELD_ROWS);
        }
        for (index, letter) in MARKER.chars().chain(writer.letters()).enumerate() {
            if index > 0 && index.is_multiple_of(LINE_LENGTH) {
                f.write_char('?')?;
            }
            f.write_char(letter)?;
        }
        Ok(())
    }
}
