//! Deleting expired data.

use sqlx::AssertSqlSafe;

use crate::{DAY, Result, Store, now, presence::ONLINE_TIME, trials::TICKET_LIFETIME};

/// The rows that one transaction handles. It is small, so that finished rounds never wait long for
/// the writer.
const BATCH: i64 = 500;

impl Store {
    /// Deletes expired sessions, remembered browsers, tickets, admin links and notes of who was online.
    pub async fn remove_expired(&self) -> Result<()> {
        for (table, key, date, before) in [
            ("sessions", "token_hash", "expires_at", now()),
            ("devices", "token_hash", "expires_at", now()),
            ("tickets", "id", "issued_at", now() - TICKET_LIFETIME),
            ("admin_links", "token_hash", "expires_at", now()),
            ("presence", "user_id", "seen_at", now() - ONLINE_TIME),
        ] {
            let sql = format!(
                "DELETE FROM {table} WHERE {key} IN (SELECT {key} FROM {table} WHERE {date} < $1 LIMIT $2)"
            );
            let remove = || sqlx::query(AssertSqlSafe(sql.as_str())).bind(before).bind(BATCH);
            while remove().execute(&mut self.writer().await?).await?.rows_affected() > 0 {}
        }
        Ok(())
    }

    /// Deletes the records older than `days` that a guest played or uploaded, and no registered
    /// player did. Returns how many were deleted.
    pub async fn remove_guest_records(&self, days: u32) -> Result<u64> {
        let before = now() - i64::from(days) * DAY;
        let (mut after, mut removed) = (0_i64, 0);
        loop {
            let batch = sqlx::query_scalar(
                "SELECT seq FROM records WHERE seq > $1 AND stored_at < $2 ORDER BY seq LIMIT $3",
            );
            let batch: Vec<i64> = batch
                .bind(after)
                .bind(before)
                .bind(BATCH)
                .fetch_all(&mut self.reader().await?)
                .await?;
            let Some(&last) = batch.last() else { return Ok(removed) };
            // With no user at all, as in an import, the maximum is null.
            let remove = sqlx::query(
                "DELETE FROM records WHERE seq > $1 AND seq <= $2 AND stored_at < $3 AND 0 = (
                     SELECT MAX(CASE WHEN users.name_key IS NULL THEN 0 ELSE 1 END)
                     FROM seats JOIN users ON users.id IN (seats.user_id, records.owner_id)
                     WHERE seats.seq = records.seq)",
            );
            let remove = remove.bind(after).bind(last).bind(before);
            removed += remove.execute(&mut self.writer().await?).await?.rows_affected();
            after = last;
        }
    }
}
