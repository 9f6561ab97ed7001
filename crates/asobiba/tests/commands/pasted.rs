//! Tests what people paste and open, whether or not it is a supported format.

use serde_json::{Value, json};

use crate::support::run;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const READERS: [&str; 4] = ["puyo simulate", "stacker fumen", "pentomino count", "record show"];

#[test]
fn every_pasted_case_has_its_answer() {
    for line in include_str!("pasted.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [command, input] = ["command", "input"].map(|key| case[key].as_str().unwrap());
        let mut runs = vec![run(&format!("{command} - --json"), input)];
        if input.lines().count() == 1 {
            runs.push(run(&format!("{command} {} --json", shlex::try_quote(input).unwrap()), ""));
        }
        for output in runs {
            assert_eq!((output.status, output.lines()), (0, vec![case["want"].clone()]), "{line}");
        }
    }
}

#[test]
fn every_command_names_an_unsupported_format() {
    let large = [PNG, &vec![0; 17 << 20]].concat();
    let files: [(&[u8], &str); 14] = [
        (PNG, "a picture"),
        (&large, "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "a picture"),
        (b"https://example.org/board.PNG\n", "a picture"),
        (b"\0\0\0\x18ftypmp42", "a video"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"PK\x03\x04\x14\0", "a compressed file"),
        (br#"{"ismulti":true,"data":[]}"#, "a TETR.IO replay"),
        (b"{\n\t\"gamemode\": \"40l\",\n\t\"users\": [],\n\t\"replay\": {}\n}", "a TETR.IO replay"),
        (b"https://tetr.io/#R:0123456789ab", "a TETR.IO replay"),
        (br#"{"c":{"v":3.3,"softDropId":4},"d":""}"#, "a Jstris replay"),
        (b"https://tinyurl.com/abcdefgh", "a shortened link"),
        (b"http://fumen.zui.jp/?v105@7eEfEbAAA", "an old fumen"),
    ];
    for (bytes, name) in files {
        for command in READERS {
            let output = run(&format!("{command} -"), bytes);
            assert!(
                output.status == 1 && output.err.contains(name),
                "{command}: {name}: {}",
                output.err
            );
        }
    }
}

#[test]
fn a_notation_given_to_the_wrong_command_names_the_right_one() {
    for (text, right) in [("v115@vhAAgH", "stacker fumen"), ("puyop.com/s/990", "puyo simulate")] {
        for command in READERS.into_iter().filter(|&command| command != right) {
            let output = run(&format!("{command} -"), text);
            assert!(output.status == 1 && output.err.contains(right), "{command}: {}", output.err);
        }
    }
}

#[test]
fn a_kifu_opens_whatever_its_players_are_called() {
    let kifu = include_str!("../../../games/puyo/rules/tests/cases/kifu/20240105-213407.txt");
    let (_, rest) = kifu.split_once('\t').unwrap();
    for name in ["GIF89a", "BM", "%PDF-1.7", "v115@", "t.co/x", r#"{"ismulti":"#] {
        let output = run("record show - --json", format!("{name}\t{rest}"));
        assert_eq!(output.lines()[0]["players"][0], name);
    }
}

#[test]
fn a_fumen_is_read_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("opener.txt");
    std::fs::write(&file, "My opener:\r\nv115@bhzhB8ilQpJeAgH\r\nEnjoy\r\n").unwrap();
    let output = run(&format!("stacker fumen {} --json", file.display()), "");
    assert_eq!(output.lines(), [json!({ "pages": 1, "board": ["IIII##LLLO"] })]);
}

#[test]
fn a_pentomino_link_is_found_among_other_words() {
    let puzzle = asobiba_pentomino::Puzzle::named("3x20").unwrap().link();
    for link in ["board=3x20".into(), format!("p={puzzle}")] {
        for after in ["&fbclid=abc", "。どうぞ", ", try it"] {
            let text = format!("see https://example.org/pentomino?{link}{after}");
            for output in [
                run("pentomino count - --json", &text),
                run(&format!("pentomino count '{text}' --json"), ""),
            ] {
                assert_eq!(output.lines(), [json!({ "total": 8, "distinct": 2 })], "{text}");
            }
        }
    }
}
