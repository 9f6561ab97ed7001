//! The kick tables of the Super Rotation System (SRS), of SRS+, and of 180° rotations.
//!
//! A rotation first turns the piece about its pivot. It then tries each `(x, y)` offset of one row
//! of a table in order, with `x` to the right and `y` upwards, and uses the first where the piece
//! fits. If none fits, the rotation fails.
//!
//! The tables list only clockwise quarter rotations, and [`Kicks::offset`] derives the anticlockwise
//! ones. An O piece always fits at the first offset, so it needs no table.
//!
//! Changing an offset changes how existing records replay. Add the new table as a variant of
//! [`Kicks`], or put it behind a new rules version.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Coord, Orientation, Piece};

/// SRS kicks for the J, L, S, T and Z pieces.
const SRS_JLSTZ: [[Coord; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)], // north to east (0 → R)
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],     // east to south (R → 2)
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],    // south to west (2 → L)
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],  // west to north (L → 0)
];

/// SRS kicks for the I piece.
const SRS_I: [[Coord; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)], // north to east (0 → R)
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)], // east to south (R → 2)
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)], // south to west (2 → L)
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)], // west to north (L → 0)
];

/// SRS+ kicks for the I piece. Of the clockwise rotations, only the first differs from SRS.
const SRS_PLUS_I: [[Coord; 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)], // north to east (0 → R)
    SRS_I[1],
    SRS_I[2],
    SRS_I[3],
];

/// Kicks for a 180° rotation of any piece, under both SRS and SRS+.
const HALF_ROTATION: [[Coord; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)], // north to south (0 → 2)
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],   // east to west (R → L)
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)], // south to north (2 → 0)
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)], // west to east (L → R)
];

/// The rotation system, which decides where a blocked rotation may move the piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Kicks {
    /// The Super Rotation System.
    #[default]
    Srs,
    /// SRS, except that the I piece kicks symmetrically to the left and to the right.
    SrsPlus,
}

/// The direction of a rotation. Its value is the number of clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rotation {
    /// 90° clockwise.
    Clockwise = 1,
    /// 180°.
    Half = 2,
    /// 90° anticlockwise.
    Anticlockwise = 3,
}

impl Rotation {
    /// Returns the orientation that a piece has after this rotation.
    #[inline(always)]
    pub(crate) const fn apply(self, orientation: Orientation) -> Orientation {
        Orientation::ALL[(orientation as usize + self as usize) % 4]
    }

    /// Returns the number of offsets that this rotation tries, including `(0, 0)`.
    pub(crate) const fn kick_count(self) -> usize {
        if matches!(self, Self::Half) { HALF_ROTATION[0].len() } else { SRS_I[0].len() }
    }
}

impl Kicks {
    /// Looks up a rotation's offset number `test`, counted from 0. It moves the piece's pivot.
    #[inline(always)]
    pub(crate) const fn offset(
        self,
        piece: Piece,
        from: Orientation,
        rotation: Rotation,
        test: usize,
    ) -> Coord {
        let (from, to) = (from as usize, rotation.apply(from) as usize);
        match (rotation, piece, self) {
            (Rotation::Half, ..) => HALF_ROTATION[from][test],
            (Rotation::Clockwise, Piece::I, Self::Srs) => SRS_I[from][test],
            (Rotation::Clockwise, Piece::I, Self::SrsPlus) => SRS_PLUS_I[from][test],
            (Rotation::Clockwise, ..) => SRS_JLSTZ[from][test],
            // SRS+ mirrors the clockwise rotation from the mirrored orientation.
            (Rotation::Anticlockwise, Piece::I, Self::SrsPlus) => {
                let (x, y) = SRS_PLUS_I[(4 - from) % 4][test];
                (-x, y)
            }
            // SRS negates the clockwise rotation that this one would undo.
            (Rotation::Anticlockwise, ..) => {
                let (x, y) = if matches!(piece, Piece::I) { SRS_I } else { SRS_JLSTZ }[to][test];
                (-x, -y)
            }
        }
    }

    /// Returns how far the rotation and its kick together move the bottom left corner of the
    /// piece's bounding box, by which a [`Pose`](crate::Pose) locates it.
    #[inline(always)]
    pub(crate) const fn corner_offset(
        self,
        piece: Piece,
        from: Orientation,
        rotation: Rotation,
        test: usize,
    ) -> Coord {
        let (before, after) = (piece.shape(from).pivot, piece.shape(rotation.apply(from)).pivot);
        let (x, y) = self.offset(piece, from, rotation, test);
        (x + (before.0 - after.0) / 2, y + (before.1 - after.1) / 2)
    }
}
