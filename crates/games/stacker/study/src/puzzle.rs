//! A stacker puzzle: a position that is played toward a goal.

use std::{fmt, str::FromStr};

use asobiba_review::{Attempt, Error, Solution, Step};
use asobiba_stacker::{
    Board, Kicks, Matrix, Move, Piece, Pose, Position, Spin,
    fumen::{EditorPage, Fumen},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    exercises::{AnyGoal, Play, Problem, steps},
    play_piece,
    solver::solve,
};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Goal {
    PerfectClear,
    /// A full T-spin that clears at least this many lines.
    Spin {
        lines: u8,
    },
    /// One piece that clears at least this many lines.
    Lines {
        lines: u8,
    },
    /// A clear with every piece but one, which may stay in the hold.
    Combo,
}

const GOALS: [(&str, Goal); 9] = [
    ("combo", Goal::Combo),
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
            Self::Combo => lines > 0,
        }
    }

    pub(crate) fn can_end_with(self, piece: Piece) -> bool {
        piece == Piece::T || !matches!(self, Self::Spin { .. })
    }
}

/// A position that is played toward a goal. Its text is the goal, a colon, and a fumen whose pages
/// are one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub goal: Goal,
    pub start: Position,
    /// One solution. It is empty if none is known.
    pub script: Vec<Pose>,
}

/// Removes a played piece. With a hold, either of the first two `pieces` can be played, since the
/// held one counts as the first.
pub(crate) fn without(pieces: &[Piece], played: Piece) -> Vec<Piece> {
    let mut rest = pieces.to_vec();
    if let Some(at) = pieces.iter().take(2).position(|&piece| piece == played) {
        rest.remove(at);
    }
    rest
}

/// Returns the held piece, and then the queue.
pub(crate) fn pieces_of(position: &Position) -> Vec<Piece> {
    position.hold.iter().chain(&position.queue).copied().collect()
}

impl Problem for Puzzle {
    fn goal(&self) -> AnyGoal {
        AnyGoal::Puzzle(self.goal)
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn attempt(&self, play: &Play) -> Attempt {
        self.assess(&play.moves)
    }

    /// Follows the script while that still solves the puzzle, and otherwise searches.
    fn guide(&self, made: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Step> {
        let scripted = self.scripted(made);
        let solution = match self.progress_after(&scripted).2 {
            true => Solution::Found(scripted[made.len()..].into()),
            false => self.solve(made, is_late),
        };
        solution.map(|moves| steps(&self.start.board, made, &moves))
    }
}

impl Puzzle {
    fn pieces(&self) -> Vec<Piece> {
        pieces_of(&self.start)
    }

    /// Returns the board and the pieces that are left, and whether the goal was met on the way.
    fn progress_after(&self, moves: &[Move]) -> (Matrix, Vec<Piece>, bool) {
        let (mut board, mut pieces, mut is_solved) =
            (self.start.board.clone(), self.pieces(), false);
        for &step in moves {
            let lines = play_piece(&mut board, step).clears;
            let is_met = self.goal.is_met(step, lines, board.board());
            pieces = without(&pieces, step.pose.piece);
            match self.goal {
                Goal::Combo if !is_met => pieces.clear(),
                Goal::Combo => is_solved |= pieces.len() == 1,
                _ => is_solved |= is_met,
            }
        }
        (board, pieces, is_solved)
    }

    pub fn assess(&self, moves: &[Move]) -> Attempt {
        let (_, pieces, is_solved) = self.progress_after(moves);
        let is_hopeless = !pieces.iter().any(|&piece| self.goal.can_end_with(piece));
        Attempt::new((is_solved || is_hopeless).then_some(is_solved), moves.len())
    }

    /// Finds one of the shortest solutions that continue those moves.
    pub fn solve(&self, after: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Move> {
        match self.progress_after(after) {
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

    /// Returns those moves and then the rest of the script, as far as keys can play it.
    pub fn scripted(&self, made: &[Move]) -> Vec<Move> {
        let mut moves = made.to_vec();
        for pose in self.script.iter().skip(made.len()) {
            let (board, pieces, _) = self.progress_after(&moves);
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
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown_goal = || {
            Error::message(
                "a stacker puzzle's goal is single, double, triple, quad, tss, tsd, tst, pc or combo",
            )
        };
        let (name, fumen) = text.split_once(':').ok_or_else(unknown_goal)?;
        let (_, goal) =
            GOALS.into_iter().find(|(known, _)| *known == name).ok_or_else(unknown_goal)?;
        let fumen: Fumen = fumen.parse().map_err(Error::translatable)?;
        let start = fumen.page_view(0).ok_or(Error::InvalidPosition)?.position;
        let puzzle =
            Self { goal, start, script: fumen.pages.iter().map_while(|page| page.piece).collect() };
        if puzzle.pieces().is_empty() { Err(Error::InvalidPosition) } else { Ok(puzzle) }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut poses = self.script.iter().copied();
        let first = EditorPage {
            position: self.start.clone(),
            piece: poses.next(),
            ..EditorPage::default()
        };
        let next =
            |page: &EditorPage| Some(EditorPage { piece: Some(poses.next()?), ..page.next() });
        let pages = Vec::from_iter(std::iter::successors(Some(first), next));
        let (name, _) = GOALS.into_iter().find(|&(_, goal)| goal == self.goal).ok_or(fmt::Error)?;
        write!(f, "{name}:{}", Fumen::of_editor_pages(&pages))
    }
}
