//! How a player likes the keys to respond.

use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

/// Times are milliseconds. One that is out of range is read as the nearest in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Handling {
    /// From pressing a direction to its first repeat.
    #[serde(deserialize_with = "within::<17, 500, _>")]
    #[ts(type = "number")]
    pub das: u16,
    /// Between repeats. At 0 the piece goes to the wall.
    #[serde(deserialize_with = "within::<0, 200, _>")]
    #[ts(type = "number")]
    pub arr: u16,
    /// How long repeats pause after a turn or a spawn.
    #[serde(deserialize_with = "within::<0, 300, _>")]
    #[ts(type = "number")]
    pub das_cut: u16,
    /// A multiple of gravity, unless the soft drop is instant.
    #[serde(deserialize_with = "within::<2, 40, _>")]
    #[ts(type = "number")]
    pub soft_drop: u16,
    pub instant_soft_drop: bool,
    /// A turn key that is down as a piece spawns turns it.
    pub initial_turn: bool,
    pub initial_hold: bool,
    /// Ignores a hard drop just after a piece has locked by itself.
    pub drop_guard: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 167,
            arr: 33,
            das_cut: 0,
            soft_drop: 20,
            instant_soft_drop: false,
            initial_turn: false,
            initial_hold: false,
            drop_guard: true,
        }
    }
}

pub(crate) fn within<'de, const MIN: u16, const MAX: u16, D: Deserializer<'de>>(
    from: D,
) -> Result<u16, D::Error> {
    // Only text can hold a number of any kind. A message holds what was written.
    let number = if from.is_human_readable() {
        (f64::deserialize(from)? + 0.5) as u16
    } else {
        u16::deserialize(from)?
    };
    Ok(number.clamp(MIN, MAX))
}
