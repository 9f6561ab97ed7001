//! Short Japanese texts read alike in UTF-8, in UTF-16 with its mark, and in Shift_JIS.

use serde_json::json;

use crate::support::run;

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    let (shift_jis, _, has_unmappable) = encoding_rs::SHIFT_JIS.encode(text);
    assert!(!has_unmappable, "{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        shift_jis.into(),
    ]
}

#[test]
fn a_kifu_keeps_a_short_japanese_name() {
    for name in ["あ", "葵", "あおい", "ケン", "太郎", "凛", "ぷよA", "★", "ﾀﾛｳ", "ｹﾝ", "ﾌﾟﾖﾗｰﾏﾝｽ"]
    {
        for bytes in encodings(&format!("{name}\tBob\t0\r\n")) {
            let shown = run("record show - --json", bytes).lines();
            assert_eq!(shown[0]["players"], json!([name, "Bob"]));
        }
    }
}

#[test]
fn a_small_board_may_be_typed_in_full_width_letters() {
    for board in ["Ｇ.....\r\nRRRR..", "Ｇ．．．．．\r\nＲＲＲＲ．．"] {
        for bytes in encodings(board) {
            let simulated = run("puyo simulate - --json", bytes).lines();
            assert_eq!(simulated[0]["field"], json!(["G.....", "RRRR.."]));
        }
    }
}

#[test]
fn batch_lines_may_hold_full_width_letters() {
    for bytes in encodings("{\"field\":[\"Ｇ.....\"]}\r\n{\"field\":[\"ＲＲ．．．．\"]}\r\n")
    {
        let lines = run("puyo simulate --batch", bytes).lines();
        assert_eq!(
            [&lines[0]["field"], &lines[1]["field"]],
            [&json!(["G....."]), &json!(["RR...."])]
        );
    }
}
