//! Time, and all that a player's log holds, in real-time games.

use serde::{Deserialize, Serialize};

/// Frames since the round began.
pub type Frame = u32;

pub const FRAMES_PER_SECOND: Frame = 60;

/// A key going down or up, `ms` milliseconds into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Late news is logged like a key, so it never has to be rolled back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act<K> {
    Key(KeyChange<K>),
    /// From this frame on, the opponent's first so many attacks count.
    Seen(u32),
    /// The side spends this frame between two pieces, for want of news.
    Wait,
}

/// One entry of a log. A log is in order of frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input<K> {
    pub frame: Frame,
    pub act: Act<K>,
}

impl<K> Input<K> {
    /// The entries of one frame.
    pub fn at(log: &[Self], frame: Frame) -> &[Self] {
        let later = Self::since(log, frame);
        &later[..later.iter().take_while(|input| input.frame == frame).count()]
    }

    /// The entries from a frame on.
    pub fn since(log: &[Self], frame: Frame) -> &[Self] {
        &log[log.partition_point(|input| input.frame < frame)..]
    }
}
