//! The placement, fumen and perft cases, whose answers independent programs agree on.

use asobiba_stacker::{Board, Kicks, Matrix, Piece, fumen::Fumen};
use serde_json::{Value, from_value, json};

fn cases(text: &str, count: usize) -> impl Iterator<Item = Value> {
    assert_eq!(text.lines().count(), count);
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn placements() {
    for case in cases(include_str!("cases/stacker-placements.jsonl"), 500) {
        let matrix: Matrix = from_value(case["board"].clone()).unwrap();
        let piece = from_value(case["piece"].clone()).unwrap();
        let counts =
            [matrix.board().moves(piece, Kicks::Srs).len() as u64, matrix.board().perft(&[piece])];
        assert_eq!(json!(counts), json!([case["placements"], case["placements"]]), "{case}");
    }
}

#[test]
fn fumens() {
    for case in cases(include_str!("cases/stacker-fumen.jsonl"), 40) {
        let fumen: Fumen = case["fumen"].as_str().unwrap().parse().unwrap();
        let found = json!([fumen.pages.len(), fumen.pages[0].board]);
        assert_eq!(found, json!([case["pages"], case["board"]]), "{case}");
        assert_eq!(fumen.to_string().parse(), Ok(fumen), "{case}");
    }
}

/// A seventh piece makes 2.6 billion leaves, so only the benchmark checks that count.
#[test]
fn perft() {
    let count = |queue| Board::default().perft(&Piece::queue(queue).unwrap());
    let prefixes = ["I", "IO", "IOL", "IOLJ", "IOLJS", "IOLJSZ"];
    assert_eq!(prefixes.map(count), [17, 153, 5266, 188_374, 3_497_187, 67_002_200]);
    assert_eq!(count("IIIIII"), 33_325_433);
}
