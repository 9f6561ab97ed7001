//! The drills, played by real keys.

use asobiba_core::{Record, Seed};
use asobiba_local::headless::step;
use asobiba_puyo::{Placement, PlayerOptions, Rotation};
use asobiba_puyo_study::STUDY;
use asobiba_review::{Exercise, GameJson};

use crate::support::{json, place, start_match};

/// Waits, and then plays the guide's placements or else always the same one. Returns the result.
fn play(drill: &str, option: &str, seed: u64, idle_frames: u32, always: Option<Placement>) -> bool {
    let exercise = Exercise::Puzzle(STUDY.deal(drill, option, Seed::from(seed)).unwrap());
    let player = GameJson::new(&PlayerOptions::default());
    let mut game = start_match(&STUDY.exercise_setup(&exercise, &player, Seed::from(1)).unwrap());
    (0..idle_frames).for_each(|_| step(game.table_mut()));
    loop {
        let record = json(&Record::of(game.table().round()));
        if let Some(is_solved) = STUDY.assess(&exercise, &record).unwrap().is_solved {
            return is_solved;
        }
        let advised = || {
            let steps = STUDY.guide(&exercise, &record, &|| false).unwrap().moves().unwrap();
            let [_, column, rotation] = Vec::from_iter(steps[0].name.split(' '))[..] else {
                panic!("{steps:?}")
            };
            Placement {
                column: column.parse::<u8>().unwrap() - 1,
                rotation: serde_json::from_value(rotation.into()).unwrap(),
            }
        };
        place(&mut game, always.unwrap_or_else(advised));
    }
}

#[test]
fn the_guide_solves_every_drill_and_stacking_in_one_column_fails() {
    let tower = Some(Placement { column: 2, rotation: Rotation::Up });
    for drill in STUDY.catalogue().unwrap().drills {
        for option in drill.options.iter().copied().chain(drill.options.is_empty().then_some("")) {
            for seed in 0..5 {
                assert!(play(drill.name, option, seed, 0, None), "{} {option} {seed}", drill.name);
            }
            assert!(!play(drill.name, option, 0, 0, tower), "{} {option}", drill.name);
        }
    }
}

#[test]
fn an_answer_that_comes_too_late_fails() {
    assert_eq!(["12", "5"].map(|seconds| play("answer", seconds, 1, 6 * 60, None)), [true, false]);
}
