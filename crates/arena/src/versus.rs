//! Level against level, frame by frame and by real key presses.

use std::fmt;

use asobiba_core::{Cpu, FRAMES_PER_SECOND, FrameGame, Seed, Setup};
use asobiba_local::{Addressed, ModeError, Table};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use serde::Serialize;

use crate::Share;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VersusReport {
    pub levels: [u8; 2],
    /// Of the first level.
    pub wins: Share,
    pub elo: Option<f64>,
    pub mean_seconds: f64,
}

/// Plays `rounds` rounds. Each seed is played twice, with the seats swapped.
pub fn versus<C: Cpu>(
    rules: &<C::Game as FrameGame>::Rules,
    levels: [u8; 2],
    rounds: usize,
    first_seed: u64,
    progress: ProgressBar,
) -> Result<VersusReport, ModeError>
where
    <C::Game as FrameGame>::Rules: Sync,
{
    let play = |seed, order: [usize; 2]| {
        let setup = Setup { rules: rules.clone(), seats: vec![C::seat(); 2], seed };
        let mut table = Table::<C>::new(setup, &order.map(|i| Some(levels[i])))?;
        loop {
            // Thinking takes no game time beyond the level's own reaction.
            for Addressed { seat, body } in table.step(&mut Vec::new()) {
                table.answer(Addressed { seat, body: C::think(&body, &|| false) });
            }
            if let Some(outcome) = table.round().outcome() {
                return Ok((outcome.winner == Some(order[0]), f64::from(table.round().frame())));
            }
        }
    };
    let results = paired::<_, ModeError>(rounds, first_seed, progress, play)?;
    let wins = Share::new(results.iter().filter(|(won, _)| *won).count(), rounds);
    let frames: f64 = results.iter().map(|(_, frames)| frames).sum();
    let mean_seconds = frames / f64::from(FRAMES_PER_SECOND) / rounds as f64;
    Ok(VersusReport { levels, wins, elo: wins.elo(), mean_seconds })
}

/// Plays each seed twice on all cores. `play` is told who sits in each seat.
pub(crate) fn paired<T: Send, E: Send>(
    rounds: usize,
    first_seed: u64,
    progress: ProgressBar,
    play: impl Fn(Seed, [usize; 2]) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let numbers = (0..rounds).into_par_iter().with_max_len(1).progress_with(progress);
    let seed = |number: usize| Seed::from(first_seed.wrapping_add(number as u64 / 2));
    numbers.map(|number| play(seed(number), [number % 2, 1 - number % 2])).collect()
}

impl fmt::Display for VersusReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {} against level {}: won {}", self.levels[0], self.levels[1], self.wins)?;
        if let Some(elo) = self.elo {
            write!(f, ", {elo:+.0} Elo")?;
        }
        write!(f, ", {:.0} s a round", self.mean_seconds)
    }
}
