//! Plays rounds without a screen or a clock, for the tests of any real-time game.

use asobiba_core::{Cpu, FrameGame, KeyChange, Record, RoundState, Seed, Setup};

use crate::{Addressed, Match, Table};

/// Runs one frame, and answers the CPUs' questions at once.
pub fn step<C: Cpu>(table: &mut Table<C>) {
    for Addressed { seat, body } in table.step(&mut Vec::new()) {
        table.answer(Addressed { seat, body: C::think(&body, &|| false) });
    }
}

/// Lets CPUs of those levels play until the round ends, or the first has placed that many pieces.
///
/// # Panics
///
/// If a level does not exist.
pub fn play<C: Cpu>(levels: &[u8], seed: u64, pieces: u32) -> Record<C::Game> {
    let seats = vec![C::seat(); levels.len()];
    let setup = Setup::new(Default::default(), seats, Seed::from(seed));
    let levels = Vec::from_iter(levels.iter().copied().map(Some));
    let mut table = Table::<C>::new(setup, &levels).expect("the levels exist");
    while table.round().outcome().is_none() && table.round().side(0).placed() < pieces {
        step(&mut table);
    }
    Record::of(table.round())
}

/// Replays a record up to that frame.
pub fn state_at<G: FrameGame>(record: &Record<G>, frame: u32) -> RoundState<G> {
    let mut state = RoundState::first(&record.setup);
    (0..frame).for_each(|_| state.step(&record.inputs, &mut Vec::new()));
    state
}

/// Holds that key until the first seat's piece is placed, and then waits a second.
pub fn place<C: Cpu>(game: &mut Match<C>, key: <C::Game as FrameGame>::Key) {
    let table = game.table_mut();
    let placed = table.round().side(0).placed();
    table.input(0, KeyChange::press(key));
    while table.round().side(0).placed() == placed && table.round().outcome().is_none() {
        step(table);
    }
    table.input(0, KeyChange::release(key));
    (0..60).for_each(|_| step(table));
}
