//! Someone else's side, played from relayed inputs behind a small buffer.

use asobiba_core::{Frame, FrameGame, Input, Side};

/// The frames kept in hand against jitter.
const BUFFER: f64 = 5.0;
/// A surplus of this many frames doubles the speed.
const CATCH_UP: f64 = 40.0;
/// Any more behind, and the rest is skipped.
const MAX_BEHIND: f64 = 120.0;

pub(crate) struct Mirror<K> {
    log: Vec<Input<K>>,
    through: Frame,
    /// In frames, with a fraction.
    position: f64,
}

impl<K> Mirror<K> {
    pub(crate) fn at(frame: Frame) -> Self {
        Self { log: Vec::new(), through: frame, position: frame.into() }
    }

    pub(crate) fn hear(&mut self, through: Frame, inputs: Vec<Input<K>>) {
        self.log.extend(inputs.into_iter().filter(|input| input.frame >= self.through));
        self.through = self.through.max(through);
    }

    /// How far through its last frame the side is to be drawn.
    pub(crate) fn progress(&self) -> f64 {
        1.0 + self.position - self.position.ceil()
    }

    /// Lets about `frames` pass.
    pub(crate) fn advance<G: FrameGame<Key = K>>(
        &mut self,
        side: &mut Side<G>,
        frames: f64,
        pieces: &[G::Piece],
        events: &mut Vec<G::Event>,
    ) {
        let through = f64::from(self.through);
        let speed = 1.0 + (through - self.position - BUFFER) / CATCH_UP;
        self.position = (self.position + frames * speed).clamp(through - MAX_BEHIND, through);
        while f64::from(side.frame()) < self.position {
            side.step(Input::at(&self.log, side.frame()), pieces, events);
        }
        self.log.retain(|input| input.frame >= side.frame());
    }
}
