//! The game's keys, which of them are down, and when a held direction repeats.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Handling, Rotation,
    timing::{MILLISECOND, Ticks},
};

/// A game action that a key or a button is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    /// Shifts the piece left, and repeats while it is down.
    Left,
    /// Shifts the piece right, and repeats while it is down.
    Right,
    /// Makes the piece fall faster while it is down.
    SoftDrop,
    /// Drops the piece to the floor and locks it.
    HardDrop,
    /// Rotates the piece anticlockwise.
    TurnLeft,
    /// Rotates the piece clockwise.
    TurnRight,
    /// Rotates the piece by 180°, if the rules allow it.
    TurnHalf,
    /// Swaps the piece with the held one.
    Hold,
}

impl Key {
    /// Returns -1 for Left, 1 for Right, and `None` for any other key.
    pub fn direction(self) -> Option<i8> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    pub(crate) fn rotation(self) -> Option<Rotation> {
        match self {
            Self::TurnLeft => Some(Rotation::Anticlockwise),
            Self::TurnRight => Some(Rotation::Clockwise),
            Self::TurnHalf => Some(Rotation::Half),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Keyboard {
    /// The keys that are down, in the order in which they were pressed.
    held: Vec<Key>,
    /// When the most recent direction next repeats. DAS is charged while this is in the past.
    repeats_at: Ticks,
}

impl Keyboard {
    pub(crate) fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    /// Returns the rotation of the most recently pressed rotation key that is still down.
    pub(crate) fn rotation(&self) -> Option<Rotation> {
        self.held.iter().rev().find_map(|key| key.rotation())
    }

    /// Returns the most recently pressed direction that is still down, and when it next repeats.
    pub(crate) fn repeat(&self) -> Option<(i8, Ticks)> {
        Some((self.direction()?, self.repeats_at))
    }

    /// Records a press or a release. Returns whether it is a press of a key that was up.
    pub(crate) fn change(&mut self, key: Key, down: bool, now: Ticks, handling: &Handling) -> bool {
        let (direction, is_press) = (self.direction(), down && !self.is_down(key));
        if is_press {
            self.held.push(key);
        } else if !down {
            self.held.retain(|&other| other != key);
        }
        if self.direction() != direction {
            // A key that is down from the very start has charged during the countdown.
            self.repeats_at = if now == 0 { 0 } else { after(now, handling.das) };
        }
        is_press
    }

    pub(crate) fn schedule_repeat(&mut self, now: Ticks, handling: &Handling) {
        self.repeats_at = after(now, handling.arr);
    }

    /// Delays the next repeat by the DAS cut.
    pub(crate) fn cut_das(&mut self, now: Ticks, handling: &Handling) {
        self.repeats_at = self.repeats_at.max(after(now, handling.das_cut));
    }

    fn direction(&self) -> Option<i8> {
        self.held.iter().rev().find_map(|key| key.direction())
    }
}

fn after(now: Ticks, milliseconds: u16) -> Ticks {
    now + Ticks::from(milliseconds) * MILLISECOND
}
