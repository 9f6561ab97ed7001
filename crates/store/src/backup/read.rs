//! Restoring a backup.

use std::io::BufRead;

use base64::{Engine, prelude::BASE64_STANDARD};
use sqlx::{AnyConnection, AssertSqlSafe, error::ErrorKind};

use super::{Cell, Contents, FORMAT, Head, Line, TABLES, VERSION};
use crate::{Error, Result, Store, database::SCHEMA};

const ROWS_A_STATEMENT: usize = 200;
/// The columns whose next values PostgreSQL does not work out from the rows.
const SERIALS: [(&str, &str); 2] = [("users", "id"), ("records", "seq")];

impl Store {
    /// Loads all of it or nothing, and only into a database without users and records.
    pub async fn restore(&self, input: impl BufRead) -> Result<Contents> {
        let mut lines = (1..).zip(input.lines());
        check_head(&lines.next().and_then(|(_, line)| line.ok()).unwrap_or_default())?;
        let mut tx = self.begin().await?;
        let any_row = sqlx::query("SELECT 1 FROM users UNION ALL SELECT 1 FROM records LIMIT 1");
        if any_row.fetch_optional(&mut *tx).await?.is_some() {
            return Err(Error::NotEmpty);
        }
        let (mut batch, mut contents, mut promised) = (Batch::default(), Contents::default(), None);
        for (number, line) in lines {
            let fault = |cause: &dyn ToString| {
                Error::BadBackup(format!("line {number}: {}", cause.to_string()))
            };
            let line = line.map_err(|error| fault(&error))?;
            if line.trim().is_empty() {
                continue;
            }
            match serde_json::from_str(&line).map_err(|_| fault(&"it is damaged or cut short"))? {
                Line::Table { table, columns } => {
                    batch.insert(&mut tx).await?;
                    batch = Batch::of(table, columns).ok_or_else(|| fault(&"no such table"))?;
                }
                Line::Row(cells) if cells.len() == batch.columns.len() && !cells.is_empty() => {
                    contents.count(&batch.table);
                    batch.rows.push(cells);
                }
                Line::Row(_) => return Err(fault(&"the row does not fit its table")),
                Line::End { rows } => promised = Some(rows),
            }
            if batch.rows.len() == ROWS_A_STATEMENT {
                batch.insert(&mut tx).await?;
            }
        }
        if promised != Some(contents.rows) {
            return Err(Error::BadBackup("it is cut short, or lines are missing".into()));
        }
        batch.insert(&mut tx).await?;
        for (table, column) in SERIALS.into_iter().filter(|_| self.is_shared()) {
            let catch_up = format!(
                "SELECT setval(pg_get_serial_sequence('{table}', '{column}'), MAX({column})) FROM {table}"
            );
            sqlx::query(AssertSqlSafe(catch_up)).execute(&mut *tx).await?;
        }
        tx.commit().await?;
        Ok(contents)
    }
}

fn check_head(line: &str) -> Result<()> {
    match serde_json::from_str::<Head>(line.trim_start_matches('\u{feff}')) {
        Ok(head) if head.format == FORMAT && head.version <= VERSION && head.schema <= SCHEMA => {
            Ok(())
        }
        Ok(head) if head.format == FORMAT => {
            Err(Error::BadBackup("it was written by a newer Asobiba".into()))
        }
        _ => Err(Error::BadBackup("it is not a backup of Asobiba's".into())),
    }
}

#[derive(Default)]
struct Batch {
    table: String,
    columns: Vec<String>,
    rows: Vec<Vec<Cell>>,
}

impl Batch {
    /// The names go into SQL as they are, so only plain ones are taken.
    fn of(table: String, columns: Vec<String>) -> Option<Self> {
        let is_plain = |name: &String| name.bytes().all(|b| b.is_ascii_lowercase() || b == b'_');
        let is_known = TABLES.contains(&table.as_str()) && columns.iter().all(is_plain);
        is_known.then_some(Self { table, columns, rows: Vec::new() })
    }

    async fn insert(&mut self, db: &mut AnyConnection) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        // A bound null would need its column's type.
        let mut count = 0;
        let mut place = |cell: &Cell| match cell {
            Cell::Null => "NULL".into(),
            _ => {
                count += 1;
                format!("${count}")
            }
        };
        let tuples =
            self.rows.iter().map(|row| Vec::from_iter(row.iter().map(&mut place)).join(","));
        let (table, tuples) = (&self.table, Vec::from_iter(tuples).join("),("));
        let sql = format!("INSERT INTO {table} ({}) VALUES ({tuples})", self.columns.join(","));
        let mut insert = sqlx::query(AssertSqlSafe(sql)).persistent(false);
        let damaged = || Error::BadBackup(format!("a value in {table} is damaged"));
        for cell in self.rows.drain(..).flatten() {
            insert = match cell {
                Cell::Null => insert,
                Cell::Integer(integer) => insert.bind(integer),
                Cell::Text(text) => insert.bind(text),
                Cell::Float { float } => insert.bind(float.parse::<f64>().map_err(|_| damaged())?),
                Cell::Bytes { base64 } => {
                    insert.bind(BASE64_STANDARD.decode(base64).map_err(|_| damaged())?)
                }
            };
        }
        match insert.execute(db).await {
            Err(sqlx::Error::Database(error)) if error.kind() != ErrorKind::Other => {
                Err(Error::BadBackup(format!(
                    "it is damaged: the rows of {table} break a rule: {error}"
                )))
            }
            result => Ok(result.map(drop)?),
        }
    }
}
