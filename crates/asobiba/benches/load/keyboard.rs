//! Keys at a person's pace: about a piece a second, each turned and moved at random.

use std::collections::VecDeque;

use asobiba_core::{FrameGame, Rng};

const TAP_MS: f64 = 45.0;
const GAP_MS: f64 = 55.0;

pub(crate) trait Playable: FrameGame {
    const TURN: Self::Key;
    const SIDES: [Self::Key; 2];
    /// The most steps to either side.
    const REACH: u32;
    /// The key that ends a move, how long it is held, and the pause after it.
    const DROP: (Self::Key, f64, f64);
}

impl Playable for asobiba_puyo::Player {
    const TURN: Self::Key = asobiba_puyo::Key::TurnRight;
    const SIDES: [Self::Key; 2] = [asobiba_puyo::Key::Left, asobiba_puyo::Key::Right];
    const REACH: u32 = 3;
    const DROP: (Self::Key, f64, f64) = (asobiba_puyo::Key::Down, 400.0, 300.0);
}

impl Playable for asobiba_stacker::Player {
    const TURN: Self::Key = asobiba_stacker::Key::TurnRight;
    const SIDES: [Self::Key; 2] = [asobiba_stacker::Key::Left, asobiba_stacker::Key::Right];
    const REACH: u32 = 5;
    const DROP: (Self::Key, f64, f64) = (asobiba_stacker::Key::HardDrop, TAP_MS, 550.0);
}

pub(crate) struct Keyboard<G: Playable> {
    rng: Rng,
    /// The planned key changes, each with its time and whether the key goes down.
    planned: VecDeque<(f64, G::Key, bool)>,
    free_at: f64,
}

impl<G: Playable> Keyboard<G> {
    pub(crate) fn new(rng: Rng) -> Self {
        Self { rng, planned: VecDeque::new(), free_at: 0.0 }
    }

    /// Returns the next key change, if it is due by `now`.
    pub(crate) fn take(&mut self, now: f64) -> Option<(f64, G::Key, bool)> {
        if self.planned.is_empty() {
            let (turns, side) = (self.rng.below(3), self.rng.pick(&G::SIDES));
            let steps = 1 + self.rng.below(G::REACH);
            let taps = (0..turns + steps)
                .map(|tap| (if tap < turns { G::TURN } else { side }, TAP_MS, GAP_MS));
            for (key, held, pause) in taps.chain([G::DROP]) {
                self.planned.extend([(self.free_at, key, true), (self.free_at + held, key, false)]);
                self.free_at += held + pause;
            }
        }
        self.planned.pop_front_if(|&mut (at, ..)| at <= now)
    }
}
