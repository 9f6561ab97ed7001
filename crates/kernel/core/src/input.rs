//! Frames and input logs of real-time games.

use serde::{Deserialize, Serialize};

/// A count of frames since the round began.
pub type Frame = u32;

/// The rate at which every real-time game is stepped.
pub const FRAMES_PER_SECOND: Frame = 60;

/// A key going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChange<K> {
    /// The key that changed.
    pub key: K,
    /// Whether it was pressed, and not released.
    pub down: bool,
    /// How many milliseconds into its frame it changed.
    pub ms: u8,
}

impl<K: Copy> KeyChange<K> {
    /// Returns a press at the start of a frame.
    pub fn press(key: K) -> Self {
        Self { key, down: true, ms: 0 }
    }

    /// Returns a release at the start of a frame.
    pub fn release(key: K) -> Self {
        Self { key, down: false, ms: 0 }
    }

    /// Returns a press and a release in one frame.
    pub fn tap(key: K) -> [Self; 2] {
        [Self::press(key), Self::release(key)]
    }
}

/// What an input does. Network delay is logged like a key, so nothing is ever rolled back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act<K> {
    /// A key changes.
    Key(KeyChange<K>),
    /// From this frame on, this many of one other seat's attacks count.
    #[serde(with = "rival_and_count")]
    Seen {
        /// The sender: 0 for the seat after this one, 1 for the next, and so on around the table.
        rival: u8,
        /// How many of that sender's attacks on this side count.
        count: u32,
    },
    /// The side spends this frame between two pieces, because the host's updates are late.
    Wait,
    /// In a crowd, attacks go to this seat from this frame on, or with `None` to every opponent.
    Target(Option<u8>),
    /// In a crowd, the player leaves before this frame.
    Leave,
}

/// Writes a rival and a count of their attacks as one number, with the rival in its top byte. In a
/// duel, that number is the count.
pub(crate) mod rival_and_count {
    use serde::{Deserialize, Deserializer, Serializer};

    const COUNT_BITS: u32 = 24;

    pub(crate) fn join(rival: u8, count: u32) -> u32 {
        u32::from(rival) << COUNT_BITS | count
    }

    pub(crate) fn split(both: u32) -> (u8, u32) {
        ((both >> COUNT_BITS) as u8, both % (1 << COUNT_BITS))
    }

    pub(super) fn serialize<S: Serializer>(
        rival: &u8,
        count: &u32,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.serialize_u32(join(*rival, *count))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<(u8, u32), D::Error> {
        u32::deserialize(from).map(split)
    }
}

/// One entry of a log. A log is in order of frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input<K> {
    /// The frame in which it acts.
    pub frame: Frame,
    /// What it does.
    pub act: Act<K>,
}

impl<K> Input<K> {
    /// Returns the entries of one frame.
    pub fn at(log: &[Self], frame: Frame) -> &[Self] {
        let later = Self::since(log, frame);
        &later[..later.iter().take_while(|input| input.frame == frame).count()]
    }

    /// Returns the entries from a frame on.
    pub fn since(log: &[Self], frame: Frame) -> &[Self] {
        &log[log.partition_point(|input| input.frame < frame)..]
    }
}
