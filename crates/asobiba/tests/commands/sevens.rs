use serde_json::{Value, json};

use crate::support::{own_command, run};

/// Returns a view in which only spades are left, and only the 6 of the hand can be played.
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
        let output = run(&format!("sevens bot {style}"), view().to_string());
        assert_eq!((output.status, output.lines()), (0, vec![json!({ "move": "S6" })]), "{style}");
    }
    assert!(run("sevens bot --style timid", "").err.contains("master"));
}

#[test]
fn an_invalid_view_gets_an_error_and_later_views_are_answered() {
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
    let output = run(
        "sevens bot",
        broken.chain([invented, view()]).map(|view| format!("{view}\n")).collect::<String>(),
    );
    let lines = output.lines();
    for (line, cause) in lines.iter().zip(faults.iter().map(|fault| fault.2).chain(["history[0]"]))
    {
        assert!(line["error"].as_str().unwrap().contains(cause), "{line}");
    }
    assert_eq!((output.status, lines.len(), &lines[11]), (1, 12, &json!({ "move": "S6" })));
}

#[test]
fn the_arena_counts_first_places_and_habits() {
    let output = run("arena sevens versus blocker --games 400 --json", "");
    let first = |line: &Value| line["first"]["rate"].as_f64().unwrap();
    let shares: Vec<_> = output.lines().iter().map(first).collect();
    assert!(matches!(shares[..], [0.7..0.85, 0.6..0.75, 0.25]), "{shares:?}");
    assert_eq!(run("arena sevens styles --games 8 --json", "").lines().len(), 6);
}

#[cfg(unix)]
#[test]
fn the_arena_runs_an_external_engine_and_reports_its_illegal_move() {
    let versus =
        |player: &str| run(&format!("arena sevens versus {player} random --games 8 --json"), "");
    let report = &versus(&own_command("sevens bot --style blocker")).lines()[0];
    assert_eq!(report["player"], "asobiba sevens bot --style blocker");
    assert!(report["first"]["count"].as_u64().unwrap() >= 4, "{report}");
    let built_in = &versus("blocker").lines()[0];
    for figure in ["first", "rank", "voluntaryPasses"] {
        assert_eq!(report[figure], built_in[figure], "{figure}");
    }
    let output = versus(r#""echo '{\"move\":\"S7\"}'""#);
    assert!(
        output.status == 1 && output.err.contains(r#"move "S7" cannot be played"#),
        "{}",
        output.err
    );
}

#[test]
fn a_record_is_shown_and_verified() {
    let record = include_str!("../../../games/sevens/rules/tests/records/joker.json");
    let shown = run("record show - --json", record).lines().remove(0);
    assert_eq!((&shown["game"], shown["scores"].as_array().unwrap().len()), (&json!("sevens"), 4));
    assert_eq!(run("record verify -", record).status, 0);
    let output = run("record verify -", record.replacen("\"pass\"", "\"S7\"", 1));
    assert!(output.status == 1 && output.err.contains("S7 is not in that hand"), "{}", output.err);
}
