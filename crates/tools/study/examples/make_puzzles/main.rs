//! Prints a game's list of puzzles:
//! `cargo run --release -p asobiba-study --example make_puzzles puyo`, or `stacker`.
//!
//! Each has its own seed, so the list is the same on any number of cores. A puzzle is kept only if
//! the solver solves it, and not with fewer pieces. It keeps any id under which it was shipped,
//! and otherwise its id is a hash of its text.

mod puyo;
mod stacker;

use asobiba_core::{Digest, Rng, Seed, Stream};
use rayon::prelude::*;

const COUNT: usize = 1000;
const GRADES: usize = 5;

struct Candidate {
    text: String,
    pieces: usize,
    /// The percentage of first moves that still lead to a solution.
    share: usize,
}

fn main() {
    let (make, study): (fn(usize, &mut Rng) -> _, _) = match std::env::args().nth(1).as_deref() {
        Some("puyo") => (puyo::try_make, &asobiba_puyo_study::STUDY),
        Some("stacker") => (stacker::try_make, &asobiba_stacker_study::STUDY),
        other => panic!("the game is puyo or stacker, not {other:?}"),
    };
    let made = (0..COUNT).into_par_iter().map(|number| {
        let mut rng = Rng::new(Seed::from(number as u64), Stream::Tiebreak);
        let mut stream = std::iter::repeat_with(move || make(number, &mut rng)).flatten();
        stream.next().into_iter().chain(stream)
    });
    let mut puzzles: Vec<Candidate> = Vec::new();
    for mut stream in made.collect::<Vec<_>>() {
        let new = stream.find(|puzzle| puzzles.iter().all(|earlier| earlier.text != puzzle.text));
        puzzles.extend(new);
    }
    // One more piece is about as hard as a quarter as many ways to begin.
    puzzles.sort_by_key(|puzzle| (1_usize << (2 * puzzle.pieces)) * 100 / puzzle.share.max(1));
    let shipped = study.catalogue().expect("both games have puzzles").puzzles;
    for (rank, puzzle) in puzzles.iter().enumerate() {
        let mut id = Digest::default();
        puzzle.text.bytes().for_each(|byte| id.add(byte));
        let kept = shipped.iter().find(|one| one.text == puzzle.text);
        let id = kept.map_or_else(|| format!("{:08x}", id.short()), |one| one.id.into());
        println!("{id} {} {}", 1 + rank * GRADES / COUNT, puzzle.text);
    }
}
