//! The options of a round.

use asobiba_core::Midgame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Colour, Field, Pair, ROWS, VISIBLE_ROWS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    #[default]
    Tsu,
    Classic,
}

impl RuleSet {
    /// How many rows, from the floor, take part in groups.
    #[inline]
    pub(crate) const fn popping_rows(self) -> u8 {
        match self {
            Self::Tsu => VISIBLE_ROWS,
            Self::Classic => ROWS,
        }
    }

    /// Whether the next chain carries a bonus, after a chain that leaves this field.
    #[inline]
    pub fn earns_all_clear(self, field: &Field) -> bool {
        self == Self::Tsu && field.is_empty()
    }

    #[inline]
    pub fn popping_zone(self) -> Bits {
        match self {
            Self::Tsu => const { Bits::rows(Self::Tsu.popping_rows()) },
            Self::Classic => const { Bits::rows(Self::Classic.popping_rows()) },
        }
    }
}

/// How many colours are dealt: 3 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct ColourCount(u8);

impl ColourCount {
    pub fn colours(self) -> &'static [Colour] {
        &Colour::ALL[..self.0.into()]
    }
}

impl Default for ColourCount {
    fn default() -> Self {
        Self(4)
    }
}

impl TryFrom<u8> for ColourCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        (3..=5).contains(&count).then_some(Self(count)).ok_or("a round has 3, 4 or 5 colours")
    }
}

/// What both players share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Rules {
    pub set: RuleSet,
    pub colours: ColourCount,
}

/// What may differ between the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct PlayerOptions {
    /// A multiple of the usual falling speed, at most that of a soft drop. At 0 a pair waits for
    /// Down.
    pub gravity: u8,
    /// The starting position.
    pub field: Field,
    /// Alone, the round ends after this many pairs.
    pub pairs: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub resumed: Option<Resumed>,
}

/// What else belongs to a starting position that is not a round's first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resumed {
    /// The round's own pairs follow these.
    pub queue: Vec<Pair>,
    pub all_clear: bool,
    pub row_14: u8,
    pub midgame: Midgame,
}

impl Default for PlayerOptions {
    fn default() -> Self {
        Self { gravity: 1, field: Field::default(), pairs: None, resumed: None }
    }
}
