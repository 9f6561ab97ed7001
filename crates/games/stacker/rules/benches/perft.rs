//! Perft of `IOLJSZT` on one thread.
//!
//! To measure peers in the same run, list their binaries in `STACKER_PEERS`, as in `PATH`. Each is
//! called as `PEER IOLJSZT`, and must print the count somewhere. The programs take turns, since a
//! machine's speed drifts, and each is judged by its best time.

use std::{
    env,
    hint::black_box,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use asobiba_stacker::{Board, Piece};

const QUEUE: &str = "IOLJSZT";
const LEAVES: u64 = 2_647_076_135;
const RUNS: usize = 3;

/// Times one count by `peer`, or by this crate if that is `None`.
fn time(peer: Option<&Path>) -> Duration {
    let start = Instant::now();
    let printed = match peer {
        Some(peer) => {
            let output = Command::new(peer).arg(QUEUE).output().expect("the peer runs");
            String::from_utf8_lossy(&output.stdout).into_owned()
        }
        None => Board::default().perft(black_box(&Piece::queue(QUEUE).unwrap())).to_string(),
    };
    assert!(printed.contains(&LEAVES.to_string()), "{peer:?} counted wrongly: {printed}");
    start.elapsed()
}

fn main() {
    let peers: Vec<_> = env::var_os("STACKER_PEERS").iter().flat_map(env::split_paths).collect();
    let programs: Vec<_> =
        [None].into_iter().chain(peers.iter().map(|peer| Some(&**peer))).collect();
    let mut best = vec![Duration::MAX; programs.len()];
    for _ in 0..RUNS {
        for (best, &program) in best.iter_mut().zip(&programs) {
            *best = time(program).min(*best);
        }
    }
    let seconds = best[0].as_secs_f64();
    println!(
        "asobiba: {seconds:.1} s, {:.0} million leaves a second",
        LEAVES as f64 / seconds / 1e6
    );
    for (peer, time) in peers.iter().zip(&best[1..]) {
        let ratio = best[0].div_duration_f64(*time);
        println!(
            "{}: {:.1} s; ours takes {ratio:.2} times as long",
            peer.display(),
            time.as_secs_f64()
        );
    }
}
