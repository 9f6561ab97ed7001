//! The boards and the levels that come with the game. Tests solve each again.

use crate::{Puzzle, Shape};

#[derive(Clone, Debug)]
pub struct CatalogueEntry {
    pub name: &'static str,
    pub puzzle: Puzzle,
    /// Its solutions, up to symmetry.
    pub distinct: u64,
    /// The solver's steps for each of those, when it was listed.
    pub difficulty: u64,
}

/// Each line is a name, the two figures, the pieces and the board.
fn read(list: &'static str) -> impl Iterator<Item = CatalogueEntry> {
    let listed = |line: &'static str| {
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
    list.lines().map(move |line| listed(line).expect("the list is well formed"))
}

pub fn boards() -> impl Iterator<Item = CatalogueEntry> {
    read(include_str!("lists/boards.txt"))
}

/// From the least effort to the most.
pub fn levels() -> impl Iterator<Item = CatalogueEntry> {
    read(include_str!("lists/levels.txt"))
}

impl Puzzle {
    pub fn named(name: &str) -> Option<Self> {
        boards().chain(levels()).find(|listed| listed.name == name).map(|listed| listed.puzzle)
    }
}
