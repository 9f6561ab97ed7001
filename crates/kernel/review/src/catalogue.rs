//! The puzzles and the lessons that come with the site.

use serde::Serialize;
use ts_rs::TS;

use crate::GameJson;

/// One game's puzzles and lessons.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Catalogue {
    /// The puzzles, the easiest first.
    pub puzzles: Vec<CataloguePuzzle>,
    /// The lessons, in the order in which they are taken.
    pub lessons: Vec<Lesson>,
}

/// One of the site's puzzles.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CataloguePuzzle {
    /// Names the puzzle in addresses and saved progress, wherever it stands in the list.
    pub id: &'static str,
    /// The place in the list, from 1.
    pub number: usize,
    /// The difficulty, from 1 to 5.
    pub grade: u8,
    /// The game's [`Puzzles::Goal`](crate::Puzzles::Goal).
    pub goal: GameJson,
    /// The puzzle in its game's notation.
    pub text: String,
}

/// A series of puzzles that teaches one thing.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Lesson {
    /// The name in addresses and saved progress. It must be unique among all games' lessons.
    pub name: &'static str,
    /// The rows of the board that illustrates the lesson, from the top.
    pub picture: Vec<&'static str>,
    /// The steps, in order.
    pub steps: Vec<LessonStep>,
}

/// One puzzle of a lesson.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonStep {
    /// The puzzle in its game's notation.
    pub text: String,
    /// Whether the board shows where each piece goes.
    pub is_guided: bool,
}

impl Lesson {
    /// Makes a lesson in which all steps but the last are guided. Spaces separate the `picture`'s rows.
    pub fn new(name: &'static str, picture: &'static str, puzzles: Vec<String>) -> Self {
        let count = puzzles.len();
        let step = |(number, text)| LessonStep { text, is_guided: number < count };
        Self {
            name,
            picture: picture.split(' ').collect(),
            steps: (1..).zip(puzzles).map(step).collect(),
        }
    }
}
