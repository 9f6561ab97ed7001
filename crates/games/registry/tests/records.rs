//! Reads, converts and replays records and kifu.

use asobiba_games::{MarkKind, Opened, Selection, format_names};
use proptest::prelude::*;
use serde_json::{Value, json};

const SHORT: &str = include_str!("../../puyo/rules/tests/cases/kifu/20240105-213407.txt");
const LONG: &str = include_str!("../../puyo/rules/tests/cases/kifu/20240105-213922.txt");
const RECORD: &str = include_str!("../../puyo/rules/tests/records/tsu.json");
const STACKER: &str = include_str!("../../stacker/rules/tests/records/versus.json");
const SEVENS: &str = include_str!("../../sevens/rules/tests/records/joker.json");
const PENTOMINO: &str = include_str!("../../pentomino/rules/tests/records/level.json");

fn error(text: &str) -> String {
    Opened::parse(text).err().expect("it is refused").to_string()
}

fn to_kifu(opened: &Opened) -> String {
    opened.export("kifu", Selection::default()).unwrap()
}

fn views(opened: &mut Opened, frame: u32) -> Value {
    serde_json::from_str::<Value>(&opened.replay.scene(frame, false)).unwrap()["views"].take()
}

#[test]
fn a_clean_kifu_converts_to_json_and_back_byte_for_byte() {
    let odd_names = SHORT.replacen("名無しさん\t&lt;b&gt;Blue&lt;/b&gt;", "\t {a&amp;b ", 1);
    let braced = SHORT.replacen("名無しさん", "{\"x\":1}", 1);
    for kifu in [SHORT, LONG, &odd_names, &braced, "a\tb\t1\n\n\n"] {
        let json = Opened::parse(kifu).unwrap().to_json();
        assert_eq!(to_kifu(&Opened::parse(&json).unwrap()), kifu);
    }
}

#[test]
fn a_kifu_gives_its_players_result_and_chains() {
    let opened = Opened::parse(SHORT).unwrap();
    let (summary, outline) = (opened.replay.summary(), opened.replay.outline());
    assert_eq!([&opened.players[0].name, &opened.players[1].name], ["名無しさん", "<b>Blue</b>"]);
    assert_eq!((summary.winner, opened.replay.positions()), (Some(0), 43));
    assert_eq!((summary.seats[0].score, summary.seats[0].best_chain), (1260, 3));
    let marks: Vec<_> =
        outline.marks.iter().map(|mark| (mark.seat, mark.kind, mark.size)).collect();
    assert_eq!(marks, [(0, MarkKind::Chain, 3), (1, MarkKind::Garbage, 16)]);
    assert_eq!((outline.links.len(), outline.pieces.len()), (3, 40));
}

#[test]
fn floating_cells_in_a_kifu_stay_in_the_air() {
    let views = views(&mut Opened::parse(SHORT).unwrap(), 0);
    assert_eq!((&views[0]["field"], &views[1]["field"]), (&json!(["RR...."]), &json!([])));
    let cell = |row| json!([{ "column": 2, "row": row }, "R"]);
    assert_eq!(views[1]["floating"], json!([cell(9), cell(10)]));
}

#[test]
fn a_kifu_reads_the_same_however_it_was_saved() {
    for saved in [
        SHORT.replace('\n', "\r\n"),
        SHORT.replace('\n', "\r"),
        SHORT.replace('\n', " \t \n"),
        SHORT.replace('\n', "\n\n"),
        SHORT.replace("\n\n\n", "\n").replace("\n\n", "\n"),
        format!("\u{feff}\n\n{}", SHORT.trim_end()),
    ] {
        assert_eq!(to_kifu(&Opened::parse(&saved).unwrap()), SHORT);
    }
}

#[test]
fn a_record_exports_in_the_formats_that_it_lists_and_no_others() {
    assert_eq!(Vec::from_iter(format_names()), ["kifu", "fumen", "json"]);
    for (text, formats) in [
        (SHORT, &["kifu", "json"][..]),
        (RECORD, &["kifu", "json"]),
        (STACKER, &["fumen", "json"]),
        (SEVENS, &["json"]),
        (PENTOMINO, &["json"]),
    ] {
        let opened = Opened::parse(text).unwrap();
        assert_eq!(opened.formats(), formats);
        for name in format_names() {
            assert_eq!(opened.export(name, Selection::default()).is_ok(), formats.contains(&name));
        }
    }
}

