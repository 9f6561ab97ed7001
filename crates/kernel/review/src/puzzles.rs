//! Puzzles and lessons, which are played as rounds of a real-time game.

use asobiba_core::{FrameGame, Record, Seed, Setup};
use serde::Serialize;

use crate::{
    Attempt, Catalogue, Drill, Error, Exercise, GameJson, Lesson, Review, Solution, Step, Task,
    read_record, review::read_decision,
};

/// Gives a real-time game puzzles and lessons. A puzzle is a text in the game's own notation.
pub trait Puzzles: Review {
    /// The rules that are played.
    type Game: FrameGame;
    /// What a puzzle asks for. The game's page puts it into words.
    type Goal: Serialize;

    /// The site's puzzles, as [`Catalogue::read`] takes them.
    const PUZZLES: &'static str;

    /// Returns the site's lessons.
    fn lessons() -> Vec<Lesson>;

    /// Returns the site's drills.
    fn drills() -> Vec<Drill>;

    /// Returns the text of one of a drill's tasks, which has a solution.
    fn deal(drill: &str, option: &str, seed: Seed) -> Result<String, Error>;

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

/// A game's puzzles behind JSON. A real-time game gets this from [`Puzzles`], and any other
/// implements it itself. `play` is what has been played so far, as the game's page sends it.
pub trait PuzzleSet: Sync {
    /// Returns the site's puzzles and lessons.
    fn catalogue(&self) -> Catalogue;

    /// See [`Puzzles::deal`].
    fn deal(&self, _drill: &str, _option: &str, _: Seed) -> Result<String, Error> {
        Err(Error::NoSuchDrill)
    }

    /// Returns what a puzzle asks of the player.
    fn task(&self, puzzle: &str) -> Result<Task, Error>;

    /// Returns the setup from [`Puzzles::setup`], as JSON.
    fn setup(&self, _: &Exercise, _player: &GameJson, _: Seed) -> Result<String, Error> {
        Err(Error::Unsupported("rounds in real time"))
    }

    /// Tells how the attempt stands.
    fn assess(&self, puzzle: &str, play: &str) -> Result<Attempt, Error>;

    /// Searches for the moves that solve the puzzle from here.
    fn guide(
        &self,
        puzzle: &str,
        play: &str,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error>;
}

impl<P: Puzzles> PuzzleSet for P {
    fn catalogue(&self) -> Catalogue {
        Catalogue::read(P::PUZZLES, P::lessons(), P::drills())
    }

    fn deal(&self, drill: &str, option: &str, seed: Seed) -> Result<String, Error> {
        let is_offered = |known: &Drill| {
            known.name == drill && (known.options.is_empty() || known.options.contains(&option))
        };
        if P::drills().iter().any(is_offered) {
            P::deal(drill, option, seed)
        } else {
            Err(Error::NoSuchDrill)
        }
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
