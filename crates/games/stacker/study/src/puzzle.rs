//! A stacker puzzle: a position that is played toward a goal.

use std::{fmt, str::FromStr};

use asobiba_core::{Record, Seed, Setup};
use asobiba_review::{Attempt, Error, Exercise, Lesson, Puzzles, Solution, Step};
use asobiba_stacker::{
    Board, GameMode, Kicks, Matrix, Move, Piece, Player, PlayerOptions, Pose, Position, Resumed,
    Rules, Spin,
    fumen::{EditorPage, Fumen},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Decision, StackerReview, history::first_seats_moves, lessons::lessons, play_piece,
    solver::solve,
};

/// A puzzle's text is a goal, a colon and a fumen. The fumen's pages are one solution.
impl Puzzles for StackerReview {
    type Game = Player;
    type Goal = Goal;

    const PUZZLES: &str = include_str!("puzzles.txt");

    fn lessons() -> Vec<Lesson> {
        lessons()
    }

    fn goal(puzzle: &str) -> Result<Option<Goal>, Error> {
        Ok(Some(puzzle.parse::<Puzzle>()?.goal))
    }

    fn pieces(puzzle: &str) -> Result<Vec<String>, Error> {
        Ok(puzzle.parse::<Puzzle>()?.pieces().iter().map(|piece| piece.letter().into()).collect())
    }

    fn setup(
        exercise: &Exercise<Decision>,
        player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        let (kicks, start, resumed) = match exercise {
            Exercise::Puzzle(text) => {
                let resumed = Resumed { has_finite_queue: true, ..Resumed::default() };
                (Kicks::Srs, text.parse::<Puzzle>()?.start, resumed)
            }
            Exercise::Mistake(Decision { board, position, .. }) => {
                let queue = [&[position.piece], &position.next[..]].concat();
                let streak = (position.streak.clears, position.streak.difficult);
                let start = Position { board: board.clone(), hold: position.hold, queue };
                (position.kicks, start, Resumed { streak, ..Resumed::default() })
            }
        };
        let mode = GameMode::Practice { gravity: false };
        let seat = PlayerOptions { mode, start, resumed: Some(resumed), ..player.clone() };
        Ok(Setup::new(Rules { kicks, ..Rules::default() }, vec![seat], seed))
    }

    fn assess(puzzle: &str, play: &Record<Player>) -> Result<Attempt, Error> {
        Ok(puzzle.parse::<Puzzle>()?.assess(&first_seats_moves(play)))
    }

    fn guide(
        puzzle: &str,
        play: &Record<Player>,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        Ok(puzzle.parse::<Puzzle>()?.guide(&first_seats_moves(play), is_late))
    }
}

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

    pub(crate) fn can_end_with(self, piece: Piece) -> bool {
        piece == Piece::T || !matches!(self, Self::Spin { .. })
    }
}

/// A position that is played toward a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub goal: Goal,
    pub start: Position,
    /// One solution. It is empty if none is known.
    pub script: Vec<Pose>,
}

/// Removes a played piece. With a hold, either of the first two `pieces` can be played, since the
/// held one counts as the first.
fn without(pieces: &[Piece], played: Piece) -> Vec<Piece> {
    let mut rest = pieces.to_vec();
    if let Some(at) = pieces.iter().take(2).position(|&piece| piece == played) {
        rest.remove(at);
    }
    rest
}

impl Puzzle {
    fn pieces(&self) -> Vec<Piece> {
        self.start.hold.iter().chain(&self.start.queue).copied().collect()
    }

    /// Returns the board and the pieces that are left, and whether the goal was met on the way.
    fn progress_after(&self, moves: &[Move]) -> (Matrix, Vec<Piece>, bool) {
        let (mut board, mut pieces, mut is_solved) =
            (self.start.board.clone(), self.pieces(), false);
        for &step in moves {
            let lines = play_piece(&mut board, step).clears;
            is_solved |= self.goal.is_met(step, lines, board.board());
            pieces = without(&pieces, step.pose.piece);
        }
        (board, pieces, is_solved)
    }

    pub fn assess(&self, moves: &[Move]) -> Attempt {
        let (_, pieces, is_solved) = self.progress_after(moves);
        let is_hopeless = !pieces.iter().any(|&piece| self.goal.can_end_with(piece));
        Attempt {
            is_solved: (is_solved || is_hopeless).then_some(is_solved),
            placed: moves.len(),
            verdict: None,
        }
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

    /// Follows the script while that still solves the puzzle, and otherwise searches.
    fn guide(&self, made: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Step> {
        let scripted = self.scripted(made);
        let solution = match self.progress_after(&scripted).2 {
            true => Solution::Found(scripted[made.len()..].into()),
            false => self.solve(made, is_late),
        };
        let mut board = self.progress_after(made).0;
        solution.map(|moves| moves.into_iter().map(|step| play_piece(&mut board, step)).collect())
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown_goal = || {
            Error::message(
                "a stacker puzzle's goal is single, double, triple, quad, tss, tsd, tst or pc",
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
