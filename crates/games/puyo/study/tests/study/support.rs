use asobiba_core::{Cpu, FrameGame, Record, Seed, Setup};
use asobiba_local::{Addressed, Match, Table};
use asobiba_puyo::Field;
use asobiba_study::Study;
use serde::Serialize;

pub(crate) fn field(rows: &str) -> Field {
    rows.replace(' ', "\n").parse().unwrap()
}

pub(crate) fn study(record: &impl Serialize) -> Study {
    Study::of(&serde_json::to_value(record).unwrap()).unwrap()
}

pub(crate) fn step<C: Cpu>(table: &mut Table<C>) {
    for Addressed { seat, body } in table.step(&mut Vec::new()) {
        table.answer(Addressed { seat, body: C::think(&body, &|| false) });
    }
}

/// Until the round ends, or the first seat has placed so many pieces.
pub(crate) fn play<C: Cpu>(levels: &[u8], seed: u64, pieces: u32) -> Record<C::Game> {
    let seats = vec![C::seat(); levels.len()];
    let setup = Setup { rules: Default::default(), seats, seed: Seed::from(seed) };
    let mut table =
        Table::<C>::new(setup, &Vec::from_iter(levels.iter().copied().map(Some))).unwrap();
    while table.round().outcome().is_none() && table.round().side(0).placed() < pieces {
        step(&mut table);
    }
    Record::of(table.round())
}

/// Once its first frame has run.
pub(crate) fn begun<C: Cpu>(setup: Setup<C::Game>) -> Match<C> {
    let mut game = Match::<C>::of_round(setup, 5).unwrap();
    step(game.table_mut());
    game
}
