//! Restoring a backup.

use std::io::BufRead;

use sqlx::{AssertSqlSafe, Executor, error::ErrorKind};

use super::{
    BackupFooter, BackupHeader, BackupRow, BackupTable, Cell, Contents, FORMAT, TABLES, VERSION,
};
use crate::{
    Error, Result, Store,
    connection::{BULK_DEADLINE, Connection},
    migrations::{SCHEMA, STEPS},
    renaming,
};

/// The largest record that can be stored is smaller than this in base64.
const MAX_LINE_BYTES: usize = 24 << 20;
const MAX_HEADER_BYTES: usize = 1 << 10;
const ROWS_PER_STATEMENT: usize = 500;
const BYTES_PER_STATEMENT: usize = 4 << 20;
/// The columns whose next values PostgreSQL does not work out from the rows.
const SERIALS: [(&str, &str); 6] = [
    ("users", "id"),
    ("records", "seq"),
    ("matches", "seq"),
    ("admin_log", "seq"),
    ("blocks", "seq"),
    ("events", "id"),
];

impl Store {
    /// Restores a backup completely or not at all. The database must have no users and no records.
    pub async fn restore(&self, mut input: impl BufRead) -> Result<Contents> {
        let schema = read_header(&mut input)?;
        let mut tx = self.begin().await?;
        tx.set_deadline(BULK_DEADLINE).await?;
        if self.is_shared() {
            tx.execute("LOCK TABLE users, records").await?;
        }
        let any_row = sqlx::query("SELECT 1 FROM users UNION ALL SELECT 1 FROM records LIMIT 1");
        if any_row.fetch_optional(&mut tx).await?.is_some() {
            return Err(Error::NotEmpty);
        }
        // A site without users may still have been set up from the command line.
        tx.execute("DELETE FROM settings; DELETE FROM admin_log").await?;
        let checks = suspend_checks(&mut tx).await?;
        let contents = load(&mut tx, input).await?;
        for statement in checks {
            tx.execute(AssertSqlSafe(statement)).await.map_err(explain)?;
        }
        for step in STEPS[schema..].iter().filter(|step| !step.rows.is_empty()) {
            tx.execute(step.rows).await?;
        }
        renaming::add_missing_skeletons(&mut tx).await?;
        for (table, column) in SERIALS.into_iter().filter(|_| self.is_shared()) {
            let catch_up = format!(
                "SELECT setval(pg_get_serial_sequence('{table}', '{column}'), MAX({column})) FROM {table}"
            );
            tx.execute(AssertSqlSafe(catch_up)).await?;
        }
        tx.commit().await.and(Ok(contents))
    }
}

/// Drops the indexes, and on PostgreSQL the foreign keys, which are far quicker to make once than to
/// keep up row by row. Returns the statements that put them back.
async fn suspend_checks(tx: &mut Connection) -> Result<Vec<String>> {
    let tables = TABLES.map(|(table, _)| format!("'{table}'")).join(",");
    let list = match tx.is_sqlite {
        true => format!(
            "SELECT 'DROP INDEX \"' || name || '\"', sql FROM sqlite_master
             WHERE type = 'index' AND sql IS NOT NULL AND tbl_name IN ({tables})"
        ),
        false => format!(
            "SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
             FROM pg_index WHERE NOT indisunique AND indrelid::regclass::text IN ({tables})
             UNION ALL
             SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
                 format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                     pg_get_constraintdef(oid))
             FROM pg_constraint WHERE contype = 'f' AND conrelid::regclass::text IN ({tables})"
        ),
    };
    let checks: Vec<(String, String)> =
        sqlx::query_as(AssertSqlSafe(list)).fetch_all(&mut *tx).await?;
    let (drops, creations): (Vec<_>, _) = checks.into_iter().unzip();
    tx.execute(AssertSqlSafe(drops.join(";"))).await?;
    Ok(creations)
}

