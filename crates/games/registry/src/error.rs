//! The crate's error type.

use asobiba_core::ReplayError;

use crate::{MAX_FILE_BYTES, printable};

/// Why a record or some options cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No game has that name.
    #[error("there is no game called {0:?}")]
    UnknownGame(String),
    /// No game has a format of that name.
    #[error("there is no format called {0:?}")]
    UnknownFormat(String),
    /// The file has more than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The text does not parse, or a value in it is not allowed.
    #[error("{}", printable(.0))]
    Invalid(String),
    /// The record parses, but does not replay.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// The record cannot be written in that format. The text says which records can.
    #[error("{0}")]
    NotExportable(&'static str),
    /// An export asked for a seat that the round does not have.
    #[error("this record has no seat {0}")]
    NoSeat(usize),
    /// The record lists positions, and its game imports none.
    #[error("a {0} record has inputs, not `positions`")]
    NoPositions(&'static str),
    /// The game has no online rooms.
    #[error("this game is played alone")]
    Solo,
}

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }
}
