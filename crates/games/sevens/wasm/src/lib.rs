//! The browser binding for Sevens: a series on one device, and what the page shows for any view.

use asobiba_core::TurnCpu;
use asobiba_local::Series;
use asobiba_sevens::{Affordances, View};
use asobiba_sevens_engine::{Endgame, Style};
use serde_json::{from_slice, from_str, to_string, to_vec};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct SevensSeries(Series<Style>);

#[wasm_bindgen]
impl SevensSeries {
    /// Takes a `SeriesConfig`, and a seed of 64 hexadecimal digits.
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str, seed: &str) -> Result<Self, JsError> {
        Ok(Self(Series::new(from_str(config)?, seed.parse()?)?))
    }

    /// Takes what `save` returned.
    pub fn restore(saved: &str) -> Result<Self, JsError> {
        Ok(Self(Series::restore(from_str(saved)?)?))
    }

    /// Takes a record, and who played it: by seat, a CPU's number or 0. With a seed, the cards that
    /// the seat cannot see are dealt again.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(
        record: &str,
        moves: usize,
        seat: usize,
        cpus: &[u8],
        fresh: Option<String>,
    ) -> Result<Self, JsError> {
        let cpus = Vec::from_iter(cpus.iter().copied().map(Some));
        let fresh = fresh.map(|seed| seed.parse()).transpose()?;
        Ok(Self(Series::take_over(
            &from_str(record)?,
            (moves, seat),
            (&cpus, Style::Master),
            fresh,
        )?))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn save(&self) -> Result<String, JsError> {
        Ok(to_string(&self.0.save())?)
    }

    /// Returns the record of the current game so far, without its players and date.
    pub fn record(&self) -> Result<String, JsError> {
        Ok(to_string(&self.0.record())?)
    }

    /// Returns a `SeriesScene`.
    pub fn scene(&self) -> Result<String, JsError> {
        Ok(to_string(&self.0.scene())?)
    }

    /// Plays the person's move. Throws with the reason if it is illegal.
    pub fn play(&mut self, number: usize, played: &str) -> Result<(), JsError> {
        Ok(self.0.play(number, played.parse()?)?)
    }

    /// Returns the argument for `think`, if it is a CPU's turn.
    pub fn question(&self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.question().as_ref().map(to_vec).transpose()?)
    }

    /// Chooses a CPU's move, in about `max_ms` at most.
    pub fn think(question: &[u8], max_ms: f64) -> Result<Vec<u8>, JsError> {
        let is_late = asobiba_wasm::timer(max_ms);
        Ok(to_vec(&Series::<Style>::think(&from_slice(question)?, &is_late))?)
    }

    pub fn answer(&mut self, number: usize, answer: &[u8]) -> Result<(), JsError> {
        Ok(self.0.answer(number, from_slice(answer)?)?)
    }

    #[wasm_bindgen(js_name = dealNext)]
    pub fn deal_next(&mut self, seed: &str) -> Result<bool, JsError> {
        Ok(self.0.deal_next(seed.parse()?))
    }
}

/// A position with open hands, for a puzzle or the tutorial.
#[wasm_bindgen]
pub struct SevensEndgame(Endgame);

#[wasm_bindgen]
impl SevensEndgame {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(text.parse()?))
    }

    /// Returns the player's `View`.
    pub fn view(&self) -> Result<String, JsError> {
        Ok(to_string(&self.0.view())?)
    }

    /// Returns each seat's cards.
    pub fn hands(&self) -> Result<String, JsError> {
        Ok(to_string(&self.0.hands())?)
    }

    /// Plays a move for the seat whose turn it is.
    pub fn play(&mut self, played: &str) -> Result<(), JsError> {
        Ok(self.0.play(played.parse()?)?)
    }

    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(&self) -> Option<String> {
        self.0.best_move().map(String::from)
    }
}

/// Returns every CPU's number, with the requested ones first.
#[wasm_bindgen]
pub fn lineup(wished: &[u8]) -> Vec<u8> {
    Style::lineup(wished).into_iter().map(Style::number).collect()
}

/// Returns the `Affordances` of a `View`.
#[wasm_bindgen]
pub fn affordances(view: &str) -> Result<String, JsError> {
    Ok(to_string(&Affordances::of(&from_str::<View>(view)?))?)
}
