//! How a player rotates and flips a piece before placing it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Transform;

/// An input that changes a piece's orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    /// Rotates it by 90° clockwise.
    Clockwise,
    /// Rotates it by 90° anticlockwise.
    Anticlockwise,
    /// Mirrors it from left to right.
    Flip,
    /// Rotates it clockwise, and also flips it every fourth time, so that one button reaches every
    /// orientation.
    Cycle,
}

/// The orientation of a piece that is being held or lies in the tray.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Orientation {
    /// How it is rotated and flipped.
    #[serde(rename = "turn")]
    pub transform: Transform,
    /// The number of consecutive [`Gesture::Cycle`]s since the last flip.
    pub cycles: u8,
}

impl Orientation {
    /// Returns the orientation after a gesture. `flips` says whether the puzzle allows flipping.
    pub fn after(self, gesture: Gesture, flips: bool) -> Self {
        let flipped = |transform: Transform| if flips { transform.flipped() } else { transform };
        let (transform, cycles) = match gesture {
            Gesture::Clockwise => (self.transform.rotated(1), 0),
            Gesture::Anticlockwise => (self.transform.rotated(3), 0),
            Gesture::Flip => (flipped(self.transform), 0),
            Gesture::Cycle if self.cycles < 3 => (self.transform.rotated(1), self.cycles + 1),
            Gesture::Cycle => (flipped(self.transform.rotated(1)), 0),
        };
        Self { transform, cycles }
    }
}
