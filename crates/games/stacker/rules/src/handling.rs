//! A player's handling settings, such as DAS and ARR.

use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

/// How the keys respond. Times are in milliseconds. A value that is out of range is clamped when it
/// is deserialized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Handling {
    /// Delayed auto shift: the time from pressing a direction to its first repeat.
    #[serde(deserialize_with = "clamped::<17, 500, _>")]
    #[ts(type = "number")]
    pub das: u16,
    /// Auto repeat rate: the time between repeats. At 0 the piece goes straight to the wall.
    #[serde(deserialize_with = "clamped::<0, 200, _>")]
    #[ts(type = "number")]
    pub arr: u16,
    /// How long repeats pause after a rotation or a spawn.
    #[serde(deserialize_with = "clamped::<0, 300, _>")]
    #[ts(type = "number")]
    pub das_cut: u16,
    /// The speed of the soft drop, as a multiple of gravity.
    #[serde(deserialize_with = "clamped::<2, 40, _>")]
    #[ts(type = "number")]
    pub soft_drop: u16,
    /// Whether the soft drop goes straight to the floor, ignoring `soft_drop`.
    pub instant_soft_drop: bool,
    /// Initial rotation: whether a rotation key that is down as a piece spawns rotates it.
    pub initial_turn: bool,
    /// Whether a hold key that is down as a piece spawns holds it.
    pub initial_hold: bool,
    /// Whether a hard drop is ignored just after a piece has locked by itself.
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

/// Deserializes a number and clamps it to `MIN..=MAX`.
pub(crate) fn clamped<'de, const MIN: u16, const MAX: u16, D: Deserializer<'de>>(
    from: D,
) -> Result<u16, D::Error> {
    // JSON may hold a negative or fractional number. A binary message always holds a `u16`.
    let number = if from.is_human_readable() {
        (f64::deserialize(from)? + 0.5) as u16
    } else {
        u16::deserialize(from)?
    };
    Ok(number.clamp(MIN, MAX))
}
