//! Matches between two engines that play at the same pace.

use asobiba_core::{FrameGame, Round, Seed, Setup};
use asobiba_stacker::{Player, PlayerOptions, RuleSet, Rules};

use super::{Engine, engine::EnginePlayer};
use crate::{
    Error, MatchReport, Series,
    series::{Ending, GameResult},
    style::count_frame,
};

pub struct Duel {
    pub engines: [Engine; 2],
    pub frames_per_piece: u16,
    /// The rule set.
    pub set: RuleSet,
}

impl Duel {
    pub fn play(&self, series: &Series) -> Result<MatchReport, Error> {
        series.play_match(self.engines.each_ref().map(Engine::participant), |seed, order| {
            self.game(seed, order)
        })
    }

    /// Plays one game. `order` has the index of the engine in each seat.
    fn game(&self, seed: Seed, order: [usize; 2]) -> Result<GameResult, Error> {
        // All the time passes in the entry delay, so that each piece is played from its spawn at
        // any gravity.
        let rules = Rules { set: self.set, entry_delay: self.frames_per_piece, ..Rules::default() };
        let mut round =
            Round::<Player>::new(Setup::new(rules, vec![PlayerOptions::default(); 2], seed));
        let mut players = order.map(|engine| EnginePlayer::new(&self.engines[engine]));
        let (mut events, mut counts) = Default::default();
        loop {
            round.step(&mut events);
            count_frame::<Player>(&mut counts, &mut events);
            if round.outcome().is_some() {
                return Ending { round: &round, counts, forfeit: None }.into_result();
            }
            for (seat, engine_player) in players.iter_mut().enumerate() {
                match engine_player
                    .keys_for_turn(&round.side(seat).view(), self.frames_per_piece.into())
                {
                    Ok(keys) => keys.into_iter().for_each(|change| round.input(seat, change)),
                    Err(cause) => {
                        return Ending { round: &round, counts, forfeit: Some((seat, cause)) }
                            .into_result();
                    }
                }
            }
        }
    }
}
