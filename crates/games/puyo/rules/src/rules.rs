//! The options of a round.

use asobiba_core::Midgame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Colour, Field, Pair, ROWS, VISIBLE_ROWS};

/// Which game's rules are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    /// The rules of Puyo Puyo Tsu: kicks, quick turns, the all-clear bonus and margin time.
    #[default]
    Tsu,
    /// Simpler rules without those, in which row 13 pops too and garbage waits one more pair.
    Classic,
}

impl RuleSet {
    /// Returns how many rows, from the floor, take part in groups.
    #[inline]
    pub(crate) const fn popping_rows(self) -> u8 {
        match self {
            Self::Tsu => VISIBLE_ROWS,
            Self::Classic => ROWS,
        }
    }

    /// Returns whether a chain that leaves this field earns the all-clear bonus.
    #[inline]
    pub fn earns_all_clear(self, field: &Field) -> bool {
        self == Self::Tsu && field.is_empty()
    }

    /// Returns the cells that take part in groups.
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
    /// Returns the colours that are dealt.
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

/// The options that both players share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Rules {
    /// The rule set.
    pub set: RuleSet,
    /// How many colours are dealt.
    pub colours: ColourCount,
}

/// The options that may differ between the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct PlayerOptions {
    /// A multiple of the usual falling speed, at most that of a soft drop. At 0 a pair waits for
    /// Down.
    pub gravity: u8,
    /// The starting position.
    pub field: Field,
    /// If set, a solo round ends after this many pairs.
    pub pairs: Option<u16>,
    /// The rest of the starting position, if the round resumes from the middle of another.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub resumed: Option<Resumed>,
}

/// The state, beyond the field, of a round that resumes from the middle of another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resumed {
    /// The first pairs. The round's own pairs follow them.
    pub queue: Vec<Pair>,
    /// The number of the deal that takes the place of the round's own pairs, and how many of its
    /// pairs are skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<(u16, u8)>,
    /// Whether the next chain carries the all-clear bonus.
    pub all_clear: bool,
    /// Bit `column` is set for each puyo stuck in row 14.
    pub row_14: u8,
    /// The elapsed time and the incoming garbage.
    pub midgame: Midgame,
}

impl Default for PlayerOptions {
    fn default() -> Self {
        Self { gravity: 1, field: Field::default(), pairs: None, resumed: None }
    }
}
