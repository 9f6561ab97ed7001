//! What several of these tests use.

use asobiba_local::{Match, headless::step};
use asobiba_puyo::Field;
use asobiba_puyo_engine::Bot;
use serde::Serialize;

pub(crate) fn field(rows: &str) -> Field {
    rows.replace(' ', "\n").parse().unwrap()
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

/// Starts a round from a setup's JSON as the page does, and runs its first frame.
pub(crate) fn start_match(setup: &str) -> Match<Bot> {
    let mut game = Match::<Bot>::of_round(serde_json::from_str(setup).unwrap(), 5).unwrap();
    step(game.table_mut());
    game
}
