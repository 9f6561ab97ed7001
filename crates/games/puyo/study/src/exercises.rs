//! Plays any of Puyo's problems as a round: a puzzle, a lesson's step or a drill's task.

use asobiba_core::{Midgame, Record, Seed, Setup};
use asobiba_puyo::{Goal, Placement, Player, PlayerOptions, Resumed, Rules};
use asobiba_review::{Attempt, Drill, Error, Exercise, Lesson, Puzzles, Solution, Step};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Decision, PuyoReview, Puzzle,
    drills::{self, DrillGoal},
    history::first_seats_moves,
    lessons::lessons,
    play_pair,
    solver::RULE_SET,
};

/// What a problem asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum AnyGoal {
    Puzzle(Goal),
    Drill(DrillGoal),
}

/// What has been played of a problem.
pub(crate) struct Play {
    pub(crate) placements: Vec<Placement>,
    pub(crate) end: Player,
}

/// A field and some pairs, with a way to judge what is played on them.
pub(crate) trait Problem {
    /// Returns `None` if the player only plays on.
    fn goal(&self) -> Option<AnyGoal>;

    /// Returns the puzzle that has its field and its pairs.
    fn puzzle(&self) -> &Puzzle;

    /// Tells whether the player sees all the pairs from the start.
    fn shows_pairs(&self) -> bool {
        true
    }

    /// Returns the garbage that is on its way.
    fn midgame(&self) -> Midgame {
        Midgame::default()
    }

    fn attempt(&self, play: &Play) -> Attempt;

    /// Returns the placements that solve it after those `made`.
    fn guide(&self, made: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Placement>;
}

fn read(text: &str) -> Result<Box<dyn Problem>, Error> {
    drills::read(text).unwrap_or_else(|| Ok(Box::new(Puzzle::read_playable(text)?)))
}

impl Puzzles for PuyoReview {
    type Game = Player;
    type Goal = AnyGoal;

    const PUZZLES: &str = include_str!("puzzles.txt");

    fn lessons() -> Vec<Lesson> {
        lessons()
    }

    fn drills() -> Vec<Drill> {
        drills::list()
    }

    fn deal(drill: &str, option: &str, seed: Seed) -> Result<String, Error> {
        drills::deal(drill, option, seed)
    }

    fn goal(puzzle: &str) -> Result<Option<AnyGoal>, Error> {
        Ok(read(puzzle)?.goal())
    }

    fn pieces(puzzle: &str) -> Result<Vec<String>, Error> {
        let problem = read(puzzle)?;
        Ok(problem.puzzle().pairs().filter(|_| problem.shows_pairs()).map(String::from).collect())
    }

    fn setup(
        exercise: &Exercise<Decision>,
        _player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        let (rules, field, pairs, resumed) = match exercise {
            Exercise::Puzzle(text) => {
                let problem = read(text)?;
                let queue = Vec::from_iter(problem.puzzle().pairs());
                let pairs = problem.goal().map(|_| queue.len() as u16);
                let resumed = Resumed { queue, midgame: problem.midgame(), ..Resumed::default() };
                (Rules::default(), problem.puzzle().0.field, pairs, resumed)
            }
            Exercise::Mistake(Decision { position, .. }) => {
                let rules = Rules { set: position.rules, colours: position.colours };
                let resumed = Resumed {
                    queue: position.pairs.clone(),
                    all_clear: position.all_clear,
                    row_14: position.row_14,
                    ..Resumed::default()
                };
                (rules, position.field, None, resumed)
            }
        };
        let seat = PlayerOptions { gravity: 0, field, pairs, resumed: Some(resumed) };
        Ok(Setup::new(rules, vec![seat], seed))
    }

    fn assess(puzzle: &str, play: &Record<Player>) -> Result<Attempt, Error> {
        let end = play.replay()?.side(0).clone();
        Ok(read(puzzle)?.attempt(&Play { placements: first_seats_moves(play), end }))
    }

    fn guide(
        puzzle: &str,
        play: &Record<Player>,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        let (problem, made) = (read(puzzle)?, first_seats_moves(play));
        let (mut field, pairs) = (problem.puzzle().0.field, problem.puzzle().pairs());
        Ok(problem.guide(&made, is_late).map(|later| {
            let all = pairs.zip(made.iter().copied().chain(later));
            Vec::from_iter(all.map(|(pair, to)| play_pair(&mut field, pair, to, RULE_SET)))
                .split_off(made.len())
        }))
    }
}
