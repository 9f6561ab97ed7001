//! Taking a backup.

use std::io::{self, BufWriter, Write};

use flate2::{Compression, write::GzEncoder};
use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::{AssertSqlSafe, Column, Row as _, any::AnyRow};

use super::{
    BackupFooter, BackupHeader, BackupRow, BackupTable, Cell, Contents, FORMAT, TABLES, VERSION,
};
use crate::{Result, Store, connection::BULK_DEADLINE};

impl Store {
    /// Writes [`Store::back_up`]'s snapshot with gzip. This keeps its thread busy.
    pub async fn back_up_compressed(&self, out: impl Write) -> Result<Contents> {
        let mut out = BufWriter::new(GzEncoder::new(out, Compression::default()));
        let contents = self.back_up(&mut out).await?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?.flush()?;
        Ok(contents)
    }

    /// Writes a consistent snapshot without blocking the site's writes.
    pub async fn back_up(&self, out: &mut impl Write) -> Result<Contents> {
        let mut tx = self.begin_snapshot().await?;
        tx.set_deadline(BULK_DEADLINE).await?;
        write_line(
            out,
            &BackupHeader { format: FORMAT.into(), version: VERSION, schema: self.schema },
        )?;
        let mut contents = Contents::default();
        for (table, _) in TABLES.into_iter().filter(|&(_, since)| since <= self.schema) {
            let all = AssertSqlSafe(format!("SELECT * FROM {table} ORDER BY 1, 2"));
            let (mut rows, before) = (sqlx::query(all).fetch(&mut tx), contents);
            while let Some(row) = rows.try_next().await? {
                if contents == before {
                    let columns = row.columns().iter().map(|one| one.name().into()).collect();
                    write_line(out, &BackupTable { table: table.into(), columns })?;
                }
                let cells = (0..row.len()).map(|column| cell(&row, column));
                write_line(out, &BackupRow(cells.collect::<sqlx::Result<_>>()?))?;
                contents.count(table);
            }
        }
        write_line(out, &BackupFooter { rows: contents.rows })?;
        Ok(contents)
    }
}

fn write_line(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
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
