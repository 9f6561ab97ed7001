//! Converts between JSON and the games' own types. A parse error names the path of the bad value.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::Error;

pub(crate) fn from_value<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(Error::invalid)
}

/// Reads `null` as the default.
pub(crate) fn from_value_or_default<T: DeserializeOwned + Default>(
    value: &Value,
) -> Result<T, Error> {
    Ok(from_value::<Option<T>>(value)?.unwrap_or_default())
}

pub(crate) fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(Error::invalid)?;
    reader.end().map_err(Error::invalid)?;
    Ok(value)
}

pub(crate) fn to_string(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("games hold only plain data")
}

pub(crate) fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("games hold only plain data")
}
