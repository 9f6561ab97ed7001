//! Where a turning piece is tried: the Super Rotation System, and its options.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Coord, Orientation, Piece};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Kicks {
    #[default]
    Srs,
    /// The I kicks alike to the left and to the right.
    SrsPlus,
}

/// The value is the number of quarters, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rotation {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// Each list is for a clockwise turn from north, east, south and west.
const THREE_WIDE: [[Coord; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const LONG: [[Coord; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const LONG_SYMMETRIC: [[Coord; 5]; 4] =
    [[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)], LONG[1], LONG[2], LONG[3]];
const HALF: [[Coord; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

impl Rotation {
    #[inline(always)]
    pub(crate) const fn from(self, orientation: Orientation) -> Orientation {
        Orientation::ALL[(orientation as usize + self as usize) % 4]
    }

    pub(crate) const fn tests(self) -> usize {
        if matches!(self, Self::Half) { HALF[0].len() } else { LONG[0].len() }
    }
}

impl Kicks {
    /// How far that test moves the piece's pivot.
    #[inline(always)]
    pub(crate) const fn kick(
        self,
        piece: Piece,
        from: Orientation,
        turn: Rotation,
        test: usize,
    ) -> Coord {
        let (from, to) = (from as usize, turn.from(from) as usize);
        match (turn, piece, self) {
            (Rotation::Half, ..) => HALF[from][test],
            (Rotation::Clockwise, Piece::I, Self::Srs) => LONG[from][test],
            (Rotation::Clockwise, Piece::I, Self::SrsPlus) => LONG_SYMMETRIC[from][test],
            (Rotation::Clockwise, ..) => THREE_WIDE[from][test],
            (Rotation::Anticlockwise, Piece::I, Self::SrsPlus) => {
                let (x, y) = LONG_SYMMETRIC[(4 - from) % 4][test];
                (-x, y)
            }
            (Rotation::Anticlockwise, ..) => {
                let (x, y) = if matches!(piece, Piece::I) { LONG } else { THREE_WIDE }[to][test];
                (-x, -y)
            }
        }
    }

    /// How far that test moves the corner of the piece's bounding box.
    #[inline(always)]
    pub(crate) const fn step(
        self,
        piece: Piece,
        from: Orientation,
        turn: Rotation,
        test: usize,
    ) -> Coord {
        let (before, after) = (piece.shape(from).pivot, piece.shape(turn.from(from)).pivot);
        let (x, y) = self.kick(piece, from, turn, test);
        (x + (before.0 - after.0) / 2, y + (before.1 - after.1) / 2)
    }
}
