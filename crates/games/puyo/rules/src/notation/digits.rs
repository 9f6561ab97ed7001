//! The base-64 digits, packed fields and move lists that puyop and ishikawapuyo have in common.

use super::{Cause, Move, alphabet::Alphabet};
use crate::{Cell, Colour, Field, Pair, Placement, Rotation};

/// A site's characters for 62 and 63.
#[derive(Clone, Copy)]
pub(super) struct Digits(pub(super) [char; 2]);

impl Digits {
    /// Returns the digit for a value below 64.
    pub(super) fn digit(self, value: u8) -> char {
        match value {
            0..10 => char::from(b'0' + value),
            10..36 => char::from(b'a' + value - 10),
            36..62 => char::from(b'A' + value - 36),
            _ => self.0[usize::from(value % 2)],
        }
    }

    pub(super) fn write_field(self, field: &Field) -> String {
        let codes = Vec::from_iter(field.cells().map(Cell::code));
        let values = codes.chunks(2).map(|two| 8 * two[0] + two[1]);
        values.skip_while(|&value| value == 0).map(|value| self.digit(value)).collect()
    }

    pub(super) fn value(self, digit: char) -> Option<u8> {
        match digit {
            '0'..='9' => Some(digit as u8 - b'0'),
            'a'..='z' => Some(digit as u8 - b'a' + 10),
            'A'..='Z' => Some(digit as u8 - b'A' + 36),
            _ => self.0.iter().position(|&last| last == digit).map(|index| 62 + index as u8),
        }
    }

    /// Reads a field with two cells in each digit.
    pub(super) fn packed_field(self, text: &str, alphabet: &Alphabet) -> Result<Field, Cause> {
        let cell = |code: u8| alphabet.cell(self.digit(code));
        let cells = text.chars().map(|digit| {
            let value = self.value(digit).ok_or(Cause::LinkCell(digit))?;
            Ok::<_, Cause>([cell(value / 8)?, cell(value % 8)?])
        });
        Field::from_cells(cells.collect::<Result<Vec<_>, _>>()?.as_flattened())
    }

    /// Reads moves of two digits each, which `decode` interprets.
    pub(super) fn moves(
        self,
        text: &str,
        decode: fn(u8, u8) -> Option<Move>,
    ) -> Result<Vec<Move>, Cause> {
        let values: Vec<_> = text.chars().map(|digit| self.value(digit)).collect();
        let read = |(digits, number): (&[Option<u8>], usize)| match *digits {
            [Some(_)] => Err(Cause::CutOff("its last move has one of its two characters")),
            [Some(what), Some(place)] => decode(what, place).ok_or(Cause::LinkMove(number)),
            _ => Err(Cause::LinkMove(number)),
        };
        values.chunks(2).zip(1..).map(read).collect()
    }
}

pub(super) fn pair(pivot: u8, other: u8) -> Option<Pair> {
    let colour = |index| Colour::ALL.get(usize::from(index)).copied();
    Some(Pair { pivot: colour(pivot)?, other: colour(other)? })
}

pub(super) fn placement(column: u8, direction: u8) -> Option<Placement> {
    let rotation = *Rotation::ALL.get(usize::from(direction))?;
    Some(Placement { column, rotation }).filter(|placement| placement.is_inside())
}
