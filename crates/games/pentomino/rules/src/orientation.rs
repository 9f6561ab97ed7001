//! How a piece lies in the player's hand or in the tray.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Transform;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    Clockwise,
    Anticlockwise,
    Flip,
    /// Clockwise, with a flip as each full turn ends, so that it reaches every orientation.
    Cycle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Orientation {
    #[serde(rename = "turn")]
    pub transform: Transform,
    /// Cycles in a row, since the last flip.
    pub cycles: u8,
}

impl Orientation {
    /// `flips` says whether the puzzle allows any.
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
