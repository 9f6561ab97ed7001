//! Why a record or some options cannot be used.

use asobiba_core::ReplayError;
use asobiba_puyo::kifu::KifuError;
use serde::{Deserialize, de::DeserializeOwned};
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
    #[error("a {0} record has inputs, not `positions`")]
    NoPositions(&'static str),
    #[error("this game is played alone")]
    Solo,
}

/// Reads a value, and says where in it a fault is.
pub(crate) fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(|error| Error::Form(error.to_string()))
}

/// The same for JSON text.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader);
    let value = value.map_err(|error| Error::Form(error.to_string()))?;
    reader.end().map_err(|error| Error::Form(error.to_string()))?;
    Ok(value)
}
