//! A stacker puzzle: the last few pieces before a T-spin or a perfect clear in a CPU's game.

use asobiba_core::{Deck, Rng};
use asobiba_stacker::{Lock, Matrix, Move, Player, Position, RuleSet, Rules, Streak};
use asobiba_stacker_engine::{self as engine, Evaluator, SearchOptions, Style, Weights, think};
use asobiba_stacker_study::{Goal, Puzzle};

use crate::Candidate;

/// Each goal comes with its number of pieces.
const GOALS: [(Goal, usize); 12] = {
    use Goal::{PerfectClear, Spin};
    [
        (Spin { lines: 1 }, 2),
        (Spin { lines: 2 }, 2),
        (Spin { lines: 2 }, 2),
        (Spin { lines: 2 }, 3),
        (Spin { lines: 2 }, 3),
        (Spin { lines: 3 }, 3),
        (PerfectClear, 2),
        (PerfectClear, 3),
        (PerfectClear, 3),
        (PerfectClear, 4),
        (PerfectClear, 4),
        (PerfectClear, 5),
    ]
};
const GAME_PIECES: usize = 60;
const WIDTH: usize = 60;
/// At most this percentage of first moves may lead to a solution.
const MAX_SHARE: usize = 10;

pub(crate) fn try_make(number: usize, rng: &mut Rng) -> Option<Candidate> {
    let (goal, pieces) = GOALS[number % GOALS.len()];
    let played = play_until(goal, rng)?;
    let last = played.get(played.len().checked_sub(pieces)?..)?;
    let mut queue = Vec::from_iter(last.iter().map(|(_, step)| step.pose.piece));
    // In every other one, the pieces come so that the hold is needed.
    if number / GOALS.len() % 2 == 1 {
        let at = rng.below(pieces as u32 - 1) as usize;
        queue.swap(at, at + 1);
    }
    let start = Position { board: last[0].0.clone(), hold: None, queue };
    let mut puzzle = Puzzle { goal, start, script: Vec::new() };
    let solution = puzzle.solve(&[], &|| false).moves().filter(|moves| moves.len() == pieces)?;
    puzzle.script = solution.iter().map(|step| step.pose).collect();

    let firsts = puzzle.first_moves();
    let working =
        firsts.iter().filter(|&&first| puzzle.solve(&[first], &|| false).moves().is_some());
    let share = 100 * working.count() / firsts.len();
    (share <= MAX_SHARE).then(|| Candidate { text: puzzle.to_string(), pieces, share })
}

/// Returns each move with the board before it, up to the first that meets the goal exactly.
fn play_until(goal: Goal, rng: &mut Rng) -> Option<Vec<(Matrix, Move)>> {
    let mut pieces =
        Deck::<Player>::new(&Rules::default(), rng.seed()).pieces(GAME_PIECES + 7).to_vec();
    let (mut board, mut streak, mut played) = (Matrix::default(), Streak::default(), Vec::new());
    for _ in 0..GAME_PIECES {
        let solo = engine::Position::solo(*board.board(), pieces[1], pieces[2..7].into());
        let position = engine::Position { hold: Some(pieces[0]), streak, ..solo };
        let options = SearchOptions::new(Evaluator::Terms(Weights::TUNED, Style::AllRound), WIDTH);
        let step = *think(&position, &options).moves.first()?;
        pieces.remove(usize::from(step.pose.piece != pieces[0]));
        let lines = { *board.board() }.place(step.pose).count_ones() as u8;
        played.push((board.clone(), step));
        board = board.after(step.pose);
        let perfect = board.board().is_empty();
        streak.lock(RuleSet::Guideline, Lock { lines, spin: step.spin, garbage: false, perfect });
        if goal.is_met(step, lines, board.board())
            && (goal == Goal::PerfectClear || goal == Goal::Spin { lines })
        {
            return Some(played);
        }
    }
    None
}
