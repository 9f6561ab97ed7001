//! The chain and link cases, whose answers independent simulators agree on.

use asobiba_puyo::{Diagram, Field, RuleSet};
use serde_json::{Value, json};

fn check(cases: &str, count: usize, read: fn(&Value) -> Field) {
    assert_eq!(cases.lines().count(), count);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut field = read(&case);
        assert_eq!(json!(field), case["field"], "{line}");
        let chain = field.simulate(RuleSet::Tsu);
        let expected = json!([case["chain"], case["score"], case["after"]]);
        assert_eq!(json!([chain.links, chain.score, field]), expected, "{line}");
    }
}

#[test]
fn chains() {
    check(include_str!("cases/puyo-chains.jsonl"), 625, |case| {
        serde_json::from_value(case["field"].clone()).unwrap()
    });
}

#[test]
fn links() {
    check(include_str!("cases/puyo-links.jsonl"), 35, |case| {
        Diagram::from_link(case["link"].as_str().unwrap()).unwrap().field
    });
}
