//! Digging while garbage keeps rising.

use asobiba_core::FrameGame;
use asobiba_review::{Attempt, Error, Solution, Step};
use asobiba_stacker::{GameMode, Move, Position};

use super::DrillGoal;
use crate::exercises::{AnyGoal, Play, Problem};

const ROWS: u16 = 20;

/// Its text is the number of rows that rise in a minute.
pub(super) struct Survival {
    rate: u16,
}

impl Survival {
    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let rate = text.parse().ok().filter(|&rate| rate > 0).ok_or(Error::NoSuchDrill)?;
        Ok(Self { rate })
    }
}

impl Problem for Survival {
    fn goal(&self) -> AnyGoal {
        AnyGoal::Drill(DrillGoal::Survive { rows: ROWS, rate: self.rate })
    }

    fn start(&self) -> Position {
        Position::default()
    }

    fn mode(&self) -> Option<GameMode> {
        Some(GameMode::Survival { rows: ROWS, rate: self.rate })
    }

    fn attempt(&self, Play { moves, end, .. }: &Play) -> Attempt {
        Attempt::new(
            (end.has_finished() || end.has_lost()).then(|| end.has_finished()),
            moves.len(),
        )
    }

    /// Its pieces are not known in advance, so it has no solution to follow.
    fn guide(&self, _: &[Move], _: &dyn Fn() -> bool) -> Solution<Step> {
        Solution::Impossible
    }
}
