//! Plays any of the stacker's problems as a round: a puzzle, a lesson's step or a drill's task.

use asobiba_core::{FrameGame, Record, Seed, Setup};
use asobiba_review::{Attempt, Drill, Error, Exercise, Lesson, Puzzles, Solution, Step};
use asobiba_stacker::{GameMode, Matrix, Move, Player, PlayerOptions, Position, Resumed, Rules};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Decision, Fault, Goal, Puzzle, StackerReview,
    drills::{self, DrillGoal},
    faults::faults_in,
    history::{first_seats_moves, piece_turns},
    lessons::lessons,
    play_piece,
    puzzle::pieces_of,
    with_hold,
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
    pub(crate) moves: Vec<Move>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) end: Player,
}

const UNTIMED: GameMode = GameMode::Practice { gravity: false };

/// A position with a way to judge what is played on it.
pub(crate) trait Problem {
    fn goal(&self) -> AnyGoal;

    fn start(&self) -> Position;

    /// A mode of its own has random pieces and gravity.
    fn mode(&self) -> Option<GameMode> {
        None
    }

    fn attempt(&self, play: &Play) -> Attempt;

    /// Returns the moves that solve it after those `made`.
    fn guide(&self, made: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Step>;
}

/// Returns the `later` moves as they are shown, after those `made`.
pub(crate) fn steps(start: &Matrix, made: &[Move], later: &[Move]) -> Vec<Step> {
    let mut board = made.iter().fold(start.clone(), |board, step| board.after(step.pose));
    later.iter().map(|&step| play_piece(&mut board, step)).collect()
}

fn read(text: &str) -> Result<Box<dyn Problem>, Error> {
    drills::read(text).unwrap_or_else(|| Ok(Box::new(text.parse::<Puzzle>()?)))
}

impl Puzzles for StackerReview {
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
        Ok(Some(read(puzzle)?.goal()))
    }

    fn pieces(puzzle: &str) -> Result<Vec<String>, Error> {
        Ok(pieces_of(&read(puzzle)?.start()).iter().map(|piece| piece.letter().into()).collect())
    }

    fn setup(
        exercise: &Exercise<Decision>,
        player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        let untimed = Resumed { waits_for_drop: true, ..Resumed::default() };
        let (rules, mode, start, resumed) = match exercise {
            Exercise::Puzzle(text) => {
                let problem = read(text)?;
                let resumed = problem
                    .mode()
                    .is_none()
                    .then_some(Resumed { has_finite_queue: true, ..untimed });
                (Rules::default(), problem.mode().unwrap_or(UNTIMED), problem.start(), resumed)
            }
            Exercise::Mistake(Decision { board, position, .. }) => {
                let queue = [&[position.piece], &position.next[..]].concat();
                let streak = (position.streak.clears, position.streak.difficult);
                let start = Position { board: board.clone(), hold: position.hold, queue };
                let rules = Rules { set: position.set, kicks: position.kicks, ..Rules::default() };
                (rules, UNTIMED, start, Some(Resumed { streak, ..untimed }))
            }
        };
        Ok(Setup::new(rules, vec![PlayerOptions { mode, start, resumed, ..player.clone() }], seed))
    }

    fn assess(puzzle: &str, play: &Record<Player>) -> Result<Attempt, Error> {
        let end = play.replay()?.side(0).clone();
        let turns = &piece_turns(play)[0];
        let moves = turns.iter().filter_map(|turn| turn.played).collect();
        Ok(read(puzzle)?.attempt(&Play { moves, faults: faults_in(turns), end }))
    }

    fn guide(
        puzzle: &str,
        play: &Record<Player>,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        let in_hand = play.replay()?.side(0).view().piece.map(|piece| piece.at.pose.piece);
        Ok(read(puzzle)?.guide(&first_seats_moves(play), is_late).map(|mut steps| {
            if let (Some(first), Some(in_hand)) = (steps.first_mut(), in_hand) {
                *first = with_hold(first.clone(), in_hand);
            }
            steps
        }))
    }
}
