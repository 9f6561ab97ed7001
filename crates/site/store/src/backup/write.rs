//! Taking a backup.

use std::io::{self, Write};

use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::{AssertSqlSafe, Column, Row as _, any::AnyRow};

use super::{Cell, Contents, End, FORMAT, Head, Row, TABLES, Table, VERSION};
use crate::{Result, Store, connection::BULK_DEADLINE};

impl Store {
    /// Writes one moment's state, and holds up no one who goes on playing.
    pub async fn back_up(&self, out: &mut impl Write) -> Result<Contents> {
        let begin = match self.is_shared() {
            true => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            false => "BEGIN",
        };
        let mut tx = self.reader().await?.begin(begin).await?;
        tx.allow(BULK_DEADLINE).await?;
        put(out, &Head { format: FORMAT.into(), version: VERSION, schema: self.schema })?;
        let mut contents = Contents::default();
        for (table, _) in TABLES.into_iter().filter(|&(_, since)| since <= self.schema) {
            let all = AssertSqlSafe(format!("SELECT * FROM {table} ORDER BY 1, 2"));
            let (mut rows, before) = (sqlx::query(all).fetch(&mut tx), contents);
            while let Some(row) = rows.try_next().await? {
                if contents == before {
                    let columns = row.columns().iter().map(|one| one.name().into()).collect();
                    put(out, &Table { table: table.into(), columns })?;
                }
                let cells = (0..row.len()).map(|column| cell(&row, column));
                put(out, &Row(cells.collect::<sqlx::Result<_>>()?))?;
                contents.count(table);
            }
        }
        put(out, &End { rows: contents.rows })?;
        Ok(contents)
    }
}

fn put(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    let mut bytes = serde_json::to_vec(line)?;
    bytes.push(b'\n');
    out.write_all(&bytes)
}

fn cell(row: &AnyRow, column: usize) -> sqlx::Result<Cell> {
    use sqlx::{ValueRef, any::AnyTypeInfoKind as Kind};
    let value = row.try_get_raw(column)?;
    Ok(match value.type_info().kind() {
        Kind::Null => Cell::Null,
        Kind::Text => Cell::Text(row.try_get(column)?),
        Kind::Double => Cell::Float(row.try_get(column)?),
        Kind::Blob => Cell::Bytes(row.try_get(column)?),
        _ => Cell::Integer(row.try_get(column)?),
    })
}
