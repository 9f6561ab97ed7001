//! The times and limits that host and client agree on.

use asobiba_core::{FRAMES_PER_SECOND, Frame};

/// Milliseconds on the host's clock, from any starting point.
pub type Millis = u64;

/// How late a frame or an update may be without using the lag budget. It allows 200 ms on the way,
/// after the wait for a report.
pub const GRACE: Frame = REPORT_INTERVAL + 12;
/// How far a client may run ahead of the host's clock.
pub(crate) const MAX_AHEAD: Frame = 30;
/// How many late or waiting frames a player may accumulate before the host runs their side for
/// them.
pub const LAG_BUDGET: u32 = 180;
/// One frame of the lag budget is restored after this many frames.
pub(crate) const LAG_BUDGET_REFILL: Frame = 30;

/// Messages are most of a match's cost on the server. All players report in the same frames, so a
/// relayed report also carries TCP's acknowledgement. An attack is reported at once.
pub(crate) const REPORT_INTERVAL: Frame = 8;
pub(crate) const CHECKSUM_INTERVAL: Frame = FRAMES_PER_SECOND;
/// This is longer than the time between two reports, so most updates go out with the opponent's
/// inputs.
pub(crate) const UPDATE_INTERVAL: Millis = 150;
/// Spectators get their update with the first event after this time, so with every second report.
pub(crate) const SPECTATOR_INTERVAL: Millis = 160;
/// An update with no news is sent only after this time, to show that the host is there.
pub(crate) const HEARTBEAT_INTERVAL: Millis = 650;
/// Relayed inputs go out at once, but a burst within this time goes as one message.
pub(crate) const RELAY_INTERVAL: Millis = 8;
/// The time between two runs of the seats that are played on the host.
pub(crate) const DRIVER_INTERVAL: Millis = 50;
/// They run at least this many frames at a time.
pub(crate) const DRIVER_FRAMES: Frame = 3;

/// This long after the last person has gone out, those seats begin to run faster.
pub(crate) const HURRY_AFTER: Frame = 5 * FRAMES_PER_SECOND;
/// At this speed, sixteen of them still send a watcher less than 15 KB/s.
pub(crate) const HURRIED_SPEED: Frame = 3;

/// The time between two pings, once a client knows the host's clock.
pub const PING_INTERVAL: Millis = 500;
/// The same while the client sends reports, which show just as well that it is there.
pub(crate) const PLAYING_PING_INTERVAL: Millis = 2000;

/// The default of [`HostTimeouts::countdown`].
pub const COUNTDOWN: Millis = 2400;
/// A player who sends no message for this long counts as away.
pub const SILENCE: Millis = 1500;
/// The default of [`HostTimeouts::forfeit`].
pub const FORFEIT_AFTER: Millis = 20_000;
/// A longer gap between two calls means that the host itself was stalled.
pub(crate) const STALL: Millis = 200;

/// The default of [`HostTimeouts::stand_in`].
pub const AWAY_GRACE: Millis = 8000;
/// After this many turns in a row have timed out, the stand-in no longer waits for the timer.
pub(crate) const MISSED_TURNS: u8 = 2;
/// The default of [`HostTimeouts::deserted_hold`].
pub const DESERTED_HOLD: Millis = 120_000;

/// The most inputs in one frame, and in a whole log. People stay below a quarter of either.
pub(crate) const MAX_INPUTS_PER_FRAME: usize = 64;
pub(crate) const MAX_INPUTS: usize = 100_000;
/// How many pieces a player is sent beyond the previews.
pub const SPARE_PIECES: usize = 3;

pub(crate) const FRAME_MS: f64 = 1000.0 / FRAMES_PER_SECOND as f64;

/// Ties the round's clock to the host's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Start {
    /// A time on the host's clock.
    pub at: Millis,
    /// The round's frame at that time.
    pub frame: Frame,
}

impl Start {
    /// Returns the round's clock with a fraction. It is below `frame` during the countdown.
    pub(crate) fn position(self, now: f64) -> f64 {
        f64::from(self.frame) + (now - self.at as f64) / FRAME_MS
    }

    /// Returns how many frames have ended by `now`.
    pub(crate) fn frames(self, now: Millis) -> Frame {
        (self.position(now as f64) as Frame).max(self.frame)
    }
}

/// The times that only a host needs to know, and that its owner may therefore choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostTimeouts {
    /// The length of the countdown before a real-time round, and after a pause.
    pub countdown: Millis,
    /// A player who is away from a real-time round for this long forfeits.
    pub forfeit: Millis,
    /// In a turn-based game, a stand-in waits this long after a socket breaks, so a reload costs no
    /// turn.
    pub stand_in: Millis,
    /// How long a turn-based game is held while all of its people are away.
    pub deserted_hold: Millis,
}

impl Default for HostTimeouts {
    fn default() -> Self {
        Self {
            countdown: COUNTDOWN,
            forfeit: FORFEIT_AFTER,
            stand_in: AWAY_GRACE,
            deserted_hold: DESERTED_HOLD,
        }
    }
}
