//! The state of the 7-bag randomizer, which a player can work out by counting pieces.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Piece;

const FULL: u8 = (1 << Piece::ALL.len()) - 1;

/// The pieces that the current bag has not dealt yet. It is never empty, since a new bag begins as
/// soon as the last piece is dealt.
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
    /// Returns whether the bag still holds `piece`.
    pub fn has(self, piece: Piece) -> bool {
        self.0 & 1 << piece as u8 != 0
    }

    /// Returns the remaining pieces, in the order of [`Piece::ALL`].
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.has(piece))
    }

    /// Returns the bag that is left once `piece` has been dealt.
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
