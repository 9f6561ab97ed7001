//! Generates puzzles. They depend only on the solver's counts, so a change to its speed or its
//! order does not change them.

use asobiba_core::{Rng, Seed, Stream};

use crate::{PIECE_LETTERS, Puzzle, Search, Shape};

/// The number of pieces for each weekday, beginning with Thursday, which day 0 was.
const DAILY_PIECES: [usize; 7] = [7, 7, 8, 8, 6, 6, 7];

/// Makes a puzzle from that many different pentominoes, and a rectangle with a few cells removed.
/// It may have no solution.
pub fn random_puzzle(pieces: usize, rng: &mut Rng) -> Puzzle {
    let mut letters = Vec::from_iter(PIECE_LETTERS.chars().take(12));
    rng.shuffle(&mut letters);
    letters.truncate(pieces.max(1));
    letters.sort_unstable();
    let area = 5 * letters.len() as i32;
    let boxes = (2..=8).flat_map(|height| (height..=height + 4).map(move |width| [height, width]));
    let boxes: Vec<_> = boxes
        .filter(|[height, width]| (area..=area + area / 6 + 1).contains(&(height * width)))
        .collect();
    loop {
        let [height, width] = rng.pick(&boxes);
        let mut cells = Vec::from_iter((0..height * width).map(|at| [at / width, at % width]));
        while cells.len() > area as usize {
            let shape = Shape::from_iter(cells.iter().copied());
            // Removing mostly corners keeps the outline simple.
            let is_any = rng.chance(15);
            let removable =
                (0..cells.len()).filter(|&at| is_any || shape.neighbours(at).count() <= 2);
            cells.remove(rng.pick(&Vec::from_iter(removable)));
        }
        let board = Shape::from_iter(cells);
        if board.is_connected() {
            return Puzzle::new(board, Some(&String::from_iter(&letters)), true)
                .expect("it is within the limits");
        }
    }
}

/// Returns the daily puzzle, which has exactly one solution. `day` counts from 1970-01-01.
pub fn daily(day: u32) -> Puzzle {
    let mut rng = Rng::new(Seed::from(u64::from(day)), Stream::SoloSetup);
    loop {
        let puzzle = random_puzzle(DAILY_PIECES[day as usize % 7], &mut rng);
        if Search::counting(&puzzle).finish().total == 1 {
            return puzzle;
        }
    }
}
