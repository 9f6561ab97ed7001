//! Time and key presses in real-time games.

use serde::{Deserialize, Serialize};

/// Frames since the round began.
pub type Frame = u32;

pub const FRAMES_PER_SECOND: Frame = 60;

/// A key going down or up, `ms` milliseconds into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyChange<K> {
    pub key: K,
    pub down: bool,
    pub ms: u8,
}

impl<K: Copy> KeyChange<K> {
    pub fn press(key: K) -> Self {
        Self { key, down: true, ms: 0 }
    }

    pub fn release(key: K) -> Self {
        Self { key, down: false, ms: 0 }
    }

    pub fn tap(key: K) -> [Self; 2] {
        [Self::press(key), Self::release(key)]
    }
}

/// One entry of an input log, stored as `[frame, ms, key, down]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Frame, u8, K, bool)", from = "(Frame, u8, K, bool)")]
pub struct Input<K: Copy> {
    pub frame: Frame,
    pub change: KeyChange<K>,
}

impl<K: Copy> From<Input<K>> for (Frame, u8, K, bool) {
    fn from(Input { frame, change }: Input<K>) -> Self {
        (frame, change.ms, change.key, change.down)
    }
}

impl<K: Copy> From<(Frame, u8, K, bool)> for Input<K> {
    fn from((frame, ms, key, down): (Frame, u8, K, bool)) -> Self {
        Self { frame, change: KeyChange { key, down, ms } }
    }
}
