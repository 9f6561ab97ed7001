//! Making puzzles up. They depend on the solver's counts alone, so a faster one makes the same.

use asobiba_core::{Rng, Seed, Stream};

use crate::{PIECE_LETTERS, Puzzle, Search, Shape};

/// By weekday from Thursday, which day 0 was.
const DAILY_PIECES: [usize; 7] = [7, 7, 8, 8, 6, 6, 7];

/// That many of the pentominoes, and a box with a few cells gone. It may have no solution.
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
            // Mostly corners go, which keeps the outline plain.
            let is_any = rng.chance(15);
            let weak = (0..cells.len()).filter(|&at| is_any || shape.neighbours(at).count() <= 2);
            cells.remove(rng.pick(&Vec::from_iter(weak)));
        }
        let board = Shape::from_iter(cells);
        if board.is_connected() {
            return Puzzle::new(board, Some(&String::from_iter(&letters)), true)
                .expect("it is within the limits");
        }
    }
}

/// `day` counts from 1970-01-01. It has exactly one solution.
pub fn daily(day: u32) -> Puzzle {
    let mut rng = Rng::new(Seed::from(u64::from(day)), Stream::SoloSetup);
    loop {
        let puzzle = random_puzzle(DAILY_PIECES[day as usize % 7], &mut rng);
        if Search::counting(&puzzle).finish().total == 1 {
            return puzzle;
        }
    }
}
