//! The 7-bag, as far as a player can count it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Piece;

const FULL: u8 = (1 << Piece::ALL.len()) - 1;

/// The pieces that the present bag has yet to deal. It is never empty: a spent bag is a full one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(from = "Vec<Piece>", into = "Vec<Piece>")]
#[ts(as = "Vec<Piece>")]
pub struct Bag(u8);

impl Default for Bag {
    fn default() -> Self {
        Self(FULL)
    }
}

impl Bag {
    pub fn has(self, piece: Piece) -> bool {
        self.0 & 1 << piece as u8 != 0
    }

    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.has(piece))
    }

    /// What is left once it has dealt that piece.
    pub fn after(self, piece: Piece) -> Self {
        Self::of(self.0 & !(1 << piece as u8))
    }

    fn of(bits: u8) -> Self {
        Self(if bits == 0 { FULL } else { bits })
    }
}

impl From<Vec<Piece>> for Bag {
    fn from(pieces: Vec<Piece>) -> Self {
        Self::of(pieces.into_iter().fold(0, |bits, piece| bits | 1 << piece as u8))
    }
}

impl From<Bag> for Vec<Piece> {
    fn from(bag: Bag) -> Self {
        bag.pieces().collect()
    }
}
