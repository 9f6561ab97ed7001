//! What a cell of the field can hold.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The colour of a puyo. In text and JSON it is its initial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub enum Colour {
    /// Written `R`.
    #[serde(rename = "R")]
    Red,
    /// Written `G`.
    #[serde(rename = "G")]
    Green,
    /// Written `B`.
    #[serde(rename = "B")]
    Blue,
    /// Written `Y`.
    #[serde(rename = "Y")]
    Yellow,
    /// Written `P`. It is dealt only in rounds with five colours.
    #[serde(rename = "P")]
    Purple,
}

impl Colour {
    /// Every colour. A round with fewer colours uses the first ones.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];
}

/// What a cell of the field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Written `.`.
    Empty,
    /// A coloured puyo.
    Puyo(Colour),
    /// A garbage (nuisance) puyo, written `#`. It is cleared when a group pops beside it.
    Garbage,
    /// A hard puyo, written `H`. A pop beside it turns it into garbage, and two at once clear it.
    Hard,
}

/// The letter of each cell, indexed by its code.
const LETTERS: [char; 8] = ['.', 'R', 'G', 'B', 'Y', 'P', '#', 'H'];

impl Cell {
    /// Returns 0 for empty, 1 to 5 for the colours and 6 for garbage, as share links do, and 7
    /// for a hard puyo.
    #[inline]
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Puyo(colour) => colour as u8 + 1,
            Self::Garbage => 6,
            Self::Hard => 7,
        }
    }

    #[inline]
    pub(crate) fn from_code(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Empty),
            1..=5 => Some(Self::Puyo(Colour::ALL[usize::from(code) - 1])),
            6 => Some(Self::Garbage),
            7 => Some(Self::Hard),
            _ => None,
        }
    }

    /// Returns the cell's letter in a typed field.
    pub fn letter(self) -> char {
        LETTERS[usize::from(self.code())]
    }

    /// Reads a cell's letter, in upper or lower case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let code = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
        Self::from_code(code as u8)
    }
}

impl From<Colour> for Cell {
    #[inline]
    fn from(colour: Colour) -> Self {
        Self::Puyo(colour)
    }
}
