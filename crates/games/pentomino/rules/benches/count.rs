//! Whole counts on one thread, setting up included.
//!
//! To measure peers in the same run, give a shell command for each in `PENTOMINO_6X10` and
//! `PENTOMINO_CLASSIC`. It must print the number of distinct solutions somewhere. The programs take
//! turns, since a machine's speed drifts, and each is judged by its best time.

use std::{
    env,
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};

use asobiba_pentomino::{Puzzle, Search, Transform, boards};

const RUNS: usize = 20;

fn time(distinct: u64, count: impl FnOnce() -> String) -> Duration {
    let start = Instant::now();
    let printed = count();
    assert!(printed.contains(&distinct.to_string()), "counted wrongly: {printed}");
    start.elapsed()
}

fn main() {
    for entry in boards().filter(|entry| ["6x10", "classic", "4x15", "heart"].contains(&entry.name))
    {
        let transposed =
            entry.puzzle.board().transformed(Transform::default().rotated(1).flipped());
        let puzzles = [entry.puzzle.clone(), Puzzle::new(transposed, None, true).unwrap()];
        let peer = env::var(format!("PENTOMINO_{}", entry.name.to_uppercase())).ok();
        let mut best = [Duration::MAX; 3];
        for _ in 0..RUNS {
            for (best, puzzle) in best.iter_mut().zip(&puzzles) {
                let count = || Search::counting(black_box(puzzle)).finish().distinct.to_string();
                *best = time(entry.distinct, count).min(*best);
            }
            if let Some(peer) = &peer {
                let run = || {
                    Command::new("sh").args(["-c", peer]).output().expect("the peer runs").stdout
                };
                best[2] =
                    time(entry.distinct, || String::from_utf8_lossy(&run()).into()).min(best[2]);
            }
        }
        let [own, transposed, theirs] = best;
        print!("{}: {own:.1?}, transposed {transposed:.1?}", entry.name);
        match peer {
            Some(_) => {
                println!(", peer {theirs:.1?}: {:.1} times as long", theirs.div_duration_f64(own))
            }
            None => println!(),
        }
    }
}
