//! The seven pieces and their shapes.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ParseError;

/// A tetromino, named by the letter that it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub enum Piece {
    /// Four cells in a line.
    I,
    /// The 2×2 square.
    O,
    /// Three cells in a line, with one on top of the middle.
    T,
    /// Two pairs of cells, with the upper pair to the right.
    S,
    /// Two pairs of cells, with the upper pair to the left.
    Z,
    /// Three cells in a line, with one on top of the left end.
    J,
    /// Three cells in a line, with one on top of the right end.
    L,
}

/// A piece's rotation state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    /// The spawn state, which SRS tables call `0`.
    North,
    /// One clockwise rotation from the spawn state, or `R`.
    East,
    /// Two rotations from the spawn state, or `2`.
    South,
    /// One anticlockwise rotation from the spawn state, or `L`.
    West,
}

impl Orientation {
    /// The four orientations, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// A column and a row, counted from the bottom left, or an offset to the right and upwards.
pub type Coord = (i8, i8);

/// A piece in one orientation, measured from the bottom left of its bounding box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The cells in sorted order, so that equal shapes have equal lists.
    pub(crate) cells: [Coord; 4],
    /// The cells of each column, with a bit for each row.
    pub(crate) columns: [u8; 4],
    pub(crate) width: i8,
    /// The cell by which fumen and the bot protocol locate the piece.
    pub(crate) centre: Coord,
    /// The point that the piece rotates about, in half cells.
    pub(crate) pivot: Coord,
}

impl Piece {
    /// The seven pieces, in the order `IOTSZJL`.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Returns the piece's name as a capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// Returns the piece that a capital letter names, if there is one.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }

    /// Reads a queue as people type it: in either case, in half or full width, and with or without
    /// commas and spaces.
    pub fn queue(text: &str) -> Result<Vec<Self>, ParseError> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && !",、，".contains(c));
        let piece = |typed: char| {
            let narrow = match typed {
                'Ａ'..='ｚ' => char::from((u32::from(typed) - 0xfee0) as u8),
                _ => typed,
            };
            Self::from_letter(narrow.to_ascii_uppercase()).ok_or(ParseError::Piece(typed))
        };
        letters.map(piece).collect()
    }

    /// Returns the number of orientations, counted from north, that have different shapes.
    pub(crate) const fn shapes(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        }
    }

    #[inline(always)]
    pub(crate) const fn shape(self, orientation: Orientation) -> &'static Shape {
        &SHAPES[self as usize][orientation as usize]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Each piece's shapes, in the order of [`Piece::ALL`].
const SHAPES: &[[Shape; 4]; 7] = &[
    shapes([(-1, 0), (0, 0), (1, 0), (2, 0)], (1, -1)),
    shapes([(0, 0), (1, 0), (0, 1), (1, 1)], (1, 1)),
    shapes([(-1, 0), (0, 0), (1, 0), (0, 1)], (0, 0)),
    shapes([(-1, 0), (0, 0), (0, 1), (1, 1)], (0, 0)),
    shapes([(-1, 1), (0, 1), (0, 0), (1, 0)], (0, 0)),
    shapes([(-1, 0), (0, 0), (1, 0), (-1, 1)], (0, 0)),
    shapes([(-1, 0), (0, 0), (1, 0), (1, 1)], (0, 0)),
];

/// Computes a piece's four shapes from its north one. `cells` and `pivot` are relative to the
/// centre cell, and `pivot` is in half cells.
const fn shapes(cells: [Coord; 4], pivot: Coord) -> [Shape; 4] {
    [shape(cells, pivot, 0), shape(cells, pivot, 1), shape(cells, pivot, 2), shape(cells, pivot, 3)]
}

const fn shape(north: [Coord; 4], pivot: Coord, quarters: u8) -> Shape {
    let (mut centre, mut index) = ((0, 0), 0);
    while index < 4 {
        let (x, y) = clockwise(north[index], quarters);
        centre = (max(centre.0, -x), max(centre.1, -y));
        index += 1;
    }
    let (mut columns, mut index) = ([0_u8; 4], 0);
    while index < 4 {
        let (x, y) = clockwise(north[index], quarters);
        columns[(x + centre.0) as usize] |= 1 << (y + centre.1);
        index += 1;
    }
    let (mut cells, mut found, mut bit) = ([(0, 0); 4], 0, 0);
    while found < 4 {
        if columns[bit / 4] >> (bit % 4) & 1 == 1 {
            cells[found] = (bit as i8 / 4, bit as i8 % 4);
            found += 1;
        }
        bit += 1;
    }
    let pivot = clockwise(pivot, quarters);
    let pivot = (2 * centre.0 + pivot.0, 2 * centre.1 + pivot.1);
    Shape { cells, columns, width: cells[3].0 + 1, centre, pivot }
}

const fn clockwise((x, y): Coord, quarters: u8) -> Coord {
    if quarters == 0 { (x, y) } else { clockwise((y, -x), quarters - 1) }
}

const fn max(one: i8, other: i8) -> i8 {
    if one > other { one } else { other }
}
