//! What the judge says of one move.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// There was no other move, or none that did not lose.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The least loss for each grade, the worst first.
const GRADES: [(u32, Grade); 4] =
    [(200, Grade::Blunder), (100, Grade::Mistake), (50, Grade::Inaccuracy), (11, Grade::Good)];
pub(crate) const MOST_LOSS: u32 = 1000;

impl Grade {
    pub(crate) fn of(loss: u32) -> Self {
        GRADES.into_iter().find(|&(least, _)| loss >= least).map_or(Self::Best, |(_, grade)| grade)
    }

    /// The largest loss that gets this grade or a better one.
    pub(crate) fn most_loss(self) -> u32 {
        GRADES
            .into_iter()
            .rfind(|&(_, grade)| grade > self)
            .map_or(MOST_LOSS, |(least, _)| least - 1)
    }

    /// Such a move comes with advice.
    pub fn is_marked(self) -> bool {
        self >= Self::Inaccuracy
    }

    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Verdict {
    pub grade: Grade,
    /// Beside the best move, from 0 to 1,000, on one scale for all games.
    pub loss: u32,
    /// How the player stands after the move, from 0 to 1,000.
    pub outlook: u32,
    pub played: Step,
    pub advice: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Advice {
    pub reason: Reason,
    /// The better move, and how it goes on.
    pub line: Vec<Step>,
}

/// A move as it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Step {
    /// Such as `RG 3 up`, `T 4 south`, `I 10 east (hold)` or `S6`. Columns count from 1.
    pub name: String,
    /// In a game of turns, whose move it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub seat: Option<usize>,
    /// Before the move, from the top.
    pub board: Vec<String>,
    /// Column, row from the floor, and letter.
    pub cells: Vec<(u8, u8, char)>,
    /// The links or the lines that it sets off.
    pub clears: u8,
}

impl Verdict {
    /// `advise` is asked only for a move that is marked.
    pub(crate) fn new(
        loss: Option<u32>,
        outlook: i64,
        played: Step,
        advise: impl FnOnce() -> Advice,
    ) -> Self {
        let grade = loss.map_or(Grade::Forced, Grade::of);
        Self {
            grade,
            loss: loss.unwrap_or(0).min(MOST_LOSS),
            outlook: outlook.clamp(0, 1000) as u32,
            played,
            advice: grade.is_marked().then(advise),
        }
    }
}
