//! Any turn-based game, with its CPUs, as a [`Game`].

use std::marker::PhantomData;

use asobiba_core::{FRAMES_PER_SECOND, Frame, TurnCpu, TurnGame, TurnRecord, Turns, points};
use asobiba_netplay::{PROTOCOL_VERSION, RoundHost, TurnHost, timing::Millis};
use serde_json::Value;

use crate::{
    Error, Game, Outline, Replay, ReplayScene, RoundSetup, SeatSummary, Summary,
    error::{parse, read},
    game::{json, value},
};

/// A record has no times, so a replay gives each move this long.
const MOVE_FRAMES: Frame = FRAMES_PER_SECOND;

type Rules<C> = <<C as TurnCpu>::Game as TurnGame>::Rules;

pub(crate) struct TurnBased<C>(PhantomData<fn() -> C>);

impl<C> TurnBased<C> {
    pub(crate) const GAME: Self = Self(PhantomData);
}

fn unsound(error: impl ToString) -> Error {
    Error::Form(error.to_string())
}

impl<C: TurnCpu> Game for TurnBased<C> {
    fn name(&self) -> &'static str {
        C::Game::NAME
    }

    fn version(&self) -> String {
        format!("{PROTOCOL_VERSION}.{}", C::Game::RULES_VERSION)
    }

    fn cpus(&self, wished: &[u8]) -> Option<Vec<u8>> {
        Some(C::lineup(wished).into_iter().map(C::number).collect())
    }

    fn rules(&self, given: &Value) -> Result<Value, Error> {
        let rules = value(&read::<Option<Rules<C>>>(given)?.unwrap_or_default());
        self.seats(&rules).and(Ok(rules))
    }

    fn seats(&self, rules: &Value) -> Result<usize, Error> {
        C::Game::seats(&read(rules)?).map_err(unsound)
    }

    fn seat(&self, _given: &Value) -> Result<Value, Error> {
        Ok(Value::Null)
    }

    fn host(&self, setup: &RoundSetup, now: Millis) -> Result<Box<dyn RoundHost>, Error> {
        let turns = Turns::new(read(setup.rules)?, setup.seed).map_err(unsound)?;
        let cpus = (0..turns.seats()).map(|seat| C::numbered((*setup.cpus.get(seat)?)?));
        Ok(Box::new(TurnHost::<C>::new(setup.round, turns, cpus, setup.turn_ms, now)))
    }

    fn open(&self, body: &str) -> Result<Box<dyn Replay>, Error> {
        let mut positions = Vec::new();
        let record: TurnRecord<C::Game> = parse(body)?;
        let turns = record.replay(|game| positions.push(game.clone()))?;
        Ok(Box::new(TurnReplay { turns, positions }))
    }
}

struct TurnReplay<G: TurnGame> {
    turns: Turns<G>,
    /// After the deal, and after each move.
    positions: Vec<G>,
}

impl<G: TurnGame> Replay for TurnReplay<G> {
    fn body(&self) -> String {
        json(&self.turns.record())
    }

    fn summary(&self) -> Summary {
        let ranking = self.turns.game().ranking();
        let scores = ranking.as_deref().map_or_else(|| vec![0; self.turns.seats()], points);
        Summary {
            winner: ranking.map(|ranking| ranking[0]),
            by_forfeit: false,
            has_inputs: true,
            frames: self.turns.count() as Frame * MOVE_FRAMES,
            seats: scores.into_iter().map(|score| SeatSummary { score, best_chain: 0 }).collect(),
        }
    }

    fn outline(&self) -> Outline {
        let moves = 1..=self.turns.count() as Frame;
        Outline { pieces: moves.map(|count| count * MOVE_FRAMES).collect(), ..Outline::default() }
    }

    /// Each seat's view, and so every hand.
    fn scene(&mut self, frames: Frame, _plays: bool) -> String {
        let game = self.positions.get((frames / MOVE_FRAMES) as usize).unwrap_or(self.turns.game());
        let views = (0..self.turns.seats()).map(|seat| game.view(Some(seat))).collect();
        json(&ReplayScene::<_, ()> { views, events: Vec::new() })
    }

    fn positions(&self) -> usize {
        self.positions.len()
    }
}
