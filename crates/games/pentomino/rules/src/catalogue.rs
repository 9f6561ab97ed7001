//! The boards and the levels that come with the game. A test solves each of them again.

use crate::{Puzzle, Shape};

/// One of the puzzles that come with the game.
#[derive(Clone, Debug)]
pub struct CatalogueEntry {
    /// The name by which links, saves and the command line refer to it.
    pub name: &'static str,
    /// Its board and pieces.
    pub puzzle: Puzzle,
    /// The number of its solutions, up to symmetry.
    pub distinct: u64,
    /// The solver's steps per distinct solution, measured when the puzzle was added.
    pub difficulty: u64,
}

/// Reads a list in which each line has a name, the distinct solutions, the difficulty, the pieces
/// and the board.
fn read(list: &'static str) -> impl Iterator<Item = CatalogueEntry> {
    let entry = |line: &'static str| {
        let [name, distinct, difficulty, pieces, board] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let puzzle = Puzzle::new(Shape::from_line(board).ok()?, Some(pieces), true).ok()?;
        Some(CatalogueEntry {
            name,
            puzzle,
            distinct: distinct.parse().ok()?,
            difficulty: difficulty.parse().ok()?,
        })
    };
    list.lines().map(move |line| entry(line).expect("the list is well formed"))
}

/// Returns the rectangles and the shaped boards.
pub fn boards() -> impl Iterator<Item = CatalogueEntry> {
    read(include_str!("lists/boards.txt"))
}

/// Returns the levels, from the easiest to the hardest.
pub fn levels() -> impl Iterator<Item = CatalogueEntry> {
    read(include_str!("lists/levels.txt"))
}

impl Puzzle {
    /// Returns the board or the level with that name, such as `6x10` or `level1`.
    pub fn named(name: &str) -> Option<Self> {
        boards().chain(levels()).find(|entry| entry.name == name).map(|entry| entry.puzzle)
    }
}
