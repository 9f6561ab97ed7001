//! Rounds between CPUs, and their records.

use asobiba_core::{Cpu, FrameGame, KeyChange, Record, RoundState, Seed, Setup};
use asobiba_local::{Addressed, Match, Table};
use asobiba_stacker::{Key, Player};
use asobiba_stacker_engine::Bot;
use serde::Serialize;

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

/// Runs one frame, and answers the CPUs' questions at once.
pub(crate) fn step(table: &mut Table<Bot>) {
    for Addressed { seat, body } in table.step(&mut Vec::new()) {
        table.answer(Addressed { seat, body: Bot::think(&body, &|| false) });
    }
}

/// Lets CPUs play until the round ends, or the first seat has placed that many pieces.
pub(crate) fn play(levels: &[u8], seed: u64, pieces: u32) -> Record<Player> {
    let seats = vec![Bot::seat(); levels.len()];
    let setup = Setup { rules: Default::default(), seats, seed: Seed::from(seed) };
    let mut table =
        Table::<Bot>::new(setup, &Vec::from_iter(levels.iter().copied().map(Some))).unwrap();
    while table.round().outcome().is_none() && table.round().side(0).placed() < pieces {
        step(&mut table);
    }
    Record::of(table.round())
}

pub(crate) fn state_at(record: &Record<Player>, frame: u32) -> RoundState<Player> {
    let mut state = RoundState::first(&record.setup);
    (0..frame).for_each(|_| state.step(&record.inputs, &mut Vec::new()));
    state
}

/// Starts a round from a setup's JSON as the page does, and runs its first frame.
pub(crate) fn start_match(setup: &str) -> Match<Bot> {
    let mut game = Match::<Bot>::of_round(serde_json::from_str(setup).unwrap(), 5).unwrap();
    step(game.table_mut());
    game
}

/// Holds that key until the person's piece is placed, and then waits a second.
pub(crate) fn place(game: &mut Match<Bot>, key: Key) {
    let table = game.table_mut();
    let placed = table.round().side(0).placed();
    table.input(0, KeyChange::press(key));
    while table.round().side(0).placed() == placed && table.round().outcome().is_none() {
        step(table);
    }
    table.input(0, KeyChange::release(key));
    (0..60).for_each(|_| step(table));
}
