//! Which solutions are one and the same, and the key that names them all.

use crate::{Placement, Puzzle, Transform};

/// One for each piece that a puzzle can have.
const MARKS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The turned board in reading order, with a new mark for each piece as it is met.
fn outline(owners: &[Option<usize>], order: &[usize]) -> String {
    let (mut turned, mut met) = (vec![None; owners.len()], Vec::new());
    owners.iter().zip(order).for_each(|(&owner, &place)| turned[place] = owner);
    let mark = |owner: Option<usize>| {
        let Some(owner) = owner else { return '.' };
        met.extend((!met.contains(&owner)).then_some(owner));
        MARKS[met.iter().take_while(|&&other| other != owner).count()].into()
    };
    turned.into_iter().map(mark).collect()
}

impl Puzzle {
    /// The turns that leave the board and its fixed pieces as they are. Where pieces may not be
    /// flipped, neither may the board.
    pub fn symmetries(&self) -> impl Iterator<Item = Transform> {
        let owners = self.owners(self.fixed());
        let image = move |transform| {
            (self.board().transformed(transform), outline(&owners, &self.board().order(transform)))
        };
        let own = image(Transform::default());
        Transform::all(self.flips()).filter(move |&transform| image(transform) == own)
    }

    /// The same for all of a solution's symmetric images. The fixed pieces need not be given.
    pub fn key_of(&self, solution: &[Placement]) -> String {
        let owners = self.owners(&[self.fixed(), solution].concat());
        self.symmetries()
            .map(|transform| outline(&owners, &self.board().order(transform)))
            .min()
            .unwrap_or_default()
    }

    /// Every piece's place, if that is the key of a solution.
    pub fn solution_of(&self, key: &str) -> Option<Vec<Placement>> {
        let mut solution: Vec<Placement> = Vec::new();
        for mark in MARKS.iter().take(self.pieces().len()) {
            let marked =
                self.board().cells().iter().zip(key.as_bytes()).filter(|(_, own)| *own == mark);
            let cells: Vec<_> = marked.map(|(&cell, _)| cell).collect();
            let mut unused = (0..self.pieces().len())
                .filter(|&piece| solution.iter().all(|used| used.piece != piece));
            let placement = unused.find_map(|piece| self.placement_on(piece, &cells))?;
            solution.push(placement);
        }
        (key.len() == self.board().area() && self.check_area().is_ok()).then_some(solution)
    }
}
