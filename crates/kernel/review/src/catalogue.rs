//! The puzzles, lessons and drills that come with the site.

use serde::Serialize;
use ts_rs::TS;

/// The ratings of a game's easiest and hardest puzzles. The others are spaced evenly between them.
const RATINGS: [usize; 2] = [600, 2400];

/// One game's puzzles, lessons and drills.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Catalogue {
    /// The puzzles, the easiest first.
    pub puzzles: Vec<CataloguePuzzle>,
    /// The lessons, in the order in which they are taken.
    pub lessons: Vec<Lesson>,
    /// The drills.
    pub drills: Vec<Drill>,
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
    /// The rating of a player who solves it half the time, estimated from its place in the list.
    pub rating: i32,
    /// The puzzle in its game's notation.
    pub text: &'static str,
}

/// An endless supply of tasks that train one skill. [`Puzzles::deal`](crate::Puzzles::deal) makes each.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Drill {
    /// The name in addresses and saved progress.
    pub name: &'static str,
    /// The rows of the board that illustrates it, from the top.
    pub picture: Vec<&'static str>,
    /// What the player chooses from, such as openers or speeds.
    pub options: Vec<&'static str>,
    /// Whether its first tasks are guided, and later ones are played from memory.
    pub is_taught: bool,
    /// Whether the board always shows where each piece goes.
    pub is_always_guided: bool,
    /// Unset for a drill whose option is the player's own text, which an editor passes to it.
    pub is_listed: bool,
}

impl Drill {
    /// Makes a listed drill without guidance. Spaces separate the `picture`'s rows.
    pub fn new(name: &'static str, picture: &'static str, options: &[&'static str]) -> Self {
        let (picture, options) = (picture.split(' ').collect(), options.into());
        Self { name, picture, options, is_taught: false, is_always_guided: false, is_listed: true }
    }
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

impl Catalogue {
    /// Reads a list of puzzles, the easiest first. Each line has an id, a grade and a puzzle, with
    /// spaces between them. A released id is never given to another puzzle.
    ///
    /// # Panics
    ///
    /// If a line is not like that.
    pub fn read(list: &'static str, lessons: Vec<Lesson>, drills: Vec<Drill>) -> Self {
        let ([lowest, highest], last) = (RATINGS, list.lines().count().max(2) - 1);
        let read = |(number, line): (usize, &'static str)| {
            let (id, rest) = line.split_once(' ')?;
            let (grade, text) = rest.split_once(' ')?;
            let rating = (lowest + (highest - lowest) * (number - 1) / last) as i32;
            Some(CataloguePuzzle { id, number, grade: grade.parse().ok()?, rating, text })
        };
        let lines = (1..).zip(list.lines());
        let puzzles = lines.map(|line| read(line).expect("the shipped puzzles are valid"));
        Self { puzzles: puzzles.collect(), lessons, drills }
    }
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
