//! Events that the page turns into sounds and effects.

use serde::Serialize;
use ts_rs::TS;

use crate::{Clear, Coord, Pose};

/// Something that happened during a frame. The resulting state is in the [`View`](crate::View).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// The piece shifted left or right.
    Moved,
    /// The piece rotated.
    Turned {
        /// Whether it would score a spin if it locked now.
        is_spin: bool,
    },
    /// The piece went into the hold.
    Held,
    /// The piece locked.
    Locked {
        /// Where it locked, before any rows were cleared.
        pose: Pose,
        /// The cells that `pose` covers.
        cells: [Coord; 4],
        /// The number of rows that it fell, if it was hard-dropped.
        dropped: Option<u8>,
        /// What the lock cleared.
        clear: Clear,
        /// The number and the text of each cleared row, from the lowest.
        rows: Vec<(u8, String)>,
        /// The lines of incoming garbage that its attack cancelled.
        cancelled: u32,
        /// The lines that were left to send to the opponent.
        sent: u32,
        /// The shifts and rotations that it took, if they were more than it needed.
        fault: Option<u32>,
    },
    /// Garbage entered from below.
    Raised {
        /// The number of rows that entered.
        lines: u32,
        /// The column that is empty in all of them.
        hole: u8,
    },
    /// The level rose, and gravity with it.
    Level {
        /// The new level.
        level: u32,
    },
    /// The attack multiplier rose.
    Stronger {
        /// The new multiplier.
        factor: u32,
    },
    /// The player topped out.
    Lost,
}
