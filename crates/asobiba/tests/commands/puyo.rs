use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::{own_command, run, spawn, utf16};

#[test]
fn batch_answers_every_case() {
    let cases = concat!(
        include_str!("../../../games/puyo/rules/tests/cases/puyo-chains.jsonl"),
        include_str!("../../../games/puyo/rules/tests/cases/puyo-links.jsonl")
    );
    let expected = cases.lines().map(|line| {
        let mut case: Value = serde_json::from_str(line).unwrap();
        case.as_object_mut().unwrap().remove("link");
        case
    });
    let output = run("puyo simulate --batch", cases);
    assert_eq!((output.status, output.lines()), (0, expected.collect()));
}

#[test]
fn a_bad_line_gets_an_error_and_later_lines_are_answered() {
    let too_long = "x".repeat(2 << 20);
    let lines = [
        "{",
        "[]",
        "{}",
        r#"{"field":["RRRR..","RR"]}"#,
        r#"{"link":"puyop.com/s/_0"}"#,
        &too_long,
    ];
    let input =
        format!("\u{feff}{}\r\n\r\n{{\"field\":[\"rrrr..\"],\"id\":7}}", lines.join("\r\n"));
    let output = run("puyo simulate --batch", input);
    let answers = output.lines();
    for (answer, cause) in answers.iter().zip([
        "not JSON",
        "object",
        "needs",
        "line 2: a row has 6",
        "cut off",
        "1 MiB",
    ]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!((output.status, answers.len(), &answers[6]["score"]), (1, 7, &json!(40)));
}

#[test]
fn a_file_reads_the_same_in_any_encoding() {
    let expected =
        [json!({ "field": ["G.....", "RRRR.."], "chain": 1, "score": 40, "after": ["G....."] })];
    let shift_jis = b"\x82\x66.....\r\nRRRR..".to_vec();
    let folder = tempfile::tempdir().unwrap();
    for bytes in [b"g.....\nRRRR..".to_vec(), utf16("\u{feff}G.....\r\nRRRR.."), shift_jis] {
        let file = folder.path().join("field.txt");
        std::fs::write(&file, &bytes).unwrap();
        assert_eq!(run(&format!("puyo simulate {} --json", file.display()), "").lines(), expected);
        assert_eq!(run("puyo simulate - --json", bytes).lines(), expected);
    }
    let batch =
        run("puyo simulate --batch", utf16("\u{feff}{\"field\":[\"G.....\",\"RRRR..\"]}\r\n"));
    assert_eq!(batch.lines(), expected);
}

#[test]
fn a_link_is_described_for_a_person_without_colour_in_a_pipe() {
    let output = run("puyo simulate https://www.puyop.com/s/990_", "");
    assert_eq!(
        output.out,
        "Start:\n  R R R R . .\n\n1-chain, 40 points, 0 garbage\n\nEnd:\n  (empty)\n"
    );
}

#[test]
fn bad_input_is_one_line_on_standard_error() {
    for (arguments, input, message) in [
        ("puyo simulate -", "......\nRRX...", "asobiba: line 2: unknown cell 'X'"),
        ("puyo simulate puyop.com/s/_0", "", "asobiba: line 1: the link is cut off"),
        ("puyo simulate no-such-file", "", "asobiba: cannot open \"no-such-file\""),
        ("puyo simulate -", &"\n".repeat(2 << 20), "asobiba: \"-\" is larger than"),
    ] {
        let output = run(arguments, input);
        assert_eq!(
            (output.status, &*output.out, output.err.lines().count()),
            (1, "", 1),
            "{}",
            output.err
        );
        assert!(output.err.starts_with(message), "{}", output.err);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn("puyo simulate --batch");
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), r#"{{"field":[]}}"#).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_bot_answers_each_line_before_the_next_is_sent() {
    let mut child = spawn("puyo bot --think-ms 5 --threads 2");
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |question: Value| -> Value {
        writeln!(stdin, "{question}").unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    // Only a red in the third column pops, and anything else there loses.
    let mut field = vec!["##.###"; 3];
    field.extend(["##R###"; 3].into_iter().chain(["######"; 7]));
    let answer = ask(json!({ "field": field, "pairs": ["RG"] }));
    assert_eq!(answer, json!({ "column": 2, "rotation": "up" }));
    for (question, cause) in [
        (json!({ "field": [], "pairs": [] }), "current pair"),
        (json!({ "field": [], "pairs": ["R#"] }), "pairs[0]: a pair is two"),
        (json!({ "field": vec!["..#..."; 12], "pairs": ["RG"] }), "already lost"),
    ] {
        assert!(ask(question)["error"].as_str().unwrap().contains(cause), "{cause}");
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_arena_reports_with_intervals() {
    let versus = &run("arena puyo versus 5 1 --games 4 --json", "").lines()[0];
    assert_eq!(
        (&versus["engines"], &versus["wins"]["count"]),
        (&json!(["level 5", "level 1"]), &json!(4))
    );
    let solo = run("arena puyo solo 1 --games 4", "");
    assert!(solo.out.contains("0 of 4 = 0% (95%: 0–49)"), "{}", solo.out);
    assert!(run("arena puyo versus 11 1", "").err.contains("levels run from 1 to 10"));
}

#[test]
fn a_level_that_makes_no_mistakes_does_not_mirror_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    run(&format!("arena puyo versus 7 7 --games 2 --records '{path}'"), "");
    let shown = run(&format!("record show '{path}/1-1-level7-level7.json' --json"), "");
    let scores = &shown.lines()[0]["scores"];
    assert_ne!(scores[0], scores[1]);
}

#[test]
fn an_sprt_ends_a_match_early_and_its_records_replay() {
    let folder = tempfile::tempdir().unwrap();
    let (bot, path) = (own_command("puyo bot --level 6"), folder.path().display());
    let arguments =
        format!("arena puyo versus {bot} 1 --games 200 --sprt 0,200 --records '{path}' --json");
    let report = &run(&arguments, "").lines()[0];
    assert_eq!((&report["sprt"], &report["forfeits"]), (&json!("higher"), &json!([[], []])));
    assert!(report["wins"]["games"].as_u64().unwrap() < 20, "{report}");
    let shown =
        &run(&format!("record show '{path}/1-2-level1-asobibapuyobotlevel6.json' --json"), "")
            .lines()[0];
    assert_eq!(
        (&shown["players"][1], &shown["winner"]),
        (&json!("asobiba puyo bot --level 6"), &json!(1))
    );
    assert!(run(&arguments, "").err.contains("no record is replaced"));
}

/// Runs two games against an engine that is this shell script, and checks that it forfeits both.
#[cfg(unix)]
fn assert_forfeits(seed: u64, script: &str, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    let command = format!("sh -c {}", shlex::try_quote(script).unwrap());
    let (engine, path) = (shlex::try_quote(&command).unwrap(), folder.path().display());
    let flags = format!("--games 2 --seed {seed} --records '{path}' --json");
    let output = run(&format!("arena puyo versus 1 {engine} {flags}"), "");
    let report = &output.lines()[0];
    assert_eq!((output.status, &report["wins"]["count"]), (0, &json!(2)), "{script}");
    assert!(report["forfeits"][1][1].as_str().unwrap().contains(cause), "{report}");
    let name = command.replace(|c: char| !c.is_alphanumeric(), "");
    let shown = run(&format!("record show '{path}/{seed}-1-level1-{name}.json' --json"), "");
    assert_eq!(shown.lines()[0]["winner"], 0);
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_forfeits_that_game_and_nothing_else() {
    assert_forfeits(1, "exit 3", "stopped");
    assert_forfeits(3, "echo nonsense", r#"answer "nonsense" is no move"#);
    assert_forfeits(4, r#"echo '{"column":5,"rotation":"right"}'"#, r#""right"} cannot be played"#);
}

#[cfg(unix)]
mod slow {
    /// This waits for the arena's real timeout of five seconds.
    #[test]
    fn an_engine_that_never_answers_forfeits() {
        super::assert_forfeits(2, "while read line; do :; done", "no answer in time");
    }
}

#[test]
fn a_deal_has_the_pairs_of_the_commercial_game() {
    for line in include_str!("../../../games/puyo/rules/tests/cases/puyo-deals.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let answer = &run(&format!("puyo deal {} --json", case["number"]), "").lines()[0];
        let pairs = answer["pairs"].as_array().unwrap().iter().map(|pair| pair.as_str().unwrap());
        assert_eq!(String::from_iter(pairs), case["puyos"]);
    }
    assert_eq!(run("puyo deal 65536", "").status, 2);
}
