//! How long things take, in frames.

use asobiba_core::Frame;

pub(crate) const REPEAT_DELAY: u8 = 8;
pub(crate) const REPEAT_INTERVAL: u8 = 2;

/// Frames a row: unsteered, with Down held, and after Down under the classic rules.
pub(crate) const FALL: u8 = 16;
pub const SOFT_DROP: u8 = 2;
pub(crate) const PLUNGE: u8 = 3;

/// On the ground, in total for one pair.
pub(crate) const LOCK_GRACE: u8 = 32;
/// After landing, before anything else happens.
pub const BOUNCE: Frame = 16;

/// Into a link: when its puyos burst and count, and when those above begin to fall.
pub(crate) const BURST: Frame = 32;
pub(crate) const FALL_AFTER_BURST: Frame = 12;

const FREE_FALL: [Frame; 14] = [0, 10, 15, 19, 22, 25, 28, 31, 33, 35, 37, 39, 41, 43];

/// For a puyo that falls unsteered through up to 13 rows.
#[inline]
pub fn free_fall(rows: u8) -> Frame {
    FREE_FALL[usize::from(rows)]
}

/// For a whole link, given its longest fall.
pub fn link(rows: u8) -> Frame {
    if rows == 0 { 55 } else { 78 + 2 * Frame::from(rows) }
}
