//! Puzzles: endgames with open hands, in which the player must finish first against any defence.

use asobiba_review::{Attempt, Catalogue, Error, GameJson, PuzzleSet, Solution, Step, Task};
use asobiba_sevens::Move;
use asobiba_sevens_engine::Endgame;

use crate::{SevensReview, step};

/// With more cards than this in all hands together, the solver could take too long.
pub const MAX_PUZZLE_CARDS: usize = 20;
/// Every puzzle has this goal.
const GOAL: &str = "finishFirst";

fn read(puzzle: &str) -> Result<Endgame, Error> {
    let endgame = puzzle.parse::<Endgame>().map_err(|error| Error::message(&error.to_string()))?;
    if endgame.hands().iter().map(|hand| hand.len()).sum::<usize>() > MAX_PUZZLE_CARDS {
        return Err(Error::message(&format!(
            "a puzzle has at most {MAX_PUZZLE_CARDS} cards in hand"
        )));
    }
    Ok(endgame)
}

/// The page sends the moves of all seats so far.
fn after(puzzle: &str, play: &str) -> Result<Endgame, Error> {
    let mut endgame = read(puzzle)?;
    for played in serde_json::from_str::<Vec<Move>>(play)? {
        endgame.play(played).map_err(|_| Error::InvalidPosition)?;
    }
    Ok(endgame)
}

/// Returns the moves of all seats if each plays its best, or `None` if the player then loses.
pub fn winning_line(mut endgame: Endgame) -> Option<Vec<(usize, Move)>> {
    let mut line = Vec::new();
    while let Some((seat, best)) = endgame.turn().zip(endgame.best_move()) {
        endgame.play(best).ok()?;
        line.push((seat, best));
    }
    endgame.is_won()?.then_some(line)
}

impl PuzzleSet for SevensReview {
    fn catalogue(&self) -> Catalogue {
        Catalogue::read(include_str!("puzzles.txt"), Vec::new(), Vec::new())
    }

    fn task(&self, puzzle: &str) -> Result<Task, Error> {
        read(puzzle).map(|_| Task::Puzzle { goal: GameJson::new(&GOAL), pieces: Vec::new() })
    }

    /// An attempt fails with the first move after which the others can win.
    fn assess(&self, puzzle: &str, play: &str) -> Result<Attempt, Error> {
        let endgame = after(puzzle, play)?;
        let placed = endgame.view().history.iter().filter(|entry| entry.seat == 0).count();
        let is_solved =
            endgame.is_won().or_else(|| winning_line(endgame).is_none().then_some(false));
        Ok(Attempt::new(is_solved, placed))
    }

    fn guide(
        &self,
        puzzle: &str,
        play: &str,
        _: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        let Some(line) = winning_line(after(puzzle, play)?) else {
            return Ok(Solution::Impossible);
        };
        Ok(Solution::Found(line.into_iter().filter(|&(seat, _)| seat == 0).map(step).collect()))
    }
}
