//! A game's own values, as shared code carries them.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use ts_rs::TS;

use crate::Error;

/// A value of one of a game's own types. Only that game's code looks inside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(transparent)]
#[ts(type = "unknown")]
pub struct GameJson(pub Value);

impl GameJson {
    /// Serialises one of a game's own values.
    pub fn new(value: &impl Serialize) -> Self {
        Self(serde_json::to_value(value).expect("games hold only plain data"))
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        Ok(T::deserialize(&self.0)?)
    }
}
