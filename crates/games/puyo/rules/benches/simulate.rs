//! Chain simulation on the 19-chain cases and on random mid-game fields.
//!
//! To measure a peer in the same run, name its binary in `PUYO_PEER`. It is called as
//! `PEER FILE PASSES`, where the file has one field a line: 78 letters, top row first. It simulates
//! a copy of each field `PASSES` times over, then prints the nanoseconds that this took and the
//! score of one pass.

use std::{hint::black_box, path::Path, process::Command, time::Duration};

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::{Colour, Field, Pair, Placement, RuleSet};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn nineteen_chains() -> Vec<Field> {
    let cases = include_str!("../tests/cases/puyo-chains.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let longest = cases.filter(|case| case["chain"] == 19);
    let fields =
        longest.map(|case| serde_json::from_value::<Field>(case["field"].clone()).unwrap());
    // Not every peer knows a fifth colour.
    fields.filter(|field| field.puyos(Colour::Purple).is_empty()).collect()
}

/// Returns fields of random play just after a pair has landed, as a search meets them. There are
/// too many for the branch predictor to learn which of them pop.
fn mid_game_fields() -> Vec<Field> {
    let mut rng = Rng::new(Seed::from(1), Stream::Pieces);
    let placements: Vec<_> = Placement::all().collect();
    let (mut fields, mut field) = (Vec::new(), Field::default());
    while fields.len() < 20_000 {
        let pair = Pair { pivot: rng.pick(&Colour::ALL[..4]), other: rng.pick(&Colour::ALL[..4]) };
        field.place(pair, rng.pick(&placements));
        if field.occupied().count() >= 20 {
            fields.push(field);
        }
        field.simulate(RuleSet::Tsu);
        if field.heights().iter().any(|&height| height >= 12) {
            field = Field::default();
        }
    }
    rng.shuffle(&mut fields);
    fields
}

fn one_pass(fields: &[Field]) -> u64 {
    let simulate = |field: &Field| {
        let mut field = *field;
        let score = field.simulate(RuleSet::Tsu).score;
        black_box(&field);
        u64::from(score)
    };
    fields.iter().map(simulate).sum()
}

fn time_peer(peer: &str, file: &Path, passes: u64, our_score: u64) -> Duration {
    let output = Command::new(peer).arg(file).arg(passes.to_string()).output().expect("peer runs");
    let text = String::from_utf8_lossy(&output.stdout);
    let numbers: Vec<u64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert_eq!(numbers[1], our_score, "the peer's scores differ from ours");
    Duration::from_nanos(numbers[0])
}

fn simulate(criterion: &mut Criterion) {
    for (name, fields) in [("19-chain", nineteen_chains()), ("mid-game", mid_game_fields())] {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(fields.len() as u64));
        group.bench_function("asobiba", |bencher| bencher.iter(|| one_pass(black_box(&fields))));
        if let Ok(peer) = std::env::var("PUYO_PEER") {
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            let line = |field: &Field| format!("{:.>78}\n", field.rows().concat());
            std::fs::write(&file, fields.iter().map(line).collect::<String>()).unwrap();
            let score = one_pass(&fields);
            group.bench_function("peer", |bencher| {
                bencher.iter_custom(|passes| time_peer(&peer, &file, passes, score));
            });
        }
    }
}

criterion_group!(benches, simulate);
criterion_main!(benches);
