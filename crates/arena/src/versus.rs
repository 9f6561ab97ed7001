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
    let play = |number: usize| {
        let first_seat = number % 2;
        let seed = Seed::from(first_seed.wrapping_add(number as u64 / 2));
        let setup = Setup { rules: rules.clone(), seats: vec![Default::default(); 2], seed };
        let mut table =
            Table::<C>::new(setup, &[first_seat, 1 - first_seat].map(|i| Some(levels[i])))?;
        loop {
            // Thinking takes no game time beyond the level's own reaction.
            for Addressed { seat, body } in table.step(&mut Vec::new()) {
                table.answer(Addressed { seat, body: C::think(&body, &|| false) });
            }
            if let Some(outcome) = table.round().outcome() {
                return Ok((outcome.winner == Some(first_seat), f64::from(table.round().frame())));
            }
        }
    };
    let games = (0..rounds).into_par_iter().with_max_len(1).progress_with(progress);
    let results = games.map(play).collect::<Result<Vec<_>, _>>()?;
    let wins = Share::new(results.iter().filter(|(won, _)| *won).count(), rounds);
    let frames: f64 = results.iter().map(|(_, frames)| frames).sum();
    let mean_seconds = frames / f64::from(FRAMES_PER_SECOND) / rounds as f64;
    Ok(VersusReport { levels, wins, elo: wins.elo(), mean_seconds })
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