/// Loads the lines after the header.
async fn load(tx: &mut Connection, mut input: impl BufRead) -> Result<Contents> {
    let (mut batch, mut contents, mut expected_rows) =
        (Batch::default(), Contents::default(), None);
    for number in 2_u64.. {
        let fault = |cause: &str| Error::BadBackup(format!("line {number}: {cause}"));
        let Some(line) = read_line(&mut input, MAX_LINE_BYTES).map_err(|e| fault(&e))? else {
            break;
        };
        if let Ok(BackupRow(cells)) = serde_json::from_str(&line) {
            if cells.len() != batch.columns.len() || cells.is_empty() {
                return Err(fault("the row does not fit its table"));
            }
            contents.count(&batch.table);
            batch.rows.push(cells);
            batch.bytes += line.len();
        } else if let Ok(BackupTable { table, columns }) = serde_json::from_str(&line) {
            batch.insert(tx).await?;
            batch = Batch::of(table, columns).ok_or_else(|| fault("no such table"))?;
            if batch.table == "site" {
                tx.execute("DELETE FROM site").await?;
            }
        } else if let Ok(BackupFooter { rows }) = serde_json::from_str(&line) {
            expected_rows = Some(rows);
        } else if !line.trim().is_empty() {
            return Err(fault("it is damaged or cut short"));
        }
        if batch.rows.len() == ROWS_PER_STATEMENT || batch.bytes > BYTES_PER_STATEMENT {
            batch.insert(tx).await?;
        }
    }
    if expected_rows != Some(contents.rows) {
        return Err(Error::BadBackup(
            "it is damaged: lines are missing, or it is cut short".into(),
        ));
    }
    batch.insert(tx).await.and(Ok(contents))
}

/// Returns `None` at the end of the input.
fn read_line(input: impl BufRead, max_bytes: usize) -> std::result::Result<Option<String>, String> {
    let mut line = String::new();
    match input.take(max_bytes as u64).read_line(&mut line).map_err(|error| error.to_string())? {
        0 => Ok(None),
        length if length == max_bytes => Err(format!("it is longer than {} MiB", max_bytes >> 20)),
        _ => Ok(Some(line)),
    }
}

/// Returns the backup's schema.
fn read_header(input: impl BufRead) -> Result<usize> {
    let line = read_line(input, MAX_HEADER_BYTES).ok().flatten().unwrap_or_default();
    match serde_json::from_str::<BackupHeader>(line.trim_start_matches('\u{feff}')) {
        Ok(head) if head.format == FORMAT && head.version <= VERSION && head.schema <= SCHEMA => {
            Ok(head.schema)
        }
        Ok(head) if head.format == FORMAT => {
            Err(Error::BadBackup("it was written by a newer Asobiba".into()))
        }
        _ => Err(Error::BadBackup("it is not a backup of Asobiba's".into())),
    }
}

fn explain(error: sqlx::Error) -> Error {
    match error.as_database_error() {
        Some(cause) if cause.kind() != ErrorKind::Other => {
            Error::BadBackup(format!("it is damaged: its rows break a rule: {}", cause.message()))
        }
        _ => error.into(),
    }
}

#[derive(Default)]
struct Batch {
    table: String,
    columns: Vec<String>,
    rows: Vec<Vec<Cell>>,
    bytes: usize,
}

impl Batch {
    /// The names go into SQL unescaped, so only plain ones are accepted.
    fn of(table: String, columns: Vec<String>) -> Option<Self> {
        let is_plain = |name: &String| name.bytes().all(|b| b.is_ascii_lowercase() || b == b'_');
        let is_known =
            TABLES.iter().any(|(known, _)| *known == table) && columns.iter().all(is_plain);
        is_known.then_some(Self { table, columns, ..Self::default() })
    }

    async fn insert(&mut self, tx: &mut Connection) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        // SQLite finds numbered parameters by searching, and PostgreSQL wants a bound null's type.
        let (mut count, is_sqlite) = (0, tx.is_sqlite);
        let mut place = |cell: &Cell| match cell {
            _ if is_sqlite => "?".into(),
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
        let mut insert = sqlx::query(AssertSqlSafe(sql)).persistent(is_sqlite);
        for cell in self.rows.drain(..).flatten() {
            insert = match cell {
                Cell::Null if is_sqlite => insert.bind(None::<i64>),
                Cell::Null => insert,
                Cell::Integer(integer) => insert.bind(integer),
                Cell::Text(text) => insert.bind(text),
                Cell::Float(float) => insert.bind(float),
                Cell::Bytes(bytes) => insert.bind(bytes),
            };
        }
        self.bytes = 0;
        insert.execute(tx).await.map(drop).map_err(explain)
    }
}
