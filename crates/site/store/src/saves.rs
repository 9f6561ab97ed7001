//! The saves that follow an account. The store knows nothing of their contents: it keeps, for each
//! key, the value with the highest priority, so writes can come in any order and any number of times.

use asobiba_api::{Json, SaveEntry, SavePage};
use serde_json::value::RawValue;

use crate::{Error, Result, Store, now};

/// The most that an account's keys and values may take together.
pub const MAX_SAVES_BYTES: usize = 2 << 20;
const MAX_VALUE_BYTES: usize = 256 << 10;
const PAGE_LENGTH: usize = 1000;
/// A page ends with the entry that takes it past this size.
const PAGE_BYTES: i64 = 128 << 10;

impl Store {
    /// Stores the entries that outrank the stored ones. Returns the keys of those that do not fit.
    pub async fn put_saves(&self, user: i64, entries: &[SaveEntry]) -> Result<Vec<String>> {
        let (mut tx, _) = self.begin_with_user(user).await?;
        let totals = sqlx::query_as(
            "SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT), COALESCE(MAX(revision), 0)
             FROM saves WHERE user_id = $1",
        );
        let (mut total, last): (i64, i64) = totals.bind(user).fetch_one(&mut tx).await?;
        // Revisions follow the clock, so that a cursor stays valid after an older backup is restored.
        let mut revision = last.max(now());
        let mut refused = Vec::new();
        for SaveEntry { key, value, priority } in entries {
            let find =
                sqlx::query_as("SELECT priority, size FROM saves WHERE user_id = $1 AND name = $2");
            let stored = find.bind(user).bind(key).fetch_optional(&mut tx).await?;
            let (old_priority, old_size): (i64, i64) = stored.unwrap_or((-1, 0));
            if *priority <= old_priority {
                continue;
            }
            let value = value.0.get();
            let size = (key.len() + value.len()) as i64;
            if value.len() > MAX_VALUE_BYTES || total - old_size + size > MAX_SAVES_BYTES as i64 {
                refused.push(key.clone());
                continue;
            }
            total += size - old_size;
            revision += 1;
            sqlx::query(
                "INSERT INTO saves (user_id, name, value, priority, revision, size)
                 VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (user_id, name) DO UPDATE
                 SET value = $3, priority = $4, revision = $5, size = $6",
            )
            .bind(user)
            .bind(key)
            .bind(value)
            .bind(priority)
            .bind(revision)
            .bind(size)
            .execute(&mut tx)
            .await?;
        }
        tx.commit().await.and(Ok(refused))
    }

    /// Returns the first entries that were stored after that cursor.
    pub async fn saves(&self, user: i64, after: i64) -> Result<SavePage> {
        let find = sqlx::query_as(
            "SELECT revision, size FROM saves WHERE user_id = $1 AND revision > $2
             ORDER BY revision LIMIT $3",
        );
        let find = find.bind(user).bind(after).bind(PAGE_LENGTH as i64 + 1);
        let sizes: Vec<(i64, i64)> = find.fetch_all(&mut self.reader().await?).await?;
        let (mut cursor, mut bytes) = (after, 0);
        for &(revision, size) in sizes.iter().take(PAGE_LENGTH) {
            (cursor, bytes) = (revision, bytes + size);
            if bytes > PAGE_BYTES {
                break;
            }
        }
        let has_more = sizes.last().is_some_and(|&(last, _)| last > cursor);
        Ok(SavePage { entries: self.saves_between(user, after, cursor).await?, cursor, has_more })
    }

    pub async fn all_saves(&self, user: i64) -> Result<Vec<SaveEntry>> {
        self.saves_between(user, 0, i64::MAX).await
    }

    async fn saves_between(&self, user: i64, after: i64, last: i64) -> Result<Vec<SaveEntry>> {
        let find = sqlx::query_as(
            "SELECT name, value, priority FROM saves
             WHERE user_id = $1 AND revision > $2 AND revision <= $3 ORDER BY revision",
        );
        let find = find.bind(user).bind(after).bind(last);
        let rows = find.fetch_all(&mut self.reader().await?).await?;
        let entry =
            |(key, value, priority)| Ok(SaveEntry { key, value: raw_json(value)?, priority });
        rows.into_iter().map(entry).collect()
    }
}

pub(crate) fn raw_json(stored: String) -> Result<Json> {
    RawValue::from_string(stored).map(Json).map_err(|error| Error::Damaged(error.to_string()))
}
