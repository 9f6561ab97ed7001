//! Two engines against each other, at the same pace.

use asobiba_core::{FrameGame, Round, Seed, Setup};
use asobiba_stacker::{Player, PlayerOptions, Rules};

use super::{Engine, contender::Contender};
use crate::{
    Error, MatchReport, Series,
    series::{Ending, GameResult},
};

pub struct Duel {
    pub engines: [Engine; 2],
    pub frames_a_piece: u16,
}

impl Duel {
    pub fn play(&self, series: &Series) -> Result<MatchReport, Error> {
        series.play_match(self.engines.each_ref().map(Engine::participant), |seed, order| {
            self.game(seed, order)
        })
    }

    /// `order` has the engine in each seat.
    fn game(&self, seed: Seed, order: [usize; 2]) -> Result<GameResult, Error> {
        // The time passes between pieces, so that each is played from its spawn at any gravity.
        let rules = Rules { entry_delay: self.frames_a_piece, ..Rules::default() };
        let mut round =
            Round::<Player>::new(Setup { rules, seats: vec![PlayerOptions::default(); 2], seed });
        let mut contenders = order.map(|engine| Contender::new(&self.engines[engine]));
        loop {
            round.step(&mut Vec::new());
            if round.outcome().is_some() {
                return Ending { round: &round, forfeit: None }.into_result();
            }
            for (seat, contender) in contenders.iter_mut().enumerate() {
                match contender.turn(&round.side(seat).view(), self.frames_a_piece.into()) {
                    Ok(keys) => keys.into_iter().for_each(|change| round.input(seat, change)),
                    Err(cause) => {
                        return Ending { round: &round, forfeit: Some((seat, cause)) }
                            .into_result();
                    }
                }
            }
        }
    }
}
