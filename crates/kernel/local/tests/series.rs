//! A series of Sevens against CPUs.

use asobiba_core::{Seed, TurnRefusal};
use asobiba_local::{Series, SeriesConfig};
use asobiba_sevens::{Move, Rules};
use asobiba_sevens_engine::Style;
use serde_json::{Value, from_value, json, to_value};

type Sevens = Series<Style>;

fn begin(games: u32) -> Sevens {
    Sevens::new(SeriesConfig { rules: Rules::default(), cpus: vec![3, 200], games }, Seed::from(1))
        .unwrap()
}

fn step(series: &mut Sevens) {
    let scene = series.scene();
    match series.question() {
        Some(question) => series.answer(scene.number, Sevens::think(&question, &|| false)).unwrap(),
        None => series.play(scene.number, scene.view.moves()[0]).unwrap(),
    }
}

fn restore(saved: Value) -> Result<Sevens, String> {
    Sevens::restore(from_value(saved).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn a_series_continues_the_same_from_a_save_after_any_move_and_adds_up_points() {
    let (mut series, mut reloaded) = (begin(2), begin(2));
    assert_eq!(series.scene().cpus, [None, Some(3), Some(1), Some(8)]);
    for has_more in [true, false] {
        assert!(!series.deal_next(Seed::from(9)));
        while series.scene().view.turn.is_some() {
            step(&mut series);
            step(&mut reloaded);
            reloaded = restore(to_value(reloaded.save()).unwrap()).unwrap();
            assert_eq!(json!(reloaded.scene()), json!(series.scene()));
        }
        let scene = series.scene();
        let beaten = scene.view.players.iter().map(|player| 3 - player.rank.unwrap() as u32);
        assert_eq!(
            (scene.points.len(), scene.points.last()),
            (scene.game, Some(&beaten.collect()))
        );
        assert_eq!(
            [&mut series, &mut reloaded].map(|one| one.deal_next(Seed::from(2))),
            [has_more; 2]
        );
    }
}

#[test]
fn a_cpus_answer_is_never_played_for_the_person() {
    let mut series = begin(1);
    while series.question().is_some() {
        step(&mut series);
    }
    assert_eq!(series.answer(series.scene().number, Move::Pass), Err(TurnRefusal::Stale));
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/games", json!(0), "1 to 30 games"),
        ("/earlier", json!([[0, 0, 1, 2]]), "each seat once"),
        ("/record/moves", json!(["SA"]), "SA"),
        ("/record/setup/rules/seats", json!(9), "3 to 6 seats"),
    ] {
        let mut saved = to_value(begin(3).save()).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        let error = restore(saved).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}
