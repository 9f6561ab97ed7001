//! What a review says of one move.

use asobiba_core::WithEnglish;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::GameJson;

/// How good a move was. Later variants are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// There was no other move, or none that did not lose.
    Forced,
    /// The loss is at most 10.
    Best,
    /// The loss is below 50.
    Good,
    /// The loss is below 100.
    Inaccuracy,
    /// The loss is below 200.
    Mistake,
    /// The loss is 200 or more.
    Blunder,
}

/// The least loss for each grade, the worst first.
const GRADES: [(u32, Grade); 4] =
    [(200, Grade::Blunder), (100, Grade::Mistake), (50, Grade::Inaccuracy), (11, Grade::Good)];
/// The loss of a move that throws the game away.
pub const MAX_LOSS: u32 = 1000;

impl Grade {
    /// Returns the grade of a move that was not forced.
    pub fn from_loss(loss: u32) -> Self {
        GRADES.into_iter().find(|&(least, _)| loss >= least).map_or(Self::Best, |(_, grade)| grade)
    }

    /// Returns the largest loss that gets this grade or a better one.
    pub fn max_loss(self) -> u32 {
        GRADES
            .into_iter()
            .rfind(|&(_, grade)| grade > self)
            .map_or(MAX_LOSS, |(least, _)| least - 1)
    }

    /// Tells whether a move with this grade is marked as an error, and so comes with advice.
    pub fn is_marked(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Returns the grade's name in JSON.
    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// The judgement of one move. `R` is the type of the advice's reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Verdict<R = WithEnglish<GameJson>> {
    /// How good the move was.
    pub grade: Grade,
    /// How far the move falls short of the best, from 0 to 1,000 on one scale for all games.
    pub loss: u32,
    /// How the player stands after the move, from 0 to 1,000.
    pub outlook: u32,
    /// The move itself.
    pub played: Step,
    /// Only a marked move has advice.
    pub advice: Option<Advice<R>>,
}

/// What would have been better than a marked move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Advice<R> {
    /// Why the move was worse.
    pub reason: R,
    /// The better move and its continuation.
    pub line: Vec<Step>,
}

/// A move as it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Step {
    /// The move in its game's notation, such as `RG 3 up` or `S6`. Columns count from 1.
    pub name: String,
    /// The seat that moves, in a turn-based game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub seat: Option<usize>,
    /// The board's rows before the move, from the top.
    pub board: Vec<String>,
    /// The cells that the move fills: each one's column, row from the floor, and letter.
    pub cells: Vec<(u8, u8, char)>,
    /// The number of links or lines that the move clears.
    pub clears: u8,
}

impl<R> Verdict<R> {
    /// Grades a move by its `loss`, which is `None` if the move was forced. This calls `advise`
    /// only if the move is marked.
    pub fn new(
        loss: Option<u32>,
        outlook: i64,
        played: Step,
        advise: impl FnOnce() -> Advice<R>,
    ) -> Self {
        let grade = loss.map_or(Grade::Forced, Grade::from_loss);
        Self {
            grade,
            loss: loss.unwrap_or(0).min(MAX_LOSS),
            outlook: outlook.clamp(0, 1000) as u32,
            played,
            advice: grade.is_marked().then(advise),
        }
    }

    /// Converts the advice's reason to another type.
    pub fn map_reason<S>(self, convert: impl FnOnce(R) -> S) -> Verdict<S> {
        let Self { grade, loss, outlook, played, advice } = self;
        let advice = advice.map(|Advice { reason, line }| Advice { reason: convert(reason), line });
        Verdict { grade, loss, outlook, played, advice }
    }
}
