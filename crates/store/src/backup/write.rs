//! Taking a backup.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::{AssertSqlSafe, Column, Row, any::AnyRow};

use super::{Cell, Contents, FORMAT, Head, Line, TABLES, VERSION};
use crate::{Result, Store, database::SCHEMA};

impl Store {
    /// Writes one moment's state, and holds up no one who goes on playing.
    pub async fn back_up(&self, out: &mut impl Write) -> Result<Contents> {
        let begin = match self.is_shared() {
            true => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            false => "BEGIN",
        };
        let mut tx = self.readers.begin_with(begin).await?;
        put(out, &Head { format: FORMAT.into(), version: VERSION, schema: SCHEMA })?;
        let mut contents = Contents::default();
        for table in TABLES {
            let all = AssertSqlSafe(format!("SELECT * FROM {table} ORDER BY 1, 2"));
            let (mut rows, before) = (sqlx::query(all).fetch(&mut *tx), contents);
            while let Some(row) = rows.try_next().await? {
                if contents == before {
                    let columns = row.columns().iter().map(|one| one.name().into()).collect();
                    put(out, &Line::Table { table: table.into(), columns })?;
                }
                let cells = (0..row.len()).map(|column| cell(&row, column));
                put(out, &Line::Row(cells.collect::<sqlx::Result<_>>()?))?;
                contents.count(table);
            }
        }
        put(out, &Line::End { rows: contents.rows })?;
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
        Kind::Double => Cell::Float { float: row.try_get::<f64, _>(column)?.to_string() },
        Kind::Blob => {
            Cell::Bytes { base64: BASE64_STANDARD.encode(row.try_get::<Vec<u8>, _>(column)?) }
        }
        _ => Cell::Integer(row.try_get(column)?),
    })
}
