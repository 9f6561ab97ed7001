//! Why a record or some options cannot be used.

use asobiba_core::ReplayError;
use asobiba_puyo::kifu::KifuError;
use serde::Deserialize;
use serde_json::Value;

use crate::{MAX_FILE_BYTES, printable};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("there is no game called {0:?}")]
    UnknownGame(String),
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("{}", printable(.0))]
    Form(String),
    #[error(transparent)]
    Kifu(#[from] KifuError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("only a finished two-player Puyo round can be written as a kifu")]
    NoKifu,
    #[error("this game is played alone")]
    Solo,
}

/// Reads a value, and says where in it a fault is.
pub(crate) fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(|error| Error::Form(error.to_string()))
}
