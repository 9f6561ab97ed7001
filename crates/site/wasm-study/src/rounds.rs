//! Rounds that begin in a record's or an exercise's position.

use asobiba_core::{Cpu, FrameGame, Seed, Setup};
use asobiba_local::Match;
use asobiba_study::{Error, Exercise, Study, TakeOver, puyo, stacker};
use asobiba_wasm::{Driver, export_match};
use serde::Deserialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

export_match!(PuyoStudy, asobiba_puyo_engine::Bot, start_puyo);
export_match!(StackerStudy, asobiba_stacker_engine::Bot, start_stacker);

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Start {
    /// With the level of any rival.
    TakeOver {
        record: String,
        how: TakeOver,
        level: u8,
    },
    Exercise(Exercise),
}

#[derive(Deserialize)]
struct Config<PlayerOptions> {
    start: Start,
    /// The player's own options.
    seat: PlayerOptions,
}

type PlayerOptions<C> = <<C as Cpu>::Game as FrameGame>::PlayerOptions;
type Begun<C> = Result<Setup<<C as Cpu>::Game>, Error>;

fn start<C: Cpu>(
    (config, seed): (&str, &str),
    take_over: fn(&Study, TakeOver, &PlayerOptions<C>, Seed) -> Begun<C>,
    exercise: fn(&Exercise, &PlayerOptions<C>, Seed) -> Begun<C>,
) -> Result<Driver<C>, JsError> {
    let (Config { start, seat }, seed) = (serde_json::from_str(config)?, seed.parse()?);
    let (setup, level) = match start {
        Start::TakeOver { record, how, level } => {
            (take_over(&Study::of(&serde_json::from_str(&record)?)?, how, &seat, seed)?, level)
        }
        Start::Exercise(chosen) => (exercise(&chosen, &seat, seed)?, 0),
    };
    Ok(Driver::of(Match::of_round(setup, level)?))
}

fn start_puyo(config: &str, seed: &str) -> Result<Driver<asobiba_puyo_engine::Bot>, JsError> {
    start((config, seed), Study::take_over_puyo, |exercise, _, seed| puyo::setup(exercise, seed))
}

fn start_stacker(config: &str, seed: &str) -> Result<Driver<asobiba_stacker_engine::Bot>, JsError> {
    start((config, seed), Study::take_over_stacker, stacker::setup)
}
