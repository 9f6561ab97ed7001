//! How long things take, in frames.

use asobiba_core::Frame;

/// Frames from pressing a direction to its first repeat.
pub const REPEAT_DELAY: u8 = 8;
/// Frames between two repeats.
pub const REPEAT_INTERVAL: u8 = 2;

/// Frames per row under gravity alone.
pub(crate) const FALL: u8 = 16;
/// Frames per row while Down is held.
pub const SOFT_DROP: u8 = 2;
/// Frames per row after Down under the classic rules.
pub(crate) const CLASSIC_DROP: u8 = 3;

/// The lock delay: the total time that one pair may spend on the ground.
pub(crate) const LOCK_DELAY: u8 = 32;
/// The pause after a landing, before anything else happens.
pub const BOUNCE: Frame = 16;

/// The time from the start of a link until its puyos burst and score.
pub(crate) const BURST: Frame = 32;
/// The time from the burst until the puyos above begin to fall.
pub(crate) const FALL_AFTER_BURST: Frame = 12;

const FREE_FALL: [Frame; 14] = [0, 10, 15, 19, 22, 25, 28, 31, 33, 35, 37, 39, 41, 43];

/// Returns the time that a loose puyo takes to fall that many rows, at most 13.
#[inline]
pub fn free_fall(rows: u8) -> Frame {
    FREE_FALL[usize::from(rows)]
}

/// Returns the time that a whole link takes, given its longest fall.
pub fn link(rows: u8) -> Frame {
    if rows == 0 { 55 } else { 78 + 2 * Frame::from(rows) }
}
