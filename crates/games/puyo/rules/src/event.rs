//! Events that the page answers with a sound or an effect.

use serde::Serialize;
use ts_rs::TS;

use crate::Spot;

/// Something that happened in a frame. The resulting state is in the [`View`](crate::View).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    /// The pair moved sideways.
    Moved,
    /// The pair rotated.
    Turned,
    /// One or more puyos came to rest.
    Landed,
    /// A link's puyos burst.
    Burst {
        /// The link's number in its chain, counted from 1.
        link: u8,
        /// The cells that were cleared, each with its letter.
        cells: Vec<(Spot, char)>,
        /// The points that the link scored.
        points: u32,
        /// Garbage that this link took from the player's own tray.
        offset: u32,
        /// Garbage that it generated beyond that.
        sent: u32,
    },
    /// A chain left the field empty.
    AllClear,
    /// The first puyo of a garbage drop landed.
    GarbageLanded {
        /// How many garbage puyos the drop has.
        amount: u32,
    },
    /// Margin time lowered the points per garbage puyo.
    MarginTime,
    /// The player topped out.
    Lost,
}
