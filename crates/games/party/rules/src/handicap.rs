//! What makes a round easier or harder for one seat.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One seat's handicap. The default is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Handicap {
    /// How many steps faster its pieces fall, from 0 to 10.
    pub speed: u8,
    /// The percentage of its garbage that is sent, from 25 to 400.
    pub attack: u16,
    /// In Puyo, how many colours it is dealt, from 3 to 5, in place of the rules' number.
    pub colours: Option<u8>,
    /// The rows of garbage that it starts with, from 0 to 6.
    pub garbage: u8,
}

/// One of a handicap's values is out of range.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a handicap's {name} is between {} and {}, not {value}", range.start(), range.end())]
pub struct HandicapError {
    name: &'static str,
    value: u16,
    range: RangeInclusive<u16>,
}

impl Default for Handicap {
    fn default() -> Self {
        Self { speed: 0, attack: 100, colours: None, garbage: 0 }
    }
}

impl Handicap {
    /// Checks that each value is in its range.
    pub fn check(&self) -> Result<(), HandicapError> {
        let check = |name, value: u16, range: RangeInclusive<u16>| {
            if range.contains(&value) { Ok(()) } else { Err(HandicapError { name, value, range }) }
        };
        check("speed", self.speed.into(), 0..=10)?;
        check("attack", self.attack, 25..=400)?;
        self.colours.map_or(Ok(()), |colours| check("number of colours", colours.into(), 3..=5))?;
        check("garbage", self.garbage.into(), 0..=6)
    }

    pub(crate) fn read_checked<'de, D: serde::Deserializer<'de>>(
        from: D,
    ) -> Result<Self, D::Error> {
        let handicap = Self::deserialize(from)?;
        handicap.check().map_err(serde::de::Error::custom)?;
        Ok(handicap)
    }
}
