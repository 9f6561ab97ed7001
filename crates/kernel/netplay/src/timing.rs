//! The times and limits that host and client agree on.

use asobiba_core::{FRAMES_PER_SECOND, Frame};

/// Milliseconds on the host's clock, which starts wherever it likes.
pub type Millis = u64;

/// How late a frame or news may be, at no cost: 250 ms.
pub const GRACE: Frame = 15;
/// How far a client may run ahead of the host's clock.
pub(crate) const MAX_AHEAD: Frame = 30;
/// Late or waiting frames that a player may run up, and how many frames earn one back.
pub const BANK: u32 = 180;
pub(crate) const BANK_REFILL: Frame = 30;

pub(crate) const REPORT_INTERVAL: Frame = 3;
pub(crate) const CHECKSUM_INTERVAL: Frame = FRAMES_PER_SECOND;
/// Longer than from one report to the next, so that a player's news mostly go out with those.
pub(crate) const NEWS_INTERVAL: Millis = 64;
/// Relayed inputs go out at once, but a burst of them as one message.
pub(crate) const RELAY_INTERVAL: Millis = 8;
pub const PING_INTERVAL: Millis = 500;

pub const COUNTDOWN: Millis = 2400;
/// Without a message for this long, a player is away.
pub const SILENCE: Millis = 1500;
pub const FORFEIT_AFTER: Millis = 20_000;
/// A longer gap between two calls means that the host itself was held up.
pub(crate) const STALL: Millis = 200;

/// In a turn-based game, a stand-in waits this long after a socket breaks, so a reload costs no turn.
pub const AWAY_GRACE: Millis = 8000;
/// After so many turns in a row have run out, the stand-in no longer waits for the timer.
pub(crate) const MISSED_TURNS: u8 = 2;
/// How long such a game is held while all its people are away.
pub const DESERTED_HOLD: Millis = 120_000;

/// Entries in one frame and in a whole log. People stay below a quarter of either.
pub(crate) const MAX_INPUTS_A_FRAME: usize = 64;
pub(crate) const MAX_INPUTS: usize = 100_000;
/// Pieces that a player is sent beyond the previews.
pub const SPARE_PIECES: usize = 3;

pub(crate) const FRAME_MS: f64 = 1000.0 / FRAMES_PER_SECOND as f64;

/// Where the round's clock stands: it reads `frame` at the time `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Start {
    pub at: Millis,
    pub frame: Frame,
}

impl Start {
    /// With a fraction, and below `frame` during the countdown.
    pub(crate) fn position(self, now: f64) -> f64 {
        f64::from(self.frame) + (now - self.at as f64) / FRAME_MS
    }

    /// Frames that have ended by `now`.
    pub(crate) fn frames(self, now: Millis) -> Frame {
        (self.position(now as f64) as Frame).max(self.frame)
    }
}
