//! A stacker puzzle: a position that is being played toward a goal.

use std::{fmt, str::FromStr};

use asobiba_core::{Seed, Setup};
use asobiba_stacker::{
    Board, GameMode, Kicks, Matrix, Move, Piece, Player, PlayerOptions, Pose, Position, Resumed,
    Rules, Spin,
    fumen::{EditorPage, Fumen},
};
use serde::Serialize;
use ts_rs::TS;

use super::{play, solver::solve, without};
use crate::{Attempt, Decision, Error, Exercise, Solution, Step, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "StackerGoal")]
pub enum Goal {
    PerfectClear,
    /// A full T-spin that clears at least so many.
    Spin {
        lines: u8,
    },
    /// One piece clears at least so many.
    Lines {
        lines: u8,
    },
}

const GOALS: [(&str, Goal); 8] = [
    ("pc", Goal::PerfectClear),
    ("tss", Goal::Spin { lines: 1 }),
    ("tsd", Goal::Spin { lines: 2 }),
    ("tst", Goal::Spin { lines: 3 }),
    ("single", Goal::Lines { lines: 1 }),
    ("double", Goal::Lines { lines: 2 }),
    ("triple", Goal::Lines { lines: 3 }),
    ("quad", Goal::Lines { lines: 4 }),
];

impl Goal {
    pub fn is_met(self, step: Move, lines: u8, after: &Board) -> bool {
        match self {
            Self::PerfectClear => after.is_empty(),
            Self::Spin { lines: least } => step.spin == Spin::Full && lines >= least,
            Self::Lines { lines: least } => lines >= least,
        }
    }

    pub(super) fn can_end_with(self, piece: Piece) -> bool {
        piece == Piece::T || !matches!(self, Self::Spin { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub goal: Goal,
    pub start: Position,
    /// One solution, or none.
    pub script: Vec<Pose>,
}

/// The round in which a stacker exercise is played, with the player's own handling.
pub fn setup(
    exercise: &Exercise,
    options: &PlayerOptions,
    seed: Seed,
) -> Result<Setup<Player>, Error> {
    let (kicks, start, resumed) = match exercise {
        Exercise::Stacker(text) => (
            Kicks::Srs,
            text.parse::<Problem>()?.start,
            Resumed { has_finite_queue: true, ..Resumed::default() },
        ),
        Exercise::Mistake(decision) => {
            let Decision::Stacker(super::Decision { board, position, .. }) = &**decision else {
                return Err(Error::Game);
            };
            let queue = [&[position.piece], &position.next[..]].concat();
            let streak = (position.streak.clears, position.streak.difficult);
            let start = Position { board: board.clone(), hold: position.hold, queue };
            (position.kicks, start, Resumed { streak, ..Resumed::default() })
        }
        Exercise::Puyo(_) => return Err(Error::Game),
    };
    let mode = GameMode::Practice { gravity: false };
    let seat = PlayerOptions { mode, start, resumed: Some(resumed), ..options.clone() };
    Ok(Setup { rules: Rules { kicks, ..Rules::default() }, seats: vec![seat], seed })
}

impl Problem {
    pub(crate) fn brief(&self) -> (Task, Vec<String>) {
        (
            Task::Stacker(self.goal),
            self.pieces().iter().map(|piece| piece.letter().into()).collect(),
        )
    }

    fn pieces(&self) -> Vec<Piece> {
        self.start.hold.iter().chain(&self.start.queue).copied().collect()
    }

    /// The board and the pieces that are left, and whether the goal was met on the way.
    fn follow(&self, moves: &[Move]) -> (Matrix, Vec<Piece>, bool) {
        let (mut board, mut pieces, mut is_solved) =
            (self.start.board.clone(), self.pieces(), false);
        for &step in moves {
            let lines = play(&mut board, step).clears;
            is_solved |= self.goal.is_met(step, lines, board.board());
            pieces = without(&pieces, step.pose.piece);
        }
        (board, pieces, is_solved)
    }

    pub fn assess(&self, moves: &[Move]) -> Attempt {
        let (_, pieces, is_solved) = self.follow(moves);
        let is_hopeless = !pieces.iter().any(|&piece| self.goal.can_end_with(piece));
        Attempt {
            is_solved: (is_solved || is_hopeless).then_some(is_solved),
            placed: moves.len(),
            verdict: None,
        }
    }

    /// One of the shortest ways on, after those moves.
    pub fn solve(&self, after: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Move> {
        match self.follow(after) {
            (.., true) => Solution::Found(Vec::new()),
            (board, pieces, _) => solve(*board.board(), &pieces, self.goal, is_late),
        }
    }

    pub fn first_moves(&self) -> Vec<Move> {
        let mut pieces = self.pieces();
        pieces.truncate(2);
        pieces.dedup();
        pieces
            .into_iter()
            .flat_map(|piece| self.start.board.board().moves(piece, Kicks::Srs))
            .collect()
    }

    /// Those moves and then the rest of the script, as far as keys can play it.
    pub fn scripted(&self, made: &[Move]) -> Vec<Move> {
        let mut moves = made.to_vec();
        for pose in self.script.iter().skip(made.len()) {
            let (board, pieces, _) = self.follow(&moves);
            let mut all = board.board().moves(pose.piece, Kicks::Srs).into_iter();
            let step = all.find(|step| step.pose.cells() == pose.cells());
            let Some(step) =
                step.filter(|_| pieces.iter().take(2).any(|&piece| piece == pose.piece))
            else {
                break;
            };
            moves.push(step);
        }
        moves
    }

    /// By its script, for as long as that still works.
    pub(crate) fn guide(&self, made: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Step> {
        let scripted = self.scripted(made);
        let solution = match self.follow(&scripted).2 {
            true => Solution::Found(scripted[made.len()..].into()),
            false => self.solve(made, is_late),
        };
        let mut board = self.follow(made).0;
        solution.map(|moves| moves.into_iter().map(|step| play(&mut board, step)).collect())
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, fumen) = text.split_once(':').ok_or(Error::Goal)?;
        let (_, goal) = GOALS.into_iter().find(|(known, _)| *known == name).ok_or(Error::Goal)?;
        let fumen: Fumen = fumen.parse()?;
        let start = fumen.page_view(0).ok_or(Error::Position)?.position;
        let problem =
            Self { goal, start, script: fumen.pages.iter().map_while(|page| page.piece).collect() };
        if problem.pieces().is_empty() { Err(Error::Position) } else { Ok(problem) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut poses = self.script.iter().copied();
        let first = EditorPage {
            position: self.start.clone(),
            piece: poses.next(),
            ..EditorPage::default()
        };
        let next =
            |leaf: &EditorPage| Some(EditorPage { piece: Some(poses.next()?), ..leaf.next() });
        let leaves = Vec::from_iter(std::iter::successors(Some(first), next));
        let (name, _) = GOALS.into_iter().find(|&(_, goal)| goal == self.goal).ok_or(fmt::Error)?;
        write!(f, "{name}:{}", Fumen::of_editor_pages(&leaves))
    }
}
