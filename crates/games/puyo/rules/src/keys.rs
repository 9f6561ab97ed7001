//! The keys, and their auto-repeat.

use asobiba_core::KeyChange;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::timing::{REPEAT_DELAY, REPEAT_INTERVAL};

/// A key that steers the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    /// Moves one column left, and repeats while it is held.
    Left,
    /// Moves one column right, and repeats while it is held.
    Right,
    /// Soft drop. Under the classic rules, one press drops the pair all the way.
    Down,
    /// Rotates anticlockwise.
    TurnLeft,
    /// Rotates clockwise.
    TurnRight,
}

/// What the keys ask for in one frame.
pub(crate) struct Intent {
    /// Presses and repeats, in order.
    pub(crate) presses: Vec<Key>,
    /// Whether Down was held for some of the frame.
    pub(crate) down: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Keyboard {
    /// The keys that are down, the latest last.
    held: Vec<Key>,
    /// Frames until the latest sideways key repeats.
    repeat_in: u8,
    /// Whether that key went down between two pairs, and has not moved one yet.
    move_owed: bool,
}

impl Keyboard {
    fn direction(&self) -> Option<Key> {
        self.held.iter().rev().copied().find(|key| matches!(key, Key::Left | Key::Right))
    }

    /// Runs one frame. What held keys do comes first, so that a release later in the frame never
    /// takes back a move that has already been drawn.
    pub(crate) fn step(&mut self, changes: &[KeyChange<Key>], has_pair: bool) -> Intent {
        let mut presses = Vec::from_iter(self.repeat(has_pair));
        let was_down = self.held.contains(&Key::Down);
        for change in changes {
            let direction = self.direction();
            if !change.down {
                self.held.retain(|&key| key != change.key);
            } else if !self.held.contains(&change.key) {
                self.held.push(change.key);
                presses.push(change.key);
            }
            if self.direction() != direction {
                self.repeat_in = REPEAT_DELAY;
                self.move_owed = !has_pair;
            }
        }
        Intent { down: was_down || presses.contains(&Key::Down), presses }
    }

    /// Returns the key that repeats in this frame. Auto-repeat charges even while there is no pair.
    fn repeat(&mut self, has_pair: bool) -> Option<Key> {
        let direction = self.direction()?;
        self.repeat_in = self.repeat_in.saturating_sub(1);
        let repeats = self.repeat_in == 0;
        if repeats {
            self.repeat_in = REPEAT_INTERVAL;
        }
        (has_pair && (std::mem::take(&mut self.move_owed) || repeats)).then_some(direction)
    }
}
