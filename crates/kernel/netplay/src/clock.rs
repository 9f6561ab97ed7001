//! A client's estimate of the host's clock.

use std::collections::VecDeque;

use crate::timing::Millis;

/// How many pings are remembered.
const SAMPLES: usize = 16;
/// In play, the estimate runs at most this much faster or slower than real time.
const SLEW: f64 = 0.05;
/// An error of more than this many milliseconds, as after a laptop's sleep, is corrected at once.
const JUMP_BEYOND: f64 = 1000.0;

#[derive(Default)]
pub(crate) struct Clock {
    /// Each ping's round trip, and the offset of the host's clock that it implies.
    samples: VecDeque<(f64, f64)>,
    offset: f64,
    read_at: f64,
}

impl Clock {
    /// Takes into account that the host's clock had reached `host` by `now`.
    pub(crate) fn bound(&mut self, host: Millis, now: f64) {
        let least = host as f64 - now;
        if self.samples.is_empty() || least - self.offset > JUMP_BEYOND {
            self.samples.clear();
            self.offset = least;
        }
    }

    pub(crate) fn pong(&mut self, sent: f64, host: Millis, now: f64) {
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back((now - sent, host as f64 - (sent + now) / 2.0));
    }

    /// Returns the sample with the shortest round trip, which is the most accurate.
    fn fastest(&self) -> Option<(f64, f64)> {
        self.samples.iter().copied().min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(crate) fn round_trip(&self) -> Option<f64> {
        self.fastest().map(|(round_trip, _)| round_trip)
    }

    pub(crate) fn has_enough_samples(&self) -> bool {
        self.samples.len() >= SAMPLES / 2
    }

    /// Returns the host's time. Unless it `may_jump`, it moves toward the best estimate gradually.
    pub(crate) fn read(&mut self, now: f64, may_jump: bool) -> f64 {
        let most = SLEW * (now - self.read_at).max(0.0);
        self.read_at = self.read_at.max(now);
        let error = self.fastest().map_or(0.0, |(_, offset)| offset - self.offset);
        let jumps = may_jump || error.abs() > JUMP_BEYOND;
        self.offset += if jumps { error } else { error.clamp(-most, most) };
        now + self.offset
    }
}
