//! The levels' strength on fixed seeds. Searches are budgeted in nodes, so the results are too.

use asobiba_arena::{SoloTrial, puyo_solo, versus};
use asobiba_puyo::Rules;
use asobiba_puyo_engine::{Level, Pilot};
use indicatif::ProgressBar;

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=Level::TOP.number() {
        let report =
            versus::<Pilot>(&Rules::default(), [level, level - 1], 16, 1, ProgressBar::hidden())
                .unwrap();
        assert!(report.wins.rate > 0.5, "{report}");
    }
}

#[test]
fn the_top_level_builds_10_chains() {
    let (rules, level) = (Rules::default(), Level::TOP);
    let trial = SoloTrial {
        rules,
        level,
        games: 10,
        first_seed: 1,
        max_pairs: 50,
        pairs_seen: 3,
        think_ms: None,
    };
    let report = puyo_solo(&trial, ProgressBar::hidden());
    assert!(report.ten_chains.rate >= 0.8, "{report}");
}
