//! Finds a fumen in pasted text, and decodes it.

use std::str::FromStr;

use asobiba_core::{Foreign, has_marker};
use percent_encoding::percent_decode_str;

use super::{
    CELLS, Cause, FIELD_ROWS, Fumen, FumenError, MAX_BYTES, MAX_PAGES, NO_CHANGE, Page,
    action::Action,
    cell_count, comment,
    digits::{Reader, is_digit},
};
use crate::{COLUMNS, Matrix, Row};

/// Each supported version's marker, and the number of rows in its field.
const VERSIONS: [(&str, usize); 2] = [("115@", FIELD_ROWS), ("110@", 21)];
/// How often percent-encoding is undone. A link inside another link is encoded more than once.
const ENCODINGS: usize = 3;

impl Fumen {
    /// A text with one of these is meant as a fumen. See [`has_marker`].
    pub const MARKERS: &[&str] = &["v115@", "m115@", "d115@", "v110@", "m110@", "d110@"];
    /// The markers of the versions that are too old to be read.
    pub const OLD_MARKERS: &[&str] =
        &["v105@", "m105@", "d105@", "v100@", "m100@", "v095@", "v090@"];
}

impl FromStr for Fumen {
    type Err = FumenError;

    fn from_str(text: &str) -> Result<Self, FumenError> {
        let or_foreign = |error| match Foreign::of(text.as_bytes()) {
            _ if has_marker(text.as_bytes(), Self::MARKERS) => error,
            _ if has_marker(text.as_bytes(), Self::OLD_MARKERS) => FumenError::OldFumen,
            Some(what) => FumenError::Foreign { what },
            None => error,
        };
        if text.len() > MAX_BYTES {
            return Err(or_foreign(FumenError::TooLong));
        }
        let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into();
        let text = (0..ENCODINGS).fold(text.to_owned(), decode);
        let (data, rows) = find(&text).ok_or_else(|| or_foreign(FumenError::NoMarker))?;
        let mut pages =
            PageReader { reader: Reader::new(data), rows, unchanged: 0, last_end: None };
        let mut read: Vec<Page> = Vec::new();
        while read.is_empty() || !pages.reader.is_empty() {
            if read.len() == MAX_PAGES {
                return Err(FumenError::TooLong);
            }
            let expected = read.last().map(|last| last.next(rows)).unwrap_or_default();
            match (pages.read(expected), pages.last_end) {
                (Ok(page), _) => read.push(page),
                // Words after a fumen may happen to decode as one page, but not as more.
                (Err(_), Some(count)) if read.len() <= count + 1 => {
                    read.truncate(count);
                    break;
                }
                (Err(cause), _) => {
                    let (page, character) = (read.len() + 1, pages.reader.read);
                    return Err(FumenError::Damaged { page, character, cause });
                }
            }
            if pages.unchanged == 0 && pages.reader.is_before_word() {
                pages.last_end = Some(read.len());
            }
        }
        Ok(Self { pages: read })
    }
}

/// Returns the index of the first version marker, and the number of rows in that version.
fn marker(text: &str) -> Option<(usize, usize)> {
    let first = |(marker, rows): (&str, usize)| {
        let is_marked =
            |&(at, _): &(usize, _)| text[..at].ends_with(['v', 'm', 'd', 'V', 'M', 'D']);
        Some((text.match_indices(marker).find(is_marked)?.0 - 1, rows))
    };
    VERSIONS.into_iter().filter_map(first).min()
}

/// Returns the data after the first marker and its number of rows. The data ends at the next
/// marker, or at a character that may follow it in a link.
fn find(text: &str) -> Option<(&str, usize)> {
    let (start, rows) = marker(text)?;
    let (_, data) = text[start..].split_once('@')?;
    let data = marker(data).map_or(data, |(next, _)| &data[..next]);
    let data = data.split(['&', '#', '"', '\'', '`', '<', '>', ')', ']']).next()?;
    Some((data.trim_end_matches(|last| !is_digit(last)), rows))
}

struct PageReader<'a> {
    reader: Reader<'a>,
    rows: usize,
    /// The number of upcoming pages that have no field data of their own.
    unchanged: u32,
    /// The number of pages after which the fumen may have ended. Ordinary words consist of valid
    /// digits, and a space may be a line break, so what follows counts only if it reads as whole
    /// pages.
    last_end: Option<usize>,
}

impl PageReader<'_> {
    fn read(&mut self, mut page: Page) -> Result<Page, Cause> {
        match self.unchanged.checked_sub(1) {
            Some(left) => self.unchanged = left,
            None => self.read_field(&mut page)?,
        }
        let Action { piece, rises, mirrors, has_comment, locks, .. } =
            Action::decode(self.reader.number(3)?, self.rows)?;
        if has_comment {
            page.comment = comment::read(&mut self.reader)?.into();
        }
        Ok(Page { piece, locks, rises, mirrors, ..page })
    }

    fn read_field(&mut self, page: &mut Page) -> Result<(), Cause> {
        let (before, count) = (page.numbers(self.rows), cell_count(self.rows));
        let mut cells = Vec::new();
        while cells.len() < before.len() {
            let run = self.reader.number(2)?;
            let (change, length) = (run / count, run % count + 1);
            let left = &before[cells.len()..];
            // Some writers miscount the last run, and other readers accept that.
            let excess = (length as usize).saturating_sub(left.len());
            let is_miscount = self.last_end.is_none() && excess.min(left.len()) <= COLUMNS;
            if excess > 0 && !is_miscount {
                return Err(Cause::Overrun);
            }
            for number in left.iter().take(length as usize) {
                let cell = CELLS.get((number + change).wrapping_sub(NO_CHANGE) as usize);
                cells.push(*cell.ok_or(Cause::Colour)?);
            }
            if (change, length) == (NO_CHANGE, count) {
                self.unchanged = self.reader.number(1)?;
            }
        }
        let mut rows: Vec<Row> = cells.as_chunks::<COLUMNS>().0.into();
        page.garbage = rows.pop().unwrap_or_default();
        rows.reverse();
        page.board = Matrix::from_rows(rows);
        Ok(())
    }
}
