//! What several of these tests use.

use asobiba_core::{FrameGame, KeyChange};
use asobiba_local::{Match, headless::step};
use asobiba_puyo::{Field, Key, Placement, Rotation};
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

/// Steers the pair to a placement on a low field, and plays on until the next pair or the end.
pub(crate) fn place(game: &mut Match<Bot>, Placement { column, rotation }: Placement) {
    let table = game.table_mut();
    let turns = match rotation {
        Rotation::Left => vec![Key::TurnLeft],
        other => vec![Key::TurnRight; other as usize],
    };
    let shifts = vec![if column < 2 { Key::Left } else { Key::Right }; column.abs_diff(2).into()];
    for key in turns.into_iter().chain(shifts) {
        KeyChange::tap(key).into_iter().for_each(|change| table.input(0, change));
        (0..2).for_each(|_| step(table));
    }
    let turn = table.round().side(0).turns();
    table.input(0, KeyChange::press(Key::Down));
    while table.round().side(0).view().pair.is_some() {
        step(table);
    }
    table.input(0, KeyChange::release(Key::Down));
    while table.round().side(0).turns() == turn && table.round().outcome().is_none() {
        step(table);
    }
}
