//! The puzzles and the lessons that come with the site.

use asobiba_core::FrameGame;
use serde::Serialize;
use ts_rs::TS;

use crate::{Exercise, Task, puyo, stacker};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Catalogue {
    /// The easiest first.
    pub puzzles: Vec<Puzzle>,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Puzzle {
    /// From 1. Progress is saved by it, so a released list may only be added to.
    pub number: usize,
    /// From 1 to 5.
    pub grade: u8,
    pub task: Task,
    pub exercise: Exercise,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Lesson {
    pub name: &'static str,
    /// A board that stands for it, from the top.
    pub picture: Vec<&'static str>,
    pub steps: Vec<LessonStep>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonStep {
    pub exercise: Exercise,
    /// The board shows where each piece goes.
    pub is_guided: bool,
}

impl Catalogue {
    /// Empty for a game that has none.
    pub fn of(game: &str) -> Self {
        let (puzzles, lessons) = match game {
            asobiba_puyo::Player::NAME => {
                (puzzles(include_str!("puyo/puzzles.txt"), Exercise::Puyo), puyo::lessons())
            }
            asobiba_stacker::Player::NAME => (
                puzzles(include_str!("stacker/puzzles.txt"), Exercise::Stacker),
                stacker::lessons(),
            ),
            _ => Default::default(),
        };
        Self { puzzles, lessons }
    }
}

/// Each line has a grade, a space and an exercise.
fn puzzles(list: &'static str, exercise: fn(String) -> Exercise) -> Vec<Puzzle> {
    let read = move |(number, line): (usize, &str)| {
        let (grade, text) = line.split_once(' ')?;
        let exercise = exercise(text.into());
        let brief = exercise.brief().ok()?;
        Some(Puzzle { number, grade: grade.parse().ok()?, task: brief.task, exercise })
    };
    (1..).zip(list.lines()).map(move |line| read(line).expect("the generator wrote it")).collect()
}

impl Lesson {
    /// All steps but the last are guided.
    pub(crate) fn new(name: &'static str, rows: &'static str, exercises: Vec<Exercise>) -> Self {
        let count = exercises.len();
        let step = |(number, exercise)| LessonStep { exercise, is_guided: number < count };
        Self {
            name,
            picture: rows.split(' ').collect(),
            steps: (1..).zip(exercises).map(step).collect(),
        }
    }
}
