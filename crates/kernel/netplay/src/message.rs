//! The messages of a real-time round. Each is encoded with postcard.

use asobiba_core::{Frame, FrameGame, IncomingAttack, Input, Outcome, Side};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    DuelSnapshot, DuelUpdate,
    timing::{MAX_INPUTS, MAX_INPUTS_PER_FRAME, Millis, Start},
};

/// A message from a client to the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientPacket<K> {
    /// The player's latest inputs.
    Report(Report<K>),
    /// Asks for the host's time, and carries the client's own.
    Ping(u32),
}

/// A player's input log, from where the last report ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report<K> {
    /// The round of the snapshot that this builds on.
    pub round: u32,
    /// The epoch of that snapshot. A report that builds on an older one is ignored.
    pub epoch: u32,
    /// How many frames the side has run.
    pub through: Frame,
    /// The inputs of the frames since the last report.
    pub inputs: Vec<Input<K>>,
    /// The [`Side::checksum`] after those frames. It is sent about once a second.
    pub checksum: Option<u32>,
}

/// A message from the host to a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum HostPacket<G: FrameGame> {
    /// The whole state of a duel.
    DuelSnapshot(Box<DuelSnapshot<G>>),
    /// A duel's changes since the last update.
    DuelUpdate(DuelUpdate<G>),
    /// Answers a ping.
    Pong {
        /// The client's time in the ping.
        sent: u32,
        /// The host's time.
        now: Millis,
    },
    /// The whole state of a crowd's round.
    Snapshot(Box<Snapshot<G>>),
    /// Its changes since the last update.
    Update(Update<G>),
}

/// The whole state of a round, which replaces all that the client has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<G: FrameGame> {
    /// The round's number in its room.
    pub round: u32,
    /// Counts the snapshots sent to this player in this round.
    pub epoch: u32,
    /// The receiver's seat, or `None` for a spectator.
    pub seat: Option<usize>,
    /// The host's time.
    pub now: Millis,
    /// Whether the round is running.
    pub status: Status,
    /// Each side, as far as the host has accepted it.
    pub sides: Vec<Side<G>>,
    /// Each seat's pieces, as far as the receiver may know them.
    pub pieces: Vec<Vec<G::Piece>>,
}

/// Whether a round is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// The round's clock runs from this start, which is in the future during a countdown.
    Running(Start),
    /// A duel waits for a player who is away.
    Paused {
        /// That player's seat.
        seat: usize,
        /// The time at which they forfeit.
        until: Millis,
    },
    /// The round has ended.
    Over(Outcome),
}

/// What has happened since the last update. It may repeat part of a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Update<G: FrameGame> {
    /// The round's clock on the host.
    pub frame: Frame,
    /// What has changed, in order.
    pub changes: Vec<Change<G>>,
}

/// One item of an [`Update`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Change<G: FrameGame> {
    /// Another player's side has run on.
    Ran {
        /// Its seat.
        seat: usize,
        /// How many of its frames the host has accepted.
        through: Frame,
        /// Its new inputs.
        inputs: Vec<Input<G::Key>>,
    },
    /// The receiver may know more of a seat's pieces.
    Dealt {
        /// That seat.
        seat: usize,
        /// The index in its sequence at which `pieces` begin.
        first: usize,
        /// The pieces.
        pieces: Vec<G::Piece>,
    },
    /// An attack is on its way.
    Attacked {
        /// Its receiver's seat.
        seat: usize,
        /// The attack.
        attack: IncomingAttack<G::Pattern>,
    },
}

/// A message that no honest client sends.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// It does not decode.
    #[error("the message cannot be read")]
    Malformed,
    /// Its inputs do not fit its frames.
    #[error("inputs are out of order, or outside the frames that they are reported with")]
    Order,
    /// It marks an attack as seen before that was possible.
    #[error("an attack is seen before it was sent")]
    Foresight,
    /// It has more inputs than a person could make.
    #[error("a log has at most {MAX_INPUTS_PER_FRAME} inputs a frame and {MAX_INPUTS} in all")]
    TooManyInputs,
}

/// Encodes a message.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold only plain data")
}

/// Decodes a message, which must use all of the bytes.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Violation> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Violation::Malformed),
    }
}
