//! The targets for record files and kifu.

use asobiba_games::{Opened, Selection};

use crate::sample;

pub(crate) fn run(input: &[u8]) -> bool {
    let Ok(mut record) = Opened::parse(&String::from_utf8_lossy(input)) else { return false };
    let json = record.to_json();
    assert_eq!(Opened::parse(&json).unwrap().to_json(), json);
    if let Ok(kifu) = record.export("kifu", Default::default()) {
        assert_eq!(Opened::parse(&kifu).unwrap().replay.positions(), record.replay.positions());
    }
    let frames = record.replay.summary().frames;
    record.replay.outline();
    record.replay.scene(frames / 2, true);
    for format in record.formats() {
        for frame in [Some(frames), None] {
            record.export(format, Selection { seat: 0, frame }).unwrap();
        }
    }
    if let Ok(study) = asobiba_games::find_study(record.game.info.name) {
        study.turns(&record.replay.body()).unwrap();
    }
    true
}

pub(crate) fn records() -> Vec<Vec<u8>> {
    let paths = [
        "puyo/rules/tests/records/classic.json",
        "puyo/rules/tests/records/tsu.json",
        "stacker/rules/tests/records/versus.json",
        "sevens/rules/tests/records/joker.json",
        "pentomino/rules/tests/records/level.json",
    ];
    let samples = paths.map(sample).into_iter().chain([short_kifu(3)]);
    samples.map(|text| Opened::parse(&text).unwrap().to_json().into()).collect()
}

pub(crate) fn kifu() -> Vec<Vec<u8>> {
    [1, 4, 20].map(|snapshots| short_kifu(snapshots).into()).into()
}

fn short_kifu(snapshots: usize) -> String {
    let text = sample("puyo/rules/tests/cases/kifu/20240105-213407.txt").replace('\r', "");
    Vec::from_iter(text.split("\n\n\n").take(1 + snapshots)).join("\n\n\n") + "\n"
}
