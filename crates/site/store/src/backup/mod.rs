//! A whole database as lines of JSON, the same for SQLite and PostgreSQL.

mod read;
mod write;

use std::fmt;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

const FORMAT: &str = "asobiba-backup";
const VERSION: u32 = 1;
const MAX_COLUMNS: usize = 64;

/// The tables of a backup, each with the schema that added it. A table comes after those that it
/// refers to. Nodes, leases, probes, admin links and presence are left out, since they are of no use
/// elsewhere.
const TABLES: [(&str, usize); 22] = [
    ("users", 1),
    ("sessions", 1),
    ("records", 1),
    ("bodies", 1),
    ("seats", 1),
    ("standings", 1),
    ("rating_changes", 1),
    ("tickets", 1),
    ("scores", 1),
    ("dailies", 1),
    ("devices", 3),
    ("site", 3),
    ("saves", 4),
    ("runs", 4),
    ("matches", 5),
    ("settings", 6),
    ("admin_log", 6),
    ("reports", 6),
    ("blocks", 6),
    ("events", 7),
    ("entrants", 7),
    ("bot_owners", 8),
];

/// The first line.
#[derive(Serialize, Deserialize)]
struct BackupHeader {
    format: String,
    version: u32,
    /// How many migrations the database had had.
    schema: usize,
}

/// The line before a table's rows.
#[derive(Serialize, Deserialize)]
struct BackupTable {
    table: String,
    #[serde(deserialize_with = "asobiba_core::at_most::<MAX_COLUMNS, _, _>")]
    columns: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct BackupRow(
    #[serde(deserialize_with = "asobiba_core::at_most::<MAX_COLUMNS, _, _>")] Vec<Cell>,
);

/// The last line. It shows that the file was not cut short.
#[derive(Serialize, Deserialize)]
struct BackupFooter {
    rows: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Cell {
    Null,
    Integer(i64),
    Text(String),
    /// A float is written as text, which every reader preserves to the last bit.
    #[serde(serialize_with = "write_float")]
    Float(f64),
    #[serde(serialize_with = "write_bytes")]
    Bytes(Vec<u8>),
}

fn write_float<S: Serializer>(float: &f64, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map([("float", float.to_string())])
}

fn write_bytes<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map([("base64", BASE64_STANDARD.encode(bytes))])
}

/// A derived implementation would buffer the value, however large, and then try each variant in
/// turn.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell")
    }

    fn visit_unit<E>(self) -> Result<Cell, E> {
        Ok(Cell::Null)
    }

    fn visit_i64<E>(self, integer: i64) -> Result<Cell, E> {
        Ok(Cell::Integer(integer))
    }

    fn visit_u64<E: Error>(self, integer: u64) -> Result<Cell, E> {
        integer.try_into().map(Cell::Integer).map_err(E::custom)
    }

    fn visit_str<E>(self, text: &str) -> Result<Cell, E> {
        Ok(Cell::Text(text.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Cell, A::Error> {
        match map.next_entry::<&str, String>()? {
            Some(("float", text)) => text.parse().map(Cell::Float).map_err(Error::custom),
            Some(("base64", text)) => {
                BASE64_STANDARD.decode(text).map(Cell::Bytes).map_err(Error::custom)
            }
            _ => Err(Error::custom("it is neither `float` nor `base64`")),
        }
    }
}

/// What a backup holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub users: u64,
    pub records: u64,
    rows: u64,
}

impl Contents {
    fn count(&mut self, table: &str) {
        self.rows += 1;
        self.users += u64::from(table == "users");
        self.records += u64::from(table == "records");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Location, Store};

    #[tokio::test]
    async fn no_table_is_forgotten() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Folder(folder.path().into())).await.unwrap();
        let list = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name";
        let mut rest: Vec<String> =
            sqlx::query_scalar(list).fetch_all(&store.readers.connections).await.unwrap();
        rest.retain(|name| TABLES.iter().all(|(table, _)| table != name));
        assert_eq!(
            rest,
            [
                "_sqlx_migrations",
                "admin_links",
                "leases",
                "nodes",
                "presence",
                "probes",
                "sqlite_sequence"
            ]
        );
    }
}
