//! A puzzle's symmetries, and the canonical key that all symmetric images of a solution share.

use crate::{Placement, Puzzle, Transform};

/// A label for each piece that a puzzle can have.
const MARKS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Writes the transformed board in reading order, labelling the pieces in the order in which they
/// appear.
fn labelling(owners: &[Option<usize>], order: &[usize]) -> String {
    let (mut transformed, mut seen) = (vec![None; owners.len()], Vec::new());
    owners.iter().zip(order).for_each(|(&owner, &place)| transformed[place] = owner);
    let mark = |owner: Option<usize>| {
        let Some(owner) = owner else { return '.' };
        if !seen.contains(&owner) {
            seen.push(owner);
        }
        MARKS[seen.iter().take_while(|&&other| other != owner).count()].into()
    };
    transformed.into_iter().map(mark).collect()
}

impl Puzzle {
    /// Returns the transforms that leave the board and its fixed pieces unchanged. Reflections
    /// count only if pieces may be flipped.
    pub fn symmetries(&self) -> impl Iterator<Item = Transform> {
        let owners = self.owners(self.fixed());
        let image = move |transform| {
            (
                self.board().transformed(transform),
                labelling(&owners, &self.board().order(transform)),
            )
        };
        let own = image(Transform::default());
        Transform::all(self.flips()).filter(move |&transform| image(transform) == own)
    }

    /// Returns a key that is the same for all symmetric images of a solution. The fixed pieces need
    /// not be included.
    pub fn key_of(&self, solution: &[Placement]) -> String {
        let owners = self.owners(&[self.fixed(), solution].concat());
        self.symmetries()
            .map(|transform| labelling(&owners, &self.board().order(transform)))
            .min()
            .unwrap_or_default()
    }

    /// Returns every piece's placement in the solution with that key, or `None` if the key is not
    /// of a solution.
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
