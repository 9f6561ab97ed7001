//! Another player's side on a client, played from relayed inputs behind a small buffer.

use asobiba_core::{Frame, FrameGame, Input, Side};

use crate::timing::{FRAME_MS, Millis, REPORT_INTERVAL};

/// How many frames are buffered against jitter, beyond the mean wait for the next update.
const MARGIN: f64 = 3.5;
/// A surplus of this many frames doubles the speed.
const CATCH_UP: f64 = 40.0;
/// A side that is more frames behind than this skips ahead.
const MAX_BEHIND: f64 = 120.0;

pub(crate) struct RemoteSide<K> {
    log: Vec<Input<K>>,
    through: Frame,
    /// The playback position in frames, with a fraction.
    position: f64,
    /// How many frames behind `through` the playback keeps.
    buffer: f64,
}

impl<K> RemoteSide<K> {
    /// A side's reports wait on the host for up to `relay_wait`.
    pub(crate) fn at(frame: Frame, relay_wait: Millis) -> Self {
        let buffer = MARGIN + (f64::from(REPORT_INTERVAL) + relay_wait as f64 / FRAME_MS) / 2.0;
        Self { log: Vec::new(), through: frame, position: frame.into(), buffer }
    }

    pub(crate) fn apply_update(&mut self, through: Frame, inputs: Vec<Input<K>>) {
        self.log.extend(inputs.into_iter().filter(|input| input.frame >= self.through));
        self.through = self.through.max(through);
    }

    /// Returns how far through its last frame the side is to be drawn.
    pub(crate) fn progress(&self) -> f64 {
        1.0 + self.position - self.position.ceil()
    }

    /// Plays about `frames` frames: more if the buffer is long, and fewer if it is short.
    pub(crate) fn advance<G: FrameGame<Key = K>>(
        &mut self,
        side: &mut Side<G>,
        frames: f64,
        pieces: &[G::Piece],
        events: &mut Vec<G::Event>,
    ) {
        let through = f64::from(self.through);
        let speed = 1.0 + (through - self.position - self.buffer) / CATCH_UP;
        self.position = (self.position + frames * speed).clamp(through - MAX_BEHIND, through);
        while f64::from(side.frame()) < self.position {
            side.step(Input::at(&self.log, side.frame()), pieces, events);
        }
        side.leave_if_logged(&self.log);
        self.log.retain(|input| input.frame >= side.frame());
    }
}
