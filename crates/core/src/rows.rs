//! Logs as a record writes them: `[frame, ms, key, down]`, `[frame, 0, "seen", count]` and
//! `[frame, 0, "wait", true]`.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error, IntoDeserializer},
};
use serde_json::Value;

use crate::{Act, Frame, Input, KeyChange};

type Logs<K> = Vec<Vec<Input<K>>>;

struct Row<'a, K>(&'a Input<K>);

impl<K: Serialize> Serialize for Row<'_, K> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Input { frame, act } = self.0;
        match act {
            Act::Key(KeyChange { key, down, ms }) => (frame, ms, key, down).serialize(out),
            Act::Seen(count) => (frame, 0, "seen", count).serialize(out),
            Act::Wait => (frame, 0, "wait", true).serialize(out),
        }
    }
}

pub(crate) fn serialize<K: Serialize, S: Serializer>(
    logs: &Logs<K>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_seq(logs.iter().map(|log| log.iter().map(Row).collect::<Vec<_>>()))
}

pub(crate) fn deserialize<'de, K: DeserializeOwned, D: Deserializer<'de>>(
    from: D,
) -> Result<Logs<K>, D::Error> {
    let input = |(frame, ms, name, value): (Frame, u8, String, Value)| {
        let act = match (name.as_str(), value) {
            ("seen", count) => Act::Seen(u32::deserialize(count).map_err(D::Error::custom)?),
            ("wait", _) => Act::Wait,
            (key, Value::Bool(down)) => {
                let key = IntoDeserializer::<D::Error>::into_deserializer(key);
                Act::Key(KeyChange { key: K::deserialize(key)?, down, ms })
            }
            _ => return Err(D::Error::custom("a key's input ends in true or false")),
        };
        Ok(Input { frame, act })
    };
    let logs = Vec::<Vec<_>>::deserialize(from)?;
    logs.into_iter().map(|log| log.into_iter().map(input).collect()).collect()
}
