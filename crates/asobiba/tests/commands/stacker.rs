use serde_json::{Value, json};

use crate::support::{own_command, run, utf16};

fn answers_every_case(command: &str, cases: &str, keys: &[&str]) {
    let expected = cases.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        keys.iter().map(|&key| (key, case[key].clone())).collect::<Value>()
    });
    let ran = run(command, cases);
    assert_eq!((ran.status, ran.lines()), (0, expected.collect()));
}

#[test]
fn batches_answer_every_case() {
    let placements =
        include_str!("../../../games/stacker/rules/tests/cases/stacker-placements.jsonl");
    answers_every_case("stacker placements --batch", placements, &["placements"]);
    let fumens = include_str!("../../../games/stacker/rules/tests/cases/stacker-fumen.jsonl");
    answers_every_case("stacker fumen --batch", fumens, &["pages", "board"]);
    let attacks = include_str!("../../../games/stacker/rules/tests/cases/stacker-league.jsonl");
    answers_every_case("stacker attack --batch", attacks, &["attack"]);
}

#[test]
fn an_attack_follows_its_rule_set_and_a_bad_lock_is_named() {
    let locks =
        json!([{ "lines": 2, "spin": "full", "garbage": true }, { "lines": 1, "perfect": true }]);
    let lines = [
        json!({ "rules": "guideline", "locks": locks }),
        json!({ "rules": "league", "locks": locks }),
        json!({ "rules": "league", "locks": [{ "lines": 0 }, { "lines": 5 }] }),
    ];
    let answers =
        run("stacker attack --batch", lines.map(|line| line.to_string() + "\n").concat()).lines();
    assert_eq!(answers[..2], [json!({ "attack": [4, 10] }), json!({ "attack": [5, 6] })]);
    assert!(answers[2]["error"].as_str().unwrap().contains("lock 2 clears 5 lines"));
}

#[test]
fn a_bad_board_gets_an_error_and_the_batch_continues() {
    let lines = [
        json!({ "board": ["..."], "piece": "T" }),
        json!({ "board": ["....X....."], "piece": "T" }),
        json!({ "board": vec!["#........."; 41], "piece": "T" }),
        json!({ "board": [], "piece": "P" }),
        json!({ "board": [], "piece": "T" }),
    ];
    let ran = run("stacker placements --batch", lines.map(|line| format!("{line}\n")).concat());
    let answers = ran.lines();
    for (answer, cause) in answers.iter().zip(["3 cells, not 10", "'X'", "40 rows", "piece"]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!((ran.status, &answers[4]), (1, &json!({ "placements": 34 })));
}

#[test]
fn perft_counts_the_same_on_any_number_of_threads() {
    let counts = ["I", "iolj", "IOLJS --threads 3"]
        .map(|rest| run(&format!("stacker perft {rest}"), "").out);
    assert_eq!(counts, ["17\n", "188374\n", "3497187\n"]);
    assert!(run("stacker perft IOX", "").err.contains("'X'"));
    assert!(run("stacker perft IIIIIIIIIII", "").err.contains("at most 10 pieces"));
}

#[test]
fn a_fumen_is_drawn_for_a_person_and_a_damaged_one_says_where() {
    let link = "https://fumen.zui.jp/?v115@bhzhB8ilQpJeAgH";
    let expected = "Page 1 of 1\n  I I I I # # L L L O\n";
    assert_eq!(run(&format!("stacker fumen {link}"), "").out, expected);
    assert_eq!(run("stacker fumen -", utf16(&format!("\u{feff}{link}\r\n"))).out, expected);
    let damaged = run("stacker fumen v115@vhBAgHAA", "");
    assert_eq!((damaged.status, &*damaged.out), (1, ""));
    assert!(damaged.err.contains("page 2") && damaged.err.contains("cut off"), "{}", damaged.err);
}

#[test]
fn the_bot_ignores_bad_messages_and_keeps_its_game() {
    let mut well = vec![json!("G"); 10];
    well[9] = Value::Null;
    let mut board = vec![json!(well); 4];
    board.resize(40, json!(vec![Value::Null; 10]));
    let play = |piece, x, y| {
        let location = json!({ "type": piece, "orientation": "north", "x": x, "y": y });
        json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
    };
    let messages = [
        json!({ "type": "rules", "randomizer": { "type": "novel" } }).to_string(),
        play("I", 4, 0),
        json!({ "type": "suggest" }).to_string(),
        json!({ "type": "start", "hold": null, "queue": ["I"], "board": board }).to_string(),
        String::new(),
        "{".into(),
        "x".repeat(2 << 20),
        json!({ "type": "novel" }).to_string(),
        json!({ "type": "new_piece", "piece": "P" }).to_string(),
        play("T", 4, 4),
        play("I", 4, 0),
        play("I", 127, -128),
        json!({ "type": "suggest" }).to_string(),
        json!({ "type": "quit" }).to_string(),
        json!({ "type": "suggest" }).to_string(),
    ];
    let ran = run("stacker bot --threads 2", messages.join("\n"));
    let answers = ran.lines();
    let kinds: Vec<_> = answers.iter().map(|answer| answer["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["info", "ready", "suggestion", "suggestion"]);
    assert_eq!(answers[2]["moves"], json!([]));
    assert_eq!(answers[3]["moves"][0]["location"]["x"], 9);
    assert_eq!((ran.status, ran.err.lines().count()), (0, 7), "{}", ran.err);
}

#[test]
fn the_arena_runs_an_external_engine_through_holds_and_garbage() {
    let options = "--games 1 --pieces 80 --pressure 25 --think-ms 1 --json";
    let ran = run(&format!("arena stacker solo {} {options}", own_command("stacker bot")), "");
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let report = &ran.lines()[0];
    assert_eq!((&report["pieces"], &report["topOuts"]), (&json!(80), &json!(0)));
    assert!(report["attack"].as_u64().unwrap() > 20, "{report}");
}

#[test]
fn an_engine_that_stops_forfeits_and_one_that_is_missing_is_an_error() {
    let report = &run("arena stacker duel 1 true --games 2 --json", "").lines()[0];
    assert_eq!(report["wins"]["count"], 2);
    assert_eq!(report["forfeits"], json!([[], ["the engine stopped", "the engine stopped"]]));
    let missing = run("arena stacker duel 1 no-such-engine --games 2", "");
    assert!(missing.status == 1 && missing.err.contains("cannot start \"no-such-engine\""));
}

#[test]
fn the_arena_plays_levels_by_keys_and_at_one_pace() {
    for trial in ["versus", "duel"] {
        let ran = run(&format!("arena stacker {trial} 8 1 --games 2 --json"), "");
        assert_eq!(ran.lines()[0]["wins"]["count"], 2, "{trial}");
    }
}

#[test]
fn a_record_is_shown_in_stacker_terms_and_converts_to_a_fumen() {
    let record = include_str!("../../../games/stacker/rules/tests/records/versus.json");
    assert!(run("record show -", record).out.contains("most clears in a row 3, wins"));
    let fumen = run("record convert - --to fumen --seat 1", record).out;
    assert_eq!(run("stacker fumen - --json", fumen).lines(), [json!({ "pages": 42, "board": [] })]);
    assert!(run("record convert - --to fumen --seat 2", record).err.contains("no seat 2"));
    assert_eq!(run("record convert - --to kifu", record).status, 1);
}