#[test]
fn a_refused_export_says_why() {
    for (text, format, seat, message) in [
        (STACKER, "kifu", 0, "only a finished two-player Puyo round can be written as a kifu"),
        (RECORD, "fumen", 0, "only a stacker game can be written as a fumen"),
        (STACKER, "fumen", 2, "this record has no seat 2"),
        (STACKER, "pgn", 0, "there is no format called \"pgn\""),
    ] {
        let exported = Opened::parse(text).unwrap().export(format, Selection { seat, frame: None });
        assert_eq!(exported.unwrap_err().to_string(), message);
    }
}

#[test]
fn a_position_exports_the_same_wherever_the_viewer_is() {
    let mut opened = Opened::parse(STACKER).unwrap();
    let fumen =
        |opened: &Opened, frame| opened.export("fumen", Selection { seat: 1, frame }).unwrap();
    let before = fumen(&opened, Some(600));
    views(&mut opened, u32::MAX);
    assert_eq!(fumen(&opened, Some(600)), before);
    assert_ne!(fumen(&opened, Some(0)), before);
    assert_ne!(fumen(&opened, None), before);
}

#[test]
fn every_game_refuses_a_rules_version_that_it_does_not_have() {
    for text in [RECORD, STACKER, SEVENS, PENTOMINO] {
        for (version, message) in [
            (0, "this game has no rules version 0"),
            (999, "this record needs a newer Asobiba (format 1, rules 999)"),
        ] {
            let mut record: Value = serde_json::from_str(text).unwrap();
            record["rulesVersion"] = json!(version);
            assert_eq!(error(&record.to_string()), message);
        }
    }
}

#[test]
fn a_damaged_kifu_names_the_line_and_the_cause() {
    let with_line = |number: usize, new: &str| {
        let lines =
            SHORT.lines().enumerate().map(|(i, line)| if i + 1 == number { new } else { line });
        lines.collect::<Vec<_>>().join("\n")
    };
    let first_lines = |count| SHORT.lines().take(count).collect::<Vec<_>>().join("\n");
    for (text, message) in [
        (String::new(), "line 1: the file is cut off before two names"),
        (with_line(1, "a\tb\t2"), "line 1: expected two names and the winner"),
        (with_line(4, "soon"), "line 4: expected a snapshot's time"),
        (with_line(7, "0_0,0_0"), "line 7: expected one of a field's 13 rows"),
        (with_line(7, "0_0,0_0,6_0,0_0,0_0,0_0"), "line 7: expected one of a field's 13 rows"),
        (with_line(34, "1_2_3,1_2_3_4"), "line 34: expected the next pairs"),
        (
            with_line(36, "\u{1b}[2J"),
            "line 36: expected the two scores, such as 40,0, but found \"\\u{1b}[2J\"",
        ),
        (first_lines(10), "line 10: the file is cut off before one of a field's 13 rows"),
        (first_lines(37), "line 36: the file is cut off before the two trays"),
    ] {
        assert!(error(&text).starts_with(message), "{}", error(&text));
    }
}

#[test]
fn an_exported_kifu_has_the_result_and_chains_of_its_round() {
    let mut round = Opened::parse(RECORD).unwrap();
    let text = to_kifu(&round);
    let mut kifu = Opened::parse(&text).unwrap();
    assert!(text.starts_with("名無しさん\t名無しさん\t"));
    assert_eq!((to_kifu(&kifu), kifu.replay.positions()), (text, round.replay.positions()));
    let (played, written) = (round.replay.summary(), kifu.replay.summary());
    assert_eq!((played.winner, &played.seats), (written.winner, &written.seats));
    let chains = |opened: &Opened| {
        let marks = opened.replay.outline().marks.into_iter();
        let mut chains: Vec<_> =
            marks.filter(|m| m.kind == MarkKind::Chain).map(|m| (m.seat, m.size)).collect();
        chains.sort_by_key(|&(seat, _)| seat);
        chains
    };
    assert_eq!(chains(&round), chains(&kifu));
    let loser = 1 - played.winner.unwrap();
    assert_eq!(
        views(&mut round, u32::MAX)[loser]["field"],
        views(&mut kifu, u32::MAX)[loser]["field"]
    );
}

