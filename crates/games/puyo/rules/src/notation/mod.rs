//! Fields, pairs and moves as people write and share them.

mod alphabet;
mod digits;
mod ishikawa;
mod link;
mod nexus;
mod pndsng;
mod puyop;
mod text;

use std::str::FromStr;

use asobiba_core::{Foreign, has_marker};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use alphabet::Special;
use link::PastedLink;
pub(crate) use text::{normalise, numbered_lines, parse_row};

use crate::{COLUMNS, Chain, Field, Goal, Pair, Placement, ROWS, RuleSet};

/// A starting field, and what is then played on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The starting field.
    pub field: Field,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The goal, if this is a puzzle.
    pub goal: Option<Goal>,
}

/// A simulator whose links can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Site {
    /// puyop.com.
    Puyop,
    /// ishikawapuyo.net.
    Ishikawa,
    /// The chain simulator of puyonexus.com.
    Nexus,
}

impl Site {
    /// Every site.
    pub const ALL: [Self; 3] = [Self::Puyop, Self::Ishikawa, Self::Nexus];
}

/// One move of a [`Diagram`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DiagramMove")]
pub enum Move {
    /// A pair and its placement, or `None` if it is still to be played.
    Pair(Pair, Option<Placement>),
    /// How much garbage falls in each column.
    Garbage([u8; COLUMNS as usize]),
}

/// Reads a typed field, or the first link among other words.
impl FromStr for Diagram {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut lines = numbered_lines(text.split('\n'));
        if let Some((line, link)) =
            lines.find_map(|(line, text)| Some((line, PastedLink::find(text)?)))
        {
            let next =
                lines.map(|(line, text)| (line, normalise(text))).find(|(_, t)| !t.is_empty());
            return match next.filter(|(_, next)| link.ends_line && is_data(next)) {
                Some((line, _)) => Err(ParseError { line, cause: Cause::TextAfterLink }),
                None => link.parse().map_err(|cause| ParseError { line, cause }),
            };
        }
        let Some((line, _)) = text::lines(text.split('\n')).next() else {
            return Err(ParseError { line: 1, cause: Cause::Blank });
        };
        let field = text.parse().map_err(|error| {
            let cause = foreign(text).or(link::resembles(text).then_some(Cause::UnknownSite));
            cause.map_or(error, |cause| ParseError { line, cause })
        })?;
        Ok(Self { field, ..Self::default() })
    }
}

/// Returns whether a line is a field's row, or looks like the rest of a link that was wrapped.
fn is_data(line: &str) -> bool {
    const LONGEST_WORD: usize = 15;
    let is_code = line.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let is_word = line.len() <= LONGEST_WORD && !line.contains(|c: char| c.is_ascii_digit());
    parse_row(line).is_ok() || is_code && !is_word
}

fn foreign(text: &str) -> Option<Cause> {
    let is_own_link = has_marker(text.as_bytes(), Diagram::LINK_MARKERS);
    Foreign::of(text.as_bytes()).filter(|_| !is_own_link).map(Cause::Foreign)
}

impl Diagram {
    /// A text with one of these is meant as a simulator's link. See [`has_marker`].
    pub const LINK_MARKERS: &[&str] =
        &["puyop.com/s", "simu/p", "chainsim/", "rensim/", "pndsng.com/puyo"];

    /// Runs the field's own chain, then each move up to the first unplaced pair. Returns the last
    /// field, with the longest chain's links and the score of all chains together.
    pub fn play(&self, set: RuleSet) -> (Field, Chain) {
        let mut field = self.field;
        let mut total = field.simulate(set);
        for &next in &self.moves {
            match next {
                Move::Pair(_, None) => break,
                Move::Pair(pair, Some(placement)) => _ = field.place(pair, placement),
                Move::Garbage(amounts) => field.drop_columns(amounts),
            }
            let Chain { links, score } = field.simulate(set);
            total =
                Chain { links: total.links.max(links), score: total.score.saturating_add(score) };
        }
        (field, total)
    }

