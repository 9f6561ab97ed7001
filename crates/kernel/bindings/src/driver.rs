//! A local match behind a JSON interface, for any frame-stepped game.

use asobiba_core::{Cpu, FrameGame, KeyChange, Record, SeatEvent};
use asobiba_local::{Addressed, Match};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// What to draw, and what has happened since the last scene.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene<V, E> {
    views: Vec<V>,
    events: Vec<SeatEvent<E>>,
    /// As bytes, since only Rust reads them, and reading JSON takes much more code.
    questions: Vec<Addressed<Vec<u8>>>,
    /// The round is over.
    has_ended: bool,
}

pub struct Driver<C: Cpu> {
    pub game: Match<C>,
    events: Vec<SeatEvent<<C::Game as FrameGame>::Event>>,
    questions: Vec<Addressed<C::Question>>,
}

impl<C: Cpu> Driver<C> {
    pub fn new(config: &str, seed: &str) -> Result<Self, JsError> {
        Ok(Self::of(Match::new(serde_json::from_str(config)?, seed.parse()?)?))
    }

    pub fn of(game: Match<C>) -> Self {
        Self { game, events: Vec::new(), questions: Vec::new() }
    }

    pub fn key(&mut self, seat: usize, key: &str, down: bool, ms: u8) -> Result<(), JsError> {
        let key = serde_json::from_str(&format!("\"{key}\""))?;
        self.game.table_mut().input(seat, KeyChange { key, down, ms });
        Ok(())
    }

    pub fn step(&mut self) {
        self.questions.extend(self.game.table_mut().step(&mut self.events));
    }

    pub fn scene(&mut self, peek_ms: Option<u8>) -> Result<String, JsError> {
        let round = self.game.table().round();
        let view =
            |seat| peek_ms.map_or_else(|| round.side(seat).view(), |ms| round.peek(seat, ms));
        let packed = |Addressed { seat, body }| {
            postcard::to_allocvec(&body).map(|body| Addressed { seat, body })
        };
        Ok(serde_json::to_string(&Scene {
            views: (0..round.sides().len()).map(view).collect(),
            events: std::mem::take(&mut self.events),
            questions: self.questions.drain(..).map(packed).collect::<Result<_, _>>()?,
            has_ended: round.outcome().is_some(),
        })?)
    }

    pub fn answer(&mut self, seat: usize, answer: &[u8]) -> Result<(), JsError> {
        self.game.table_mut().answer(Addressed { seat, body: postcard::from_bytes(answer)? });
        Ok(())
    }

    pub fn record(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Record::of(self.game.table().round()))?)
    }

    pub fn standing(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game.standing())?)
    }
}

pub fn think<C: Cpu>(question: &[u8], max_ms: f64) -> Result<Vec<u8>, JsError> {
    let is_late = timer(max_ms);
    Ok(postcard::to_allocvec(&C::think(&postcard::from_bytes(question)?, &is_late))?)
}

/// Returns what tells whether that time has passed.
pub fn timer(ms: f64) -> impl Fn() -> bool {
    let deadline = now() + ms;
    move || now() >= deadline
}
