//! Moments that deserve a sound or an effect. The state itself is in the view.

use serde::Serialize;
use ts_rs::TS;

use crate::Spot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    Moved,
    Turned,
    /// One or more puyos came to rest.
    Landed,
    /// A link's puyos burst.
    Burst {
        link: u8,
        /// What vanished, each with its cell's letter.
        cells: Vec<(Spot, char)>,
        points: u32,
        /// Garbage that this link took from the player's own tray.
        offset: u32,
        /// Garbage that it generated beyond that.
        sent: u32,
    },
    AllClear,
    GarbageLanded {
        amount: u32,
    },
    /// Attacks just became stronger.
    MarginTime,
    Lost,
}
