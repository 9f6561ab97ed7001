//! What the simulator's user has drawn, and its links.

use asobiba_puyo::{
    COLUMNS, Cause, Cell, Diagram, Field, Goal, Move, Placement, PlayerOptions, ROWS, Site,
};
use asobiba_review::Solution;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Puzzle;

/// What the simulator edits. Unlike a diagram's, its puyos may float.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Drawing {
    /// The field's rows from the top, without the empty ones above.
    pub rows: Vec<String>,
    pub moves: Vec<Move>,
    pub goal: Option<Goal>,
}

/// A drawing's link to another site's simulator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExternalLink {
    pub site: Site,
    pub link: String,
    /// Whether the link holds all of the drawing.
    pub is_whole: bool,
}

/// A position from a record comes with this many pairs.
const PAIRS_SHOWN: usize = 12;
/// Begins the code of a drawing with floating puyos. Its cells follow, and then its moves and goal.
const FLOATING: char = '!';
/// Stands for garbage in such a code, since `#` would end the address.
const GARBAGE: &str = "X";
/// What comes before the code in the site's own links.
const OWN_LINKS: [&str; 3] = ["study/puyo?p=", "study/puzzle?p=", "study/puzzle?game=puyo&p="];

impl From<Diagram> for Drawing {
    fn from(Diagram { field, moves, goal }: Diagram) -> Self {
        Self { rows: field.rows(), moves, goal }
    }
}

impl Drawing {
    pub(crate) fn from_start(PlayerOptions { field, resumed, .. }: &PlayerOptions) -> Self {
        let pairs = resumed.iter().flat_map(|resumed| &resumed.queue).take(PAIRS_SHOWN);
        Self {
            rows: field.rows(),
            moves: pairs.map(|&pair| Move::Pair(pair, None)).collect(),
            goal: None,
        }
    }

    /// Reads this site's link, another site's link, or a typed field.
    pub fn read(text: &str) -> Result<Self, Cause> {
        let own = OWN_LINKS.iter().find_map(|start| text.split_once(start));
        match own {
            Some((_, code)) => Self::from_code(code),
            None => text.parse::<Diagram>().map(Self::from).map_err(|error| error.cause),
        }
    }

    /// Returns the drawing after its floating puyos have fallen.
    pub fn diagram(&self) -> Result<Diagram, Cause> {
        let field = Field::try_from(self.rows.clone()).map_err(|error| error.cause)?;
        let is_outside = |next: &Move| matches!(next, Move::Pair(_, Some(to)) if !to.is_inside());
        match self.moves.iter().position(is_outside) {
            Some(at) => Err(Cause::LinkMove(at + 1)),
            None => Ok(Diagram { field, moves: self.moves.clone(), goal: self.goal }),
        }
    }

    pub(crate) fn floats(&self, field: &Field) -> bool {
        let drawn =
            self.rows.iter().skip_while(|row| row.chars().all(|cell| cell == Cell::Empty.letter()));
        drawn.ne(&field.rows())
    }

    /// Writes the drawing as the site's own links hold it.
    pub fn code(&self) -> String {
        let diagram = self.diagram().unwrap_or_default();
        if !self.floats(&diagram.field) {
            return diagram.code();
        }
        let rest = Diagram { field: Field::default(), ..diagram }.code();
        format!("{FLOATING}{}{rest}", self.rows.concat().replace(Cell::Garbage.letter(), GARBAGE))
    }

    pub fn from_code(code: &str) -> Result<Self, Cause> {
        let Some(code) = code.strip_prefix(FLOATING) else {
            return read_code_or_link(code).map(Self::from);
        };
        let (cells, rest) = code.split_at(code.find(|c| !is_cell(c)).unwrap_or(code.len()));
        if let Some(letter) = rest.chars().next().filter(char::is_ascii_alphanumeric) {
            return Err(Cause::UnknownCell(letter));
        }
        let mut cells = Vec::from_iter(cells.to_uppercase().replace(GARBAGE, "#").chars());
        // A sentence's full stop looks like an empty cell.
        if cells.len() % usize::from(COLUMNS) == 1 {
            cells.pop_if(|last| *last == Cell::Empty.letter());
        }
        if cells.len() > usize::from(COLUMNS * ROWS) {
            return Err(Cause::TooManyRows);
        }
        let rows = cells.chunks(COLUMNS.into()).map(String::from_iter).collect();
        let rest = if rest.starts_with('_') { rest } else { "" };
        let drawing = Self { rows, ..Diagram::from_code(rest)?.into() };
        drawing.diagram().and(Ok(drawing))
    }

    pub fn links(&self) -> Result<Vec<ExternalLink>, Cause> {
        let diagram = self.diagram()?;
        let external_link =
            |site| ExternalLink { site, link: diagram.link(site), is_whole: diagram.fits(site) };
        Ok(Site::ALL.map(external_link).into())
    }

    /// Searches for the fewest placements that meet the goal.
    pub fn solve(&self, is_late: &dyn Fn() -> bool) -> Result<Solution<Placement>, Cause> {
        Ok(Puzzle(self.diagram()?).solve(&[], is_late))
    }
}

fn is_cell(letter: char) -> bool {
    Cell::from_letter(letter).is_some() || GARBAGE.contains(letter.to_ascii_uppercase())
}

/// The site's addresses may hold another site's whole link in place of a code.
fn read_code_or_link(code: &str) -> Result<Diagram, Cause> {
    let is_link = code.split_whitespace().next().is_some_and(Diagram::resembles_link);
    if is_link { Diagram::from_link(code) } else { Diagram::from_code(code) }
}
