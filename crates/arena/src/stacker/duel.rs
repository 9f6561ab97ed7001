//! Two engines against each other, at the same pace.

use std::fmt;

use asobiba_core::{FrameGame, Round, Seed, Setup};
use asobiba_stacker::{Player, Rules, Seat};
use indicatif::ProgressBar;
use serde::Serialize;

use super::{Engine, Forfeit, contender::Contender};
use crate::{Share, versus::paired};

pub struct Duel {
    pub engines: [Engine; 2],
    pub frames_a_piece: u16,
    pub games: usize,
    pub first_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DuelReport {
    /// Of the first engine.
    pub wins: Share,
    pub elo: Option<f64>,
    /// The cause of each game that each engine forfeited.
    pub forfeits: [Vec<String>; 2],
    pub mean_pieces: f64,
}

struct Game {
    winner: usize,
    forfeit: Option<Forfeit>,
    pieces: u32,
}

impl Duel {
    /// Fails only if an engine cannot be started at all.
    pub fn play(&self, progress: ProgressBar) -> Result<DuelReport, Forfeit> {
        let games =
            paired(self.games, self.first_seed, progress, |seed, order| self.game(seed, order))?;
        let wins = Share::new(games.iter().filter(|game| game.winner == 0).count(), games.len());
        let forfeits = |loser| {
            let lost = games.iter().filter(move |game| game.winner != loser);
            lost.filter_map(|game| Some(game.forfeit.as_ref()?.to_string())).collect()
        };
        let pieces: f64 = games.iter().map(|game| f64::from(game.pieces)).sum();
        let mean_pieces = pieces / games.len() as f64;
        Ok(DuelReport { wins, elo: wins.elo(), forfeits: [0, 1].map(forfeits), mean_pieces })
    }

    /// `order` has the engine in each seat.
    fn game(&self, seed: Seed, order: [usize; 2]) -> Result<Game, Forfeit> {
        // The time passes between pieces, so that each is played from its spawn at any gravity.
        let rules = Rules { entry_delay: self.frames_a_piece, ..Rules::default() };
        let mut round =
            Round::<Player>::new(Setup { rules, seats: vec![Seat::default(); 2], seed });
        let mut contenders = order.map(|engine| Contender::new(&self.engines[engine]));
        loop {
            round.step(&mut Vec::new());
            let pieces = round.side(0).placed();
            if let Some(winner) = round.outcome().and_then(|outcome| outcome.winner) {
                return Ok(Game { winner: order[winner], forfeit: None, pieces });
            }
            for (seat, contender) in contenders.iter_mut().enumerate() {
                match contender.turn(&round.side(seat).view(), self.frames_a_piece.into()) {
                    Ok(keys) => keys.into_iter().for_each(|change| round.input(seat, change)),
                    Err(error @ Forfeit::Start(..)) => return Err(error),
                    Err(error) => {
                        return Ok(Game { winner: order[1 - seat], forfeit: Some(error), pieces });
                    }
                }
            }
        }
    }
}

impl fmt::Display for DuelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the first engine won {}", self.wins)?;
        if let Some(elo) = self.elo {
            write!(f, ", {elo:+.0} Elo")?;
        }
        write!(f, ", {:.0} pieces a game", self.mean_pieces)?;
        for (name, causes) in ["first", "second"].into_iter().zip(&self.forfeits) {
            if let Some(cause) = causes.first() {
                write!(
                    f,
                    "\nthe {name} forfeited {}, the first time because {cause}",
                    causes.len()
                )?;
            }
        }
        Ok(())
    }
}
