//! A whole database as lines of JSON, the same for SQLite and PostgreSQL.

mod read;
mod write;

use serde::{Deserialize, Serialize};

const FORMAT: &str = "asobiba-backup";
const VERSION: u32 = 1;

/// Each comes after those that it refers to. Nodes and leases are of no use in another place.
pub(crate) const TABLES: [&str; 10] = [
    "users",
    "sessions",
    "records",
    "bodies",
    "seats",
    "standings",
    "rating_changes",
    "tickets",
    "scores",
    "dailies",
];

/// The first line.
#[derive(Serialize, Deserialize)]
struct Head {
    format: String,
    version: u32,
    /// How many migrations the database had had.
    schema: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Cell>),
    /// Before its rows.
    Table {
        table: String,
        columns: Vec<String>,
    },
    /// Last, so that a file that was cut short is told from a whole one.
    End {
        rows: u64,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Cell {
    Null,
    Integer(i64),
    Text(String),
    /// As text, which every reader gives back to the last bit.
    Float {
        float: String,
    },
    Bytes {
        base64: String,
    },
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
            sqlx::query_scalar(list).fetch_all(&store.readers).await.unwrap();
        rest.retain(|name| !TABLES.contains(&name.as_str()));
        assert_eq!(rest, ["_sqlx_migrations", "leases", "nodes", "sqlite_sequence"]);
    }
}
