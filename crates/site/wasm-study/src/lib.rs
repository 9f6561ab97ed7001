//! The browser binding for study. It is a module of its own, so that no game waits for it.
//!
//! All its functions are pure and share one entry point, so that the page can call any of them on
//! its own thread or in a worker. Take-overs and exercises are played by each game's own module,
//! from a setup that this one computes.

mod calls;

use asobiba_games::find_study;
use asobiba_review::{Error, GameJson};
use asobiba_wasm::timer;
pub use calls::Calls;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// What a call throws.
#[derive(Serialize, TS)]
pub struct CallError {
    english: String,
    /// The game's own error, if the game's page translates it.
    cause: Option<GameJson>,
}

/// Runs one of the shared `Calls`, or a game's editor call that is named as `GAME.CALL`. The
/// arguments, the answer and the `CallError` that it throws are JSON. A search gives up after
/// `max_ms`.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str, max_ms: f64) -> Result<String, String> {
    answer(name, arguments, &timer(max_ms)).map_err(|error| {
        let english = error.to_string();
        let cause = if let Error::Game { cause, .. } = error { cause } else { None };
        serde_json::to_string(&CallError { english, cause }).unwrap_or_default()
    })
}

fn answer(name: &str, arguments: &str, is_late: &dyn Fn() -> bool) -> Result<String, Error> {
    match name.split_once('.') {
        Some((game, name)) => find_study(game)?.editor()?(name, arguments, is_late),
        None => Calls::answer(name, arguments, is_late),
    }
}
