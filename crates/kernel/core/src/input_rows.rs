//! Serialises input logs as a record's rows, such as `[frame, ms, key, down]`.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error, IntoDeserializer, Unexpected, Visitor},
};

use crate::{Act, Frame, Input, KeyChange};

type Logs<K> = Vec<Vec<Input<K>>>;

struct Row<'a, K>(&'a Input<K>);

impl<K: Serialize> Serialize for Row<'_, K> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Input { frame, act } = self.0;
        match act {
            Act::Key(KeyChange { key, down, ms }) => (frame, ms, key, down).serialize(out),
            Act::Seen { rival, count } => (frame, rival, "seen", count).serialize(out),
            Act::Target(Some(seat)) => (frame, 0, "target", seat).serialize(out),
            Act::Target(None) => (frame, 0, "target", true).serialize(out),
            Act::Leave => (frame, 0, "leave", true).serialize(out),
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
    let logs = Vec::<Vec<ReadRow<K>>>::deserialize(from)?;
    Ok(logs.into_iter().map(|log| log.into_iter().map(|row| row.0).collect()).collect())
}

struct ReadRow<K>(Input<K>);

impl<'de, K: DeserializeOwned> Deserialize<'de> for ReadRow<K> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (frame, ms, name, last) = <(Frame, u8, String, Last)>::deserialize(from)?;
        let act = match (name.as_str(), last) {
            ("seen", Last::Count(count)) => Act::Seen { rival: ms, count },
            ("seen", _) => return Err(D::Error::custom("a `seen` input ends in a count")),
            ("wait", _) => Act::Wait,
            ("target", Last::Flag(_)) => Act::Target(None),
            ("target", Last::Count(seat)) => Act::Target(Some(seat.try_into().unwrap_or(u8::MAX))),
            ("leave", _) => Act::Leave,
            (key, Last::Flag(down)) => {
                let key = IntoDeserializer::<D::Error>::into_deserializer(key);
                Act::Key(KeyChange { key: K::deserialize(key)?, down, ms })
            }
            _ => return Err(D::Error::custom("a key's input ends in true or false")),
        };
        Ok(Self(Input { frame, act }))
    }
}

/// A row's last item. An untagged enum would first copy whatever value is there, however large.
enum Last {
    Flag(bool),
    Count(u32),
}

impl<'de> Deserialize<'de> for Last {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(LastVisitor)
    }
}

struct LastVisitor;

impl Visitor<'_> for LastVisitor {
    type Value = Last;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("true, false or a count")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Last, E> {
        Ok(Last::Flag(flag))
    }

    fn visit_u64<E: Error>(self, count: u64) -> Result<Last, E> {
        let too_large = |_| E::invalid_value(Unexpected::Unsigned(count), &self);
        count.try_into().map(Last::Count).map_err(too_large)
    }
}
