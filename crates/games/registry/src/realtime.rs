//! Any frame-stepped game as a [`Game`].

use std::marker::PhantomData;

use asobiba_core::{FrameGame, Record, RoundState};
use asobiba_netplay::{Client, Host, PROTOCOL_VERSION, RoundHost, Violation, timing::Millis};
use serde_json::Value;

use crate::{
    Error, Game, Replay, RoundClient, RoundSetup,
    error::{parse, read},
    game::{json, value},
    input_replay::InputReplay,
};

/// A game's own ways of writing a round down as positions.
pub(crate) trait Notated: FrameGame {
    const HAS_KIFU: bool = false;
    const BEST_CHAIN_NAME: &'static str = "best chain";

    fn positions(record: &Record<Self>, end: &RoundState<Self>) -> usize;

    fn open_positions(_body: &str) -> Result<Box<dyn Replay>, Error> {
        Err(Error::NoPositions(Self::NAME))
    }

    fn kifu(_record: &Record<Self>, _names: [String; 2], _winner: usize) -> Result<String, Error> {
        Err(Error::NoKifu)
    }

    fn round_notation(_record: &Record<Self>, _seat: usize) -> Option<String> {
        None
    }

    fn position_notation(&self) -> Option<String> {
        None
    }
}

pub(crate) struct Realtime<G>(PhantomData<fn() -> G>);

impl<G> Realtime<G> {
    pub(crate) const GAME: Self = Self(PhantomData);
}

impl<G: Notated> Game for Realtime<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn best_chain_name(&self) -> Option<&'static str> {
        Some(G::BEST_CHAIN_NAME)
    }

    fn version(&self) -> String {
        format!("{PROTOCOL_VERSION}.{}", G::RULES_VERSION)
    }

    fn trials(&self) -> Vec<&'static str> {
        G::trials(&G::PlayerOptions::default()).iter().map(|trial| trial.name).collect()
    }

    fn rules(&self, given: &Value) -> Result<Value, Error> {
        Ok(value(&read::<Option<G::Rules>>(given)?.unwrap_or_default()))
    }

    fn seats(&self, _rules: &Value) -> Result<usize, Error> {
        Ok(2)
    }

    fn seat(&self, given: &Value) -> Result<Value, Error> {
        Ok(value(&G::for_online(&read::<Option<G::PlayerOptions>>(given)?.unwrap_or_default())))
    }

    fn host(&self, setup: &RoundSetup, now: Millis) -> Result<Box<dyn RoundHost>, Error> {
        let [first, second] =
            [0, 1].map(|seat| read(setup.options.get(seat).unwrap_or(&Value::Null)));
        let (rules, seats) = (read(setup.rules)?, [first?, second?]);
        Ok(Box::new(Host::<G>::new(setup.round, rules, seats, setup.seed, now)))
    }

    fn client(&self) -> Option<Box<dyn RoundClient>> {
        Some(Box::new(Client::<G>::default()))
    }

    fn open(&self, body: &str) -> Result<Box<dyn Replay>, Error> {
        Ok(Box::new(InputReplay::<G>::new(parse(body)?)?))
    }

    fn open_positions(&self, body: &str) -> Result<Box<dyn Replay>, Error> {
        G::open_positions(body)
    }
}

impl<G: FrameGame> RoundClient for Client<G> {
    fn receive(&mut self, message: &[u8], now: f64) -> Result<(), Violation> {
        self.receive(message, now)
    }

    fn key(&mut self, key: &str, down: bool, now: f64) -> Result<(), Error> {
        self.key(read(&key.into())?, down, now);
        Ok(())
    }

    fn scene(&mut self, now: f64) -> String {
        self.advance(now);
        json(&self.scene())
    }

    fn stats(&self) -> String {
        json(&[0, 1].map(|seat| self.side(seat).map(G::stats)))
    }

    fn take_message(&mut self) -> Option<Vec<u8>> {
        self.take_message()
    }
}
