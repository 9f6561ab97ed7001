//! What a cell of the field can hold.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub enum Colour {
    #[serde(rename = "R")]
    Red,
    #[serde(rename = "G")]
    Green,
    #[serde(rename = "B")]
    Blue,
    #[serde(rename = "Y")]
    Yellow,
    #[serde(rename = "P")]
    Purple,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Puyo(Colour),
    Garbage,
}

/// By code.
const LETTERS: [char; 7] = ['.', 'R', 'G', 'B', 'Y', 'P', '#'];

impl Cell {
    /// 0 for empty, 1 to 5 for the colours and 6 for garbage, as in links.
    #[inline]
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Puyo(colour) => colour as u8 + 1,
            Self::Garbage => 6,
        }
    }

    #[inline]
    pub(crate) fn from_code(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Empty),
            1..=5 => Some(Self::Puyo(Colour::ALL[usize::from(code) - 1])),
            6 => Some(Self::Garbage),
            _ => None,
        }
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.code())]
    }

    /// Reads either case.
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
