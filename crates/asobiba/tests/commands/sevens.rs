use serde_json::{Value, json};

use crate::support::{own_command, run};

/// Spades are all that is left, and only the 6 of this hand fits.
fn view() -> Value {
    let table = ["H", "D", "C"]
        .iter()
        .flat_map(|suit| "A23456789TJQK".chars().map(move |rank| format!("{suit}{rank}")));
    let player = |cards| json!({ "cards": cards, "passes": 3, "status": "playing" });
    json!({
        "seat": 0,
        "hand": ["S6", "S2", "SK"],
        "table": table.chain(["S7".into()]).collect::<Vec<_>>(),
        "players": [player(3), player(3), player(3), player(4)],
    })
}

#[test]
fn every_style_answers_a_view() {
    for style in ["", "--style generous", "--style gambler", "--style random"] {
        let ran = run(&format!("sevens bot {style}"), view().to_string());
        assert_eq!((ran.status, ran.lines()), (0, vec![json!({ "move": "S6" })]), "{style}");
    }
    assert!(run("sevens bot --style timid", "").err.contains("master"));
}

#[test]
fn an_impossible_view_gets_an_error_line_and_work_goes_on() {
    let faults = [
        ("/hand/0", json!("H7"), "H7 is both in the hand and on the table"),
        ("/hand/0", json!("S2"), "S2 is listed twice"),
        ("/hand/0", json!("X1"), "is no card"),
        ("/table/39", json!("S8"), "S7 is missing"),
        ("/table/1", json!("S9"), "is an island, but no one is out"),
        ("/seat", json!(4), "`seat` must be"),
        ("/players/0/cards", json!(2), "the hand has 3"),
        ("/players/1/cards", json!(9), "the others hold 16 cards, but 10 are unseen"),
        ("/players/1/passes", json!(4), "more passes than are free"),
        ("/players/1/status", json!("finished"), "has cards although it has left play"),
    ];
    let broken = faults.iter().map(|(pointer, value, _)| {
        let mut view = view();
        *view.pointer_mut(pointer).unwrap() = value.clone();
        view
    });
    let mut invented = view();
    invented["history"] = json!([{ "seat": 1, "move": "S9" }]);
    let ran = run(
        "sevens bot",
        broken.chain([invented, view()]).map(|view| format!("{view}\n")).collect::<String>(),
    );
    let lines = ran.lines();
    for (line, cause) in lines.iter().zip(faults.iter().map(|fault| fault.2).chain(["history[0]"]))
    {
        assert!(line["error"].as_str().unwrap().contains(cause), "{line}");
    }
    assert_eq!((ran.status, lines.len(), &lines[11]), (1, 12, &json!({ "move": "S6" })));
}

#[test]
fn the_arena_counts_first_places_and_habits() {
    let ran = run("arena sevens versus blocker --games 400 --json", "");
    let first = |line: &Value| line["first"]["rate"].as_f64().unwrap();
    let shares: Vec<_> = ran.lines().iter().map(first).collect();
    assert!(matches!(shares[..], [0.7..0.85, 0.6..0.75, 0.25]), "{shares:?}");
    assert_eq!(run("arena sevens styles --games 8 --json", "").lines().len(), 6);
}

#[cfg(unix)]
#[test]
fn the_arena_seats_an_outside_engine_and_names_its_fault() {
    let trial =
        |player: &str| run(&format!("arena sevens versus {player} random --games 8 --json"), "");
    let report = &trial(&own_command("sevens bot --style blocker")).lines()[0];
    assert_eq!(report["player"], "asobiba sevens bot --style blocker");
    assert!(report["first"]["count"].as_u64().unwrap() >= 4, "{report}");
    let ran = trial(r#""echo '{\"move\":\"S7\"}'""#);
    assert!(ran.status == 1 && ran.err.contains(r#"move "S7" cannot be played"#), "{}", ran.err);
}

#[test]
fn a_record_is_shown_and_verified() {
    let record = include_str!("../../../games/sevens/rules/tests/records/joker.json");
    let shown = run("record show - --json", record).lines().remove(0);
    assert_eq!((&shown["game"], shown["scores"].as_array().unwrap().len()), (&json!("sevens"), 4));
    assert_eq!(run("record verify -", record).status, 0);
    let ran = run("record verify -", record.replacen("\"pass\"", "\"S7\"", 1));
    assert!(ran.status == 1 && ran.err.contains("S7 is not in that hand"), "{}", ran.err);
}
