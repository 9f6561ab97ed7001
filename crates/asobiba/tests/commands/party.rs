use std::fs;

use serde_json::{Value, json};

use crate::support::run;

/// Returns the arena's report, and the text of each round's record.
fn play(seats: &str, games: usize) -> (Value, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let path = shlex::try_quote(folder.path().to_str().unwrap()).unwrap();
    let ran = run(&format!("arena party {seats} --games {games} --records {path} --json"), "");
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let files = fs::read_dir(folder.path()).unwrap();
    let records = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    (ran.lines().remove(0), records.collect())
}

fn show(record: &str) -> Value {
    run("record show - --json", record).lines().remove(0)
}

#[test]
fn the_arena_counts_each_seats_wins_as_its_records_show_them() {
    let (report, records) = play("puyo:1 stacker:6 puyo:2", 3);
    assert_eq!((&report["wins"], records.len()), (&json!([0, 3, 0]), 3));
    for record in records {
        assert!(run("record verify -", &record).out.starts_with("ok"));
        let shown = show(&record);
        assert_eq!((&shown["game"], &shown["winner"]), (&json!("party"), &json!(1)));
        assert!([json!([3, 1, 2]), json!([2, 1, 3])].contains(&shown["places"]), "{shown}");
    }
}

#[test]
fn a_team_shares_its_place_and_has_no_single_winner() {
    let (report, records) = play("puyo:1@0 stacker:6@1 stacker:1@0 puyo:1@1", 1);
    assert_eq!(report["wins"], json!([0, 1, 0, 1]));
    let shown = show(&records[0]);
    assert_eq!((&shown["places"], &shown["winner"]), (&json!([2, 1, 2, 1]), &Value::Null));
}

#[test]
fn two_seats_of_one_game_play_a_duel_that_has_a_kifu() {
    let (_, records) = play("puyo:1 puyo:6", 1);
    let shown = show(&records[0]);
    assert_eq!((&shown["game"], &shown["places"]), (&json!("puyo"), &json!([2, 1])));
    assert_eq!(run("record convert - --to kifu", &records[0]).status, 0);
}

#[test]
fn any_seat_is_reviewed_and_converted_as_its_own_game() {
    let (_, records) = play("stacker:7 puyo:1 stacker:1", 1);
    let record = &records[0];
    let review = run("record review - --seat 1 --json", record).lines().remove(0);
    assert_eq!(review["seats"][0]["seat"], 1);
    let first_move = &review["seats"][0]["moves"][0]["verdict"]["played"];
    assert_eq!(first_move["cells"].as_array().unwrap().len(), 2);
    assert!(run("record convert - --to fumen --seat 2", record).out.starts_with("v115@"));
    for refused in ["--to fumen --seat 1", "--to fumen --seat 3", "--to kifu"] {
        assert_eq!(run(&format!("record convert - {refused}"), record).status, 1, "{refused}");
    }
}

#[test]
fn seats_that_cannot_play_are_refused_with_the_cause() {
    let seventeen = ["puyo:1"; 17].join(" ");
    for (seats, cause) in [
        ("puyo:3", "2 to 16 seats, not 1"),
        (&seventeen, "2 to 16 seats, not 17"),
        ("puyo puyo:3", "such as puyo:7"),
        ("sevens:3 puyo:3", "puyo or stacker"),
        ("puyo:11 puyo:3", "from 1 to 10"),
        ("puyo:3@red puyo:3", "a team is a number"),
        ("puyo:3@1 puyo:3@1", "no one has an opponent"),
    ] {
        let ran = run(&format!("arena party {seats} --games 1"), "");
        assert!(ran.status != 0 && ran.err.contains(cause), "{seats}: {}", ran.err);
    }
}
