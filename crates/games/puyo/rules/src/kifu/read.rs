//! Parses a kifu. Blank lines carry no meaning, so they are skipped.

use std::str::FromStr;

use super::{Kifu, MAX_SNAPSHOTS, SideSnapshot, Snapshot};
use crate::{
    COLUMNS, Cell,
    notation::{normalise, numbered_lines},
};

/// Where and why a kifu could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct KifuError {
    /// The line, counted from 1 with blank lines included.
    pub line: usize,
    /// What is wrong there.
    pub cause: KifuCause,
}

/// Why a kifu could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KifuCause {
    /// The file ends before the part that is described.
    #[error("the file is cut off before {0}")]
    CutOff(&'static str),
    /// A line does not hold what it should.
    #[error("expected {expected}, but found {found:?}")]
    Unexpected {
        /// A description of what belongs there.
        expected: &'static str,
        /// The start of the line. The message escapes it, so that it is safe on a terminal.
        found: String,
    },
    /// The file has more than [`MAX_SNAPSHOTS`] snapshots.
    #[error("a kifu has at most {MAX_SNAPSHOTS} snapshots")]
    TooLong,
}

const HEADER: &str = "two names and the winner (0 or 1), with tabs between them";
const SECONDS: &str = "a snapshot's time in whole seconds";
const ROW: &str = "one of a field's 13 rows: 6 cells such as 1_0, of kinds -1 to 5";
const NEXT: &str = "the next pairs, such as 4_2_4_4,4_2_4_4";
const SCORES: &str = "the two scores, such as 40,0";
const TRAYS: &str = "the two trays, such as 0,6";
const QUOTED_LETTERS: usize = 40;

struct Reader<I: Iterator> {
    lines: std::iter::Peekable<I>,
    line: usize,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Reader<I> {
    fn raw<T>(
        &mut self,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, KifuError> {
        let cut_off = KifuError { line: self.line, cause: KifuCause::CutOff(expected) };
        let (line, text) = self.lines.next().ok_or(cut_off)?;
        self.line = line;
        parse(text).ok_or_else(|| {
            let found = text.trim().chars().take(QUOTED_LETTERS).collect();
            KifuError { line, cause: KifuCause::Unexpected { expected, found } }
        })
    }

    fn list<T, const N: usize>(
        &mut self,
        expected: &'static str,
        item: impl Fn(&str) -> Option<T>,
    ) -> Result<[T; N], KifuError> {
        self.raw(expected, |text| split(&normalise(text), ',', &item))
    }

    fn snapshot(&mut self) -> Result<Snapshot, KifuError> {
        let [seconds] = self.list(SECONDS, number)?;
        let mut sides = <[SideSnapshot; 2]>::default();
        for row in sides.iter_mut().flat_map(|side| &mut side.cells) {
            *row = self.list::<_, { COLUMNS as usize }>(ROW, |cell| {
                let (kind_text, link) = cell.split_once('_')?;
                Some((kind(kind_text)?, number(link)?))
            })?;
        }
        [sides[0].next, sides[1].next] = self.list(NEXT, |pairs| split(pairs, '_', kind))?;
        [sides[0].score, sides[1].score] = self.list(SCORES, number)?;
        [sides[0].tray, sides[1].tray] = self.list(TRAYS, number)?;
        Ok(Snapshot { seconds, sides })
    }
}

fn split<T, const N: usize>(
    text: &str,
    separator: char,
    item: impl Fn(&str) -> Option<T>,
) -> Option<[T; N]> {
    let items = text.split(separator).map(|part| item(part.trim()));
    items.take(N + 1).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn kind(text: &str) -> Option<Cell> {
    match text {
        "-1" => Some(Cell::Garbage),
        _ => Cell::from_code(number(text)?)
            .filter(|cell| !matches!(cell, Cell::Garbage | Cell::Hard)),
    }
}

fn header(text: &str) -> Option<([String; 2], usize)> {
    let parts: Vec<_> = text.trim_start_matches('\u{feff}').trim_end().splitn(4, '\t').collect();
    let [first, second, winner] = parts[..] else { return None };
    let names = [first, second].map(|name| name.replace("&lt;", "<").replace("&gt;", ">"));
    Some((names, number(&normalise(winner)).filter(|&winner| winner < 2)?))
}

impl FromStr for Kifu {
    type Err = KifuError;

    fn from_str(text: &str) -> Result<Self, KifuError> {
        let lines =
            numbered_lines(text.split('\n')).filter(|(_, line)| !normalise(line).is_empty());
        let mut reader = Reader { lines: lines.peekable(), line: 1 };
        let (names, winner) = reader.raw(HEADER, header)?;
        let mut snapshots = Vec::new();
        while let Some(&(line, _)) = reader.lines.peek() {
            if snapshots.len() == MAX_SNAPSHOTS {
                return Err(KifuError { line, cause: KifuCause::TooLong });
            }
            snapshots.push(reader.snapshot()?);
        }
        Ok(Self { names, winner, snapshots })
    }
}
