use serde_json::{Value, json};

use crate::support::{run, utf16};

const CASES: &str =
    include_str!("../../../games/pentomino/rules/tests/cases/pentomino-tilings.jsonl");

fn count(total: u64, distinct: u64) -> Value {
    json!({ "total": total, "distinct": distinct })
}

#[test]
fn a_batch_answers_every_case() {
    let ran = run("pentomino count --batch --threads 2", CASES);
    let cases = CASES.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let answers = cases.map(|case| json!({ "total": case["total"], "distinct": case["distinct"] }));
    assert_eq!((ran.status, ran.lines()), (0, answers.collect()));
}

#[test]
fn in_a_batch_a_wrong_area_counts_0_and_a_bad_line_gets_an_error() {
    let lines = [
        json!({ "board": ["......"], "pieces": "I" }),
        json!({ "board": [".".repeat(257)], "pieces": "I" }),
        json!({ "board": ["....."], "pieces": "Q" }),
        json!({ "board": ["....."], "pieces": "I" }),
    ];
    let ran = run("pentomino count --batch", lines.map(|line| format!("{line}\n")).concat());
    let lines = ran.lines();
    assert_eq!((ran.status, &lines[0], &lines[3]), (1, &count(0, 0), &count(1, 1)));
    assert!(lines[1]["error"].as_str().unwrap().contains("257 cells, and the limit is 256"));
    assert!(lines[2]["error"].as_str().unwrap().contains("'Q' is no piece"));
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let clean = "....#\n.....\n.....\n.####\n";
    let answer = run("pentomino count - --json --pieces LPU", clean).lines();
    assert_ne!(answer, [count(0, 0)]);
    for saved in [
        "\u{feff}....  \r\n.....\t\r\n.....\r\n.\r\n\r\n".into(),
        utf16("\u{feff}....\n.....\n.....\n."),
    ] {
        assert_eq!(run("pentomino count - --json --pieces LPU", saved).lines(), answer);
    }
}

#[test]
fn a_puzzle_that_cannot_be_solved_or_counted_reports_the_cause() {
    for (arguments, input, cause) in [
        ("count 6x10 --pieces FIL", "", "the board has 60 cells, but the pieces cover 15"),
        ("solve -", "...\n", "the board has 3 cells, but the pieces cover 60"),
        ("count -", "..\n.x\n", "row 2, column 2"),
        ("count 6x11", "", "nor one of classic"),
        ("count pentomino?p=AAAA", "", "cut off or damaged"),
        ("solve - --pieces X", ".....", "no solution"),
        ("count classic --seconds 0", "", "stopped at about"),
    ] {
        let ran = run(&format!("pentomino {arguments}"), input);
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn solutions_come_as_rows_or_as_a_picture() {
    let all = run("pentomino solve 3x20 --all --json --threads 2", "").lines();
    assert!(all.len() == 2 && all[0] != all[1]);
    for line in all {
        let rows: Vec<String> = serde_json::from_value(line["solution"].clone()).unwrap();
        assert_eq!(Vec::from_iter(rows.iter().map(String::len)), [20; 3]);
        assert!("FILNPTUVWXYZ".chars().all(|letter| rows.concat().matches(letter).count() == 5));
    }
    let svg = run("pentomino solve classic --svg", "").out;
    assert!(svg.starts_with("<svg") && svg.ends_with("</svg>\n"));
    assert_eq!((svg.matches("<path fill").count(), svg.matches("h1v1h-1z").count()), (13, 64));
}

#[test]
fn a_record_is_shown_and_verified() {
    let record = include_str!("../../../games/pentomino/rules/tests/records/level.json");
    assert_eq!(run("record show - --json", record).lines()[0]["game"], "pentomino");
    assert_eq!(run("record verify -", record).status, 0);
    assert_eq!(run("record verify -", record.replacen("\"undo\"", "\"help\"", 1)).status, 1);
}
