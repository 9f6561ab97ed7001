//! Puzzles and lessons, which are played as rounds of a real-time game.

use asobiba_core::{FrameGame, Record, Seed, Setup};
use serde::Serialize;

use crate::{
    Attempt, Catalogue, CataloguePuzzle, Error, Exercise, GameJson, Lesson, Review, Solution, Step,
    Task, read_record, review::read_decision,
};

/// Gives a real-time game puzzles and lessons. A puzzle is a text in the game's own notation.
pub trait Puzzles: Review {
    /// The rules that are played.
    type Game: FrameGame;
    /// What a puzzle asks for. The game's page puts it into words.
    type Goal: Serialize;

    /// The site's puzzles, the easiest first. Each line has an id, a grade and a puzzle, with
    /// spaces between them. A released id is never given to another puzzle.
    const PUZZLES: &'static str;

    /// Returns the site's lessons.
    fn lessons() -> Vec<Lesson>;

    /// Returns a puzzle's goal, or `None` if it has none.
    fn goal(puzzle: &str) -> Result<Option<Self::Goal>, Error>;

    /// Returns the names of a puzzle's pieces, starting with the one in hand.
    fn pieces(puzzle: &str) -> Result<Vec<String>, Error>;

    /// Returns the setup of the round in which a puzzle or a mistake is played.
    fn setup(
        exercise: &Exercise<Self::Decision>,
        player: &<Self::Game as FrameGame>::PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Self::Game>, Error>;

    /// Tells how the attempt stands after the round so far.
    fn assess(puzzle: &str, play: &Record<Self::Game>) -> Result<Attempt, Error>;

    /// Searches for the moves that solve the puzzle after the round so far.
    fn guide(
        puzzle: &str,
        play: &Record<Self::Game>,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error>;
}

/// The object-safe form of [`Puzzles`].
pub(crate) trait JsonPuzzles: Sync {
    fn catalogue(&self) -> Catalogue;
    fn task(&self, puzzle: &str) -> Result<Task, Error>;
    fn setup(&self, exercise: &Exercise, player: &GameJson, seed: Seed) -> Result<String, Error>;
    fn assess(&self, puzzle: &str, play: &str) -> Result<Attempt, Error>;
    fn guide(
        &self,
        puzzle: &str,
        play: &str,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error>;
}

impl<P: Puzzles> JsonPuzzles for P {
    fn catalogue(&self) -> Catalogue {
        let read = |(number, line): (usize, &'static str)| {
            let (id, rest) = line.split_once(' ')?;
            let (grade, text) = rest.split_once(' ')?;
            let goal = GameJson::new(&P::goal(text).ok()??);
            Some(CataloguePuzzle {
                id,
                number,
                grade: grade.parse().ok()?,
                goal,
                text: text.into(),
            })
        };
        let lines = (1..).zip(P::PUZZLES.lines());
        let puzzles = lines.map(|line| read(line).expect("the shipped puzzles are valid"));
        Catalogue { puzzles: puzzles.collect(), lessons: P::lessons() }
    }

    fn task(&self, puzzle: &str) -> Result<Task, Error> {
        Ok(match P::goal(puzzle)? {
            Some(goal) => Task::Puzzle { goal: GameJson::new(&goal), pieces: P::pieces(puzzle)? },
            None => Task::Free,
        })
    }

    fn setup(&self, exercise: &Exercise, player: &GameJson, seed: Seed) -> Result<String, Error> {
        let exercise = match exercise {
            Exercise::Puzzle(text) => Exercise::Puzzle(text.clone()),
            Exercise::Mistake(decision) => Exercise::Mistake(read_decision::<P>(decision)?),
        };
        Ok(serde_json::to_string(&P::setup(&exercise, &player.read()?, seed)?)?)
    }

    fn assess(&self, puzzle: &str, play: &str) -> Result<Attempt, Error> {
        P::assess(puzzle, &read_record(play)?)
    }

    fn guide(
        &self,
        puzzle: &str,
        play: &str,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        P::guide(puzzle, &read_record(play)?, is_late)
    }
}
