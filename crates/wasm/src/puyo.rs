//! Puyo's exports. wasm-bindgen cannot export generics, so each game names its own.

use asobiba_core::Cpu;
use asobiba_puyo::{Field, RuleSet};
use asobiba_puyo_engine::Pilot;
use wasm_bindgen::prelude::*;

use crate::driver::{self, Driver};

#[wasm_bindgen]
pub struct PuyoMatch(Driver<Pilot>);

#[wasm_bindgen]
impl PuyoMatch {
    /// Takes a `MatchConfig`, and a seed of 64 hexadecimal digits.
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str, seed: &str) -> Result<Self, JsError> {
        Driver::new(config, seed).map(Self)
    }

    /// Logs a key, `ms` into the coming frame.
    pub fn key(&mut self, seat: usize, key: &str, down: bool, ms: u8) -> Result<(), JsError> {
        self.0.key(seat, key, down, ms)
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    /// A `Scene`. With `peek`, its views are those of the coming frame.
    pub fn scene(&mut self, peek: bool) -> Result<String, JsError> {
        self.0.scene(peek)
    }

    /// Takes what `think` returned.
    pub fn answer(&mut self, answer: &str) -> Result<(), JsError> {
        self.0.answer(answer)
    }

    /// A `Standing`.
    pub fn standing(&self) -> Result<String, JsError> {
        self.0.standing()
    }

    /// The round on the table so far, without its players and date.
    pub fn record(&self) -> Result<String, JsError> {
        self.0.record()
    }

    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self) -> bool {
        self.0.game.next_round()
    }

    pub fn undo(&mut self) -> bool {
        self.0.game.undo()
    }

    /// Answers one of a scene's questions, in about `max_ms` at most.
    pub fn think(question: &str, max_ms: f64) -> Result<String, JsError> {
        driver::think::<Pilot>(question, max_ms)
    }

    /// Runs a field's chain under the Tsu rules: `[links, score, field after]`.
    pub fn simulate(field: &str) -> Result<String, JsError> {
        let mut field: Field = serde_json::from_str(field)?;
        let chain = field.simulate(RuleSet::Tsu);
        Ok(serde_json::to_string(&(chain.links, chain.score, field))?)
    }

    pub fn levels() -> u8 {
        Pilot::LEVELS
    }
}