    /// Writes a link with as much as that site can hold: Puyo Nexus has no moves, and only
    /// ishikawapuyo has goals.
    pub fn link(&self, site: Site) -> String {
        match site {
            Site::Puyop => puyop::write(self),
            Site::Ishikawa => ishikawa::write(self),
            Site::Nexus => nexus::write(&self.field),
        }
    }

    /// Returns whether that site's link holds the whole diagram.
    pub fn fits(&self, site: Site) -> bool {
        match site {
            Site::Puyop => self.goal.is_none(),
            _ => Self::from_link(&self.link(site)).as_ref() == Ok(self),
        }
    }

    /// Returns the query of its ishikawapuyo link, the shortest form that holds the whole diagram.
    pub fn code(&self) -> String {
        ishikawa::code(self)
    }

    /// Reads what [`Self::code`] wrote. Words or punctuation after it are ignored.
    pub fn from_code(code: &str) -> Result<Self, Cause> {
        PastedLink::to(ishikawa::parse, &format!("?{}", code.trim_start())).parse()
    }

    /// Reads a link, but no typed field.
    pub fn from_link(text: &str) -> Result<Self, Cause> {
        PastedLink::find(text).ok_or_else(|| foreign(text).unwrap_or(Cause::UnknownSite))?.parse()
    }

    /// Returns whether the text looks like a link, valid or not.
    pub fn resembles_link(text: &str) -> bool {
        link::resembles(text)
    }
}

/// Where and why a field or a link could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ParseError {
    /// The line, counted from 1 with blank lines included.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// Why something could not be read. Quoted input is escaped, so it is safe on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
#[ts(rename = "NotationCause")]
#[non_exhaustive]
pub enum Cause {
    /// The text is empty, or only white space.
    #[error("there is no field or link here; an empty field is written ......")]
    Blank,
    /// A row has this many cells rather than six.
    #[error("a row has {COLUMNS} cells, but this one has {0}")]
    Width(usize),
    /// A typed field has this character, which is no cell.
    #[error("unknown cell {0:?}: use R, G, B, Y or P, # for garbage and . for empty")]
    UnknownCell(char),
    /// The field is higher than [`ROWS`].
    #[error("a field has at most {ROWS} rows")]
    TooManyRows,
    /// A pair is not two colours' letters.
    #[error("a pair is two of the letters R, G, B, Y and P, such as \"RG\"")]
    Pair,
    /// The link leads to a site that is not known.
    #[error("this is not a puyop, ishikawapuyo, Puyo Nexus, inosendo or pndsng link")]
    UnknownSite,
    /// The line after the link holds a field's row, or the wrapped rest of the link.
    #[error("a field or a broken-off part of the link follows it: give one link, on one line")]
    TextAfterLink,
    /// The text is recognised as another format.
    #[error("{0}")]
    Foreign(Foreign),
    /// The link is incomplete, in the way that is described.
    #[error("the link is cut off: {0}")]
    CutOff(&'static str),
    /// A link's field has this character, which is no cell.
    #[error("{0:?} in the link's field stands for no cell")]
    LinkCell(char),
    /// The link's move of this number, counted from 1, is invalid.
    #[error("move {0} of the link is neither a pair inside the field nor garbage")]
    LinkMove(usize),
    /// A puzzle's link has this goal, which is not known.
    #[error("the puzzle's goal {0:?} is of no kind that is known here")]
    Goal(String),
    /// The link is a Puyo Nexus short link, which holds no field.
    #[error(
        "a Puyo Nexus short link holds no field, only a key to that site's database: \
         use its long form, with ?chain="
    )]
    ShortLink,
    /// The field has a kind of cell that these rules lack.
    #[error("the field has {0}, which these rules lack")]
    SpecialCell(Special),
    /// The link's field has another size.
    #[error("the link's field is not 6 × 12 with one hidden row, the only size in these rules")]
    Size,
}
