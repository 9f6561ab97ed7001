//! Cancelling an attack before it falls.

use asobiba_core::{FRAMES_PER_SECOND, FrameGame, Midgame, Rng};
use asobiba_puyo::{POINTS_PER_GARBAGE, Placement};
use asobiba_review::{Attempt, Error, Solution};

use super::{DrillGoal, chains};
use crate::{
    Puzzle,
    exercises::{AnyGoal, Play, Problem},
    solver::RULE_SET,
};

/// Its text is the garbage, the seconds and a puzzle that cancels it, with colons between them.
pub(super) struct Answer {
    garbage: u16,
    seconds: u16,
    puzzle: Puzzle,
}

impl Answer {
    /// The attack is nine tenths of what the puzzle's own solution sends.
    pub(super) fn deal(seconds: &str, rng: &mut Rng) -> String {
        let Puzzle(diagram) = chains::unfired(rng);
        let garbage = diagram.play(RULE_SET).1.score / POINTS_PER_GARBAGE * 9 / 10;
        format!("answer:{garbage}:{seconds}:{}", diagram.code())
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let mut parts = text.splitn(3, ':');
        let mut number =
            || parts.next().and_then(|part| part.parse().ok()).ok_or(Error::InvalidPosition);
        let (garbage, seconds) = (number()?, number()?);
        Ok(Self { garbage, seconds, puzzle: Puzzle::read_playable(parts.next().unwrap_or(""))? })
    }
}

impl Problem for Answer {
    fn goal(&self) -> Option<AnyGoal> {
        Some(AnyGoal::Drill(DrillGoal::Answer { garbage: self.garbage, seconds: self.seconds }))
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn midgame(&self) -> Midgame {
        let due = self.seconds.saturating_mul(FRAMES_PER_SECOND as u16);
        Midgame { waiting: vec![(self.garbage, due, 0)], ..Midgame::default() }
    }

    fn attempt(&self, Play { placements, end }: &Play) -> Attempt {
        let is_cancelled = end.stats().garbage >= self.garbage.into();
        let has_fallen = end.garbage_total() > end.stats().garbage;
        let is_over = is_cancelled || has_fallen || end.has_finished() || end.has_lost();
        Attempt::new(is_over.then_some(is_cancelled && !has_fallen), placements.len())
    }

    fn guide(&self, made: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Placement> {
        self.puzzle.guide(made, is_late)
    }
}
