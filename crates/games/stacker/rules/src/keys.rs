//! The keys, which of them are down, and when a direction repeats.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Handling, Rotation,
    timing::{MILLISECOND, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    /// Anticlockwise.
    TurnLeft,
    /// Clockwise.
    TurnRight,
    TurnHalf,
    Hold,
}

impl Key {
    pub(crate) fn direction(self) -> Option<i8> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    pub(crate) fn turn(self) -> Option<Rotation> {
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
    /// The latest last.
    held: Vec<Key>,
    /// When the latest direction next repeats. While that is past, it is charged.
    repeats_at: Ticks,
}

impl Keyboard {
    pub(crate) fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub(crate) fn turn(&self) -> Option<Rotation> {
        self.held.iter().rev().find_map(|key| key.turn())
    }

    /// The latest direction, and when it repeats.
    pub(crate) fn repeat(&self) -> Option<(i8, Ticks)> {
        Some((self.direction()?, self.repeats_at))
    }

    /// Returns whether this is a fresh press.
    pub(crate) fn change(&mut self, key: Key, down: bool, now: Ticks, handling: &Handling) -> bool {
        let (direction, is_press) = (self.direction(), down && !self.is_down(key));
        self.held.retain(|&other| down || other != key);
        self.held.extend(is_press.then_some(key));
        if self.direction() != direction {
            // A key that is down from the very start has charged during the countdown.
            self.repeats_at = if now == 0 { 0 } else { after(now, handling.das) };
        }
        is_press
    }

    pub(crate) fn has_repeated(&mut self, now: Ticks, handling: &Handling) {
        self.repeats_at = after(now, handling.arr);
    }

    pub(crate) fn cut(&mut self, now: Ticks, handling: &Handling) {
        self.repeats_at = self.repeats_at.max(after(now, handling.das_cut));
    }

    fn direction(&self) -> Option<i8> {
        self.held.iter().rev().find_map(|key| key.direction())
    }
}

fn after(now: Ticks, milliseconds: u16) -> Ticks {
    now + Ticks::from(milliseconds) * MILLISECOND
}