#[test]
fn seeking_in_any_order_shows_what_playing_does() {
    let (mut played, mut sought) = (Opened::parse(RECORD).unwrap(), Opened::parse(RECORD).unwrap());
    let frames = played.replay.summary().frames;
    let shown: Vec<_> =
        (0..=frames).step_by(97).map(|frame| (frame, views(&mut played, frame))).collect();
    for (frame, expected) in shown.iter().rev().chain(shown.iter().step_by(13)) {
        assert_eq!(views(&mut sought, *frame), *expected);
    }
    for link in played.replay.outline().links {
        assert!(
            views(&mut sought, link)
                .as_array()
                .unwrap()
                .iter()
                .any(|view| view["popping"].is_object())
        );
    }
}

#[test]
fn an_invalid_record_is_refused_with_the_cause() {
    for (path, value, message) in [
        ("/game", json!("chess"), "there is no game called \"chess\""),
        ("/format", json!(3), "this record needs a newer Asobiba"),
        ("/frames", json!(u32::MAX), "a round has at most 432000 frames"),
        ("/frames", json!(100), "the inputs lead to position"),
        (
            "/inputs/0",
            json!([[9, 0, "left", true], [8, 0, "left", false]]),
            "seat 0's inputs are not in order",
        ),
        ("/inputs/1/0/2", json!("jump"), "inputs[1][0]: unknown variant `jump`"),
        ("/inputs/1/0/3", json!([{ "": 0 }]), "inputs[1][0][3]: invalid type: sequence"),
        ("/setup/seats", json!(vec![json!({}); 65]), "setup.seats: the list has more than 64"),
        ("/inputs", json!([]), "a record has an input log for each seat"),
        ("/setup/seats", json!(vec![json!({}); 3]), "a round of this game has 1 to 2 seats, not 3"),
        ("/setup/rules/colours", json!(9), "setup.rules.colours: a round has 3, 4 or 5 colours"),
    ] {
        let mut record: Value = serde_json::from_str(RECORD).unwrap();
        *record.pointer_mut(path).unwrap() = value;
        assert!(error(&record.to_string()).starts_with(message), "{}", error(&record.to_string()));
    }
    assert!(error(&RECORD[..500]).contains("line 1 column 500"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_opens_after_damage_can_be_shown_and_written(
        is_kifu: bool,
        at in any::<prop::sample::Index>(),
        junk in "[-0-9_,\n\t\\[\\]\"]{0,4}",
    ) {
        let mut text: Vec<char> = if is_kifu { SHORT } else { RECORD }.chars().collect();
        let at = at.index(text.len());
        text.splice(at..=at, junk.chars());
        if let Ok(mut opened) = Opened::parse(&String::from_iter(text)) {
            prop_assert_eq!(views(&mut opened, u32::MAX).as_array().unwrap().len(), 2);
            prop_assert_eq!(Opened::parse(&opened.to_json()).unwrap().to_json(), opened.to_json());
        }
    }
}

#[test]
fn each_game_gives_its_figures() {
    let figures = |name: &str| {
        let path =
            format!("{}/../../../fixtures/v1/records/{name}.json", env!("CARGO_MANIFEST_DIR"));
        json!(Opened::parse(&std::fs::read_to_string(path).unwrap()).unwrap().figures())
    };
    // 107 pieces, each of which was first tapped to the wall, sent 6 lines in 26.013 s.
    let sprint = json!({
        "sprintMillis": 26_013.0, "piecesPerSecond": 4.11, "attackPerMinute": 13.84, "finessePercent": 0.0,
    });
    assert_eq!(figures("stacker-sprint"), json!([sprint]));
    assert_eq!(figures("stacker-duo")[0]["finessePercent"], 100.0);
    assert_eq!(figures("stacker-dig10")[0]["sprintMillis"], Value::Null);
    assert_eq!(figures("pentomino-level"), json!([{ "solveMillis": 1126.0 }]));
    assert_eq!(figures("pentomino-classic-with-help"), json!([{}]));

    let puyo = Opened::parse(RECORD).unwrap();
    for (figures, seat) in puyo.figures().iter().zip(puyo.replay.summary().seats) {
        assert_eq!(json!(figures)["bestChain"], f64::from(seat.best_chain));
    }
    let sevens = Opened::parse(SEVENS).unwrap();
    assert_eq!(json!(sevens.figures()[sevens.replay.summary().winner.unwrap()])["rank"], 1.0);
}
