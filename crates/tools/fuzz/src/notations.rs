//! The targets for text that people type and paste: links, fumens and boards.

use asobiba_pentomino::{Puzzle, Shape, read_pieces};
use asobiba_puyo::{Diagram, Field, RuleSet, Site};
use asobiba_puyo_study::Drawing;
use asobiba_sevens::{Cards, Move};
use asobiba_stacker::{Matrix, fumen::Fumen};
use serde_json::Value;

use crate::sample;

/// Returns one key's value from each of the first cases in a file. A list of rows becomes lines.
fn cases(path: &str, key: &str) -> Vec<Vec<u8>> {
    let text = |line: &str| match serde_json::from_str::<Value>(line).unwrap()[key].take() {
        Value::Array(rows) => Vec::from_iter(rows.iter().filter_map(Value::as_str)).join("\n"),
        other => other.as_str().unwrap().into(),
    };
    sample(path).lines().take(40).map(text).filter(|text| !text.is_empty()).map(Vec::from).collect()
}

pub(crate) fn link(input: &[u8]) -> bool {
    let text = &*String::from_utf8_lossy(input);
    let drawing = Drawing::read(text).or_else(|_| Drawing::from_code(text)).inspect(|drawing| {
        let again = Drawing::from_code(&drawing.code()).unwrap();
        assert_eq!(again.diagram(), drawing.diagram());
        drawing.timeline().unwrap();
        for outlink in drawing.links().unwrap() {
            assert_eq!(
                Diagram::from_link(&outlink.link).unwrap().field,
                again.diagram().unwrap().field
            );
        }
    });
    let puzzle = Puzzle::from_link(text).inspect(|puzzle| {
        assert_eq!(Puzzle::from_link(&puzzle.link()).unwrap().link(), puzzle.link());
    });
    drawing.is_ok() || puzzle.is_ok()
}

pub(crate) fn links() -> Vec<Vec<u8>> {
    let puzzle = Diagram::from_link("https://ishikawapuyo.net/simu/pn.html?980_c1__u02").unwrap();
    let square =
        Puzzle::new(Shape::from_text(&"........\n".repeat(8)).unwrap(), None, true).unwrap();
    let own = [puzzle.link(Site::Ishikawa), "!R...........".into(), square.link()];
    [cases("puyo/rules/tests/cases/puyo-links.jsonl", "link"), own.map(Vec::from).into()].concat()
}

pub(crate) fn fumen(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let fumen = text.parse::<Fumen>().inspect(|fumen| {
        let pages = fumen.editor_pages();
        assert_eq!(fumen.to_string().parse::<Fumen>().unwrap().editor_pages().len(), pages.len());
        fumen.page_view(pages.len() - 1).unwrap();
        for page in pages.iter().take(50) {
            asobiba_stacker_study::find_fault(page);
            page.next();
        }
        Fumen::of_editor_pages(&pages).to_string().parse::<Fumen>().unwrap();
    });
    fumen.is_ok() | text.parse::<asobiba_stacker_study::Puzzle>().is_ok()
}

pub(crate) fn fumens() -> Vec<Vec<u8>> {
    cases("stacker/rules/tests/cases/stacker-fumen.jsonl", "fumen")
}

pub(crate) fn board(input: &[u8]) -> bool {
    let text = &*String::from_utf8_lossy(input);
    let field = text.parse::<Field>().map(|mut field| {
        assert_eq!(Field::try_from(field.rows()).unwrap(), field);
        field.simulate(RuleSet::Tsu);
    });
    let shape = Shape::from_text(text).map(|shape| {
        assert_eq!(Shape::from_rows(&shape.rows()).unwrap().rows(), shape.rows());
        if let Ok(puzzle) = Puzzle::new(shape, None, true) {
            assert_eq!(Puzzle::from_link(&puzzle.link()).unwrap().link(), puzzle.link());
        }
    });
    let others = [
        text.parse::<Matrix>().is_ok(),
        read_pieces(text).is_ok(),
        Puzzle::from_text(text, None).is_ok(),
        text.parse::<Cards>().is_ok(),
        text.parse::<Move>().is_ok(),
    ];
    field.is_ok() || shape.is_ok() || others.contains(&true)
}

pub(crate) fn boards() -> Vec<Vec<u8>> {
    [
        cases("puyo/rules/tests/cases/puyo-chains.jsonl", "field"),
        cases("stacker/rules/tests/cases/stacker-placements.jsonl", "board"),
        cases("pentomino/rules/tests/cases/pentomino-tilings.jsonl", "board"),
        ["FILNPo", "S6"].map(Vec::from).into(),
    ]
    .concat()
}
