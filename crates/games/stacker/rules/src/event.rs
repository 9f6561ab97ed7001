//! Moments that deserve a sound or an effect. The state itself is in the view.

use serde::Serialize;
use ts_rs::TS;

use crate::{Clear, Coord, Pose};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    Moved,
    Turned {
        is_spin: bool,
    },
    Held,
    Locked {
        pose: Pose,
        cells: [Coord; 4],
        /// How far it fell, if it was hard-dropped.
        dropped: Option<u8>,
        clear: Clear,
        /// What vanished, from the lowest row.
        rows: Vec<(u8, String)>,
        /// Lines that its attack took from the player's own meter.
        cancelled: u32,
        /// Lines that it generated beyond that.
        sent: u32,
    },
    /// Garbage with one hole column has entered.
    Raised {
        lines: u32,
        hole: u8,
    },
    /// Gravity has risen.
    Level {
        level: u32,
    },
    /// Attack is multiplied by this from now on.
    Stronger {
        factor: u32,
    },
    Lost,
}
