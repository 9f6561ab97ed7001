//! Generates and prints the list of levels: `cargo run --release -p asobiba-pentomino --example
//! make_levels`.
//!
//! Players' progress is saved by the levels' names, so a released list may only be added to.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_pentomino::{Search, Setup, random_puzzle};

/// How many levels have 3 pieces, 4, and so on.
const LEVELS: [usize; 10] = [6, 8, 9, 9, 9, 8, 7, 6, 5, 5];
/// The number of solvable puzzles generated for each one that is kept.
const CANDIDATES_PER_LEVEL: usize = 5;

fn main() {
    let (mut rng, mut ladder) = (Rng::new(Seed::from(1), Stream::SoloSetup), Vec::new());
    for (pieces, levels) in (3..).zip(LEVELS) {
        let mut made = Vec::new();
        while made.len() < levels * CANDIDATES_PER_LEVEL {
            let puzzle = random_puzzle(pieces, &mut rng);
            let mut search = Search::counting(&puzzle);
            let distinct = search.finish().distinct;
            let (difficulty, setup) =
                (search.progress().steps.checked_div(distinct), Setup::from(puzzle));
            let is_new = made.iter().all(|(_, _, other)| *other != setup);
            if is_new && let Some(difficulty) = difficulty {
                made.push((difficulty, distinct, setup));
            }
        }
        made.sort_by_key(|level| level.0);
        ladder
            .extend(made.into_iter().skip(CANDIDATES_PER_LEVEL / 2).step_by(CANDIDATES_PER_LEVEL));
    }
    ladder.sort_by_key(|level| level.0);
    for (number, (difficulty, distinct, Setup { board, pieces, .. })) in (1..).zip(ladder) {
        println!(
            "level{number} {distinct} {difficulty} {} {}",
            pieces.unwrap_or_default(),
            board.join("/")
        );
    }
}
