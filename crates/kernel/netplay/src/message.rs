//! All that passes between a client and the host, each as one postcard-encoded message.

use asobiba_core::{Frame, FrameGame, IncomingAttack, Input, Side};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::timing::{MAX_INPUTS, MAX_INPUTS_A_FRAME, Millis, Start};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientPacket<K> {
    Report(Report<K>),
    /// With the client's own time.
    Ping(u32),
}

/// A player's log, from where the last report ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report<K> {
    /// Those of the snapshot that this builds on. A report on an older one is ignored.
    pub round: u32,
    pub epoch: u32,
    /// Frames complete.
    pub through: Frame,
    pub inputs: Vec<Input<K>>,
    /// Of the side after those frames.
    pub checksum: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum HostPacket<G: FrameGame> {
    Snapshot(Box<Snapshot<G>>),
    Update(Update<G>),
    Pong { sent: u32, now: Millis },
}

/// Replaces all that the client has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<G: FrameGame> {
    pub round: u32,
    pub epoch: u32,
    /// The receiver's, unless it only watches.
    pub seat: Option<usize>,
    pub now: Millis,
    pub status: Status,
    pub sides: [Side<G>; 2],
    pub pieces: Vec<G::Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Running(Start),
    /// For that seat, which forfeits at the time `until`.
    Paused {
        seat: usize,
        until: Millis,
    },
    Over {
        winner: usize,
        by_forfeit: bool,
    },
}

/// What has happened since the last news. It may repeat part of a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Update<G: FrameGame> {
    /// The host's clock.
    pub frame: Frame,
    /// Where `pieces` go in the round's sequence.
    pub first_piece: usize,
    pub pieces: Vec<G::Piece>,
    pub sides: [Progress<G>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Progress<G: FrameGame> {
    /// Frames that the host has accepted.
    pub through: Frame,
    /// Empty for the receiver's own side.
    pub inputs: Vec<Input<G::Key>>,
    /// Attacks on this side.
    pub notices: Vec<IncomingAttack<G::Pattern>>,
}

/// What no honest client does.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("the message cannot be read")]
    Malformed,
    #[error("inputs are out of order, or outside the frames that they are reported with")]
    Order,
    #[error("an attack is seen before it was sent")]
    Foresight,
    #[error("a log has at most {MAX_INPUTS_A_FRAME} inputs a frame and {MAX_INPUTS} in all")]
    TooManyInputs,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold only plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Violation> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Violation::Malformed),
    }
}
