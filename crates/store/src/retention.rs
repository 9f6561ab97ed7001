//! Deleting guests' old records, where a host asks for that.

use crate::{DAY, Result, Store, now};

/// Records looked at in one transaction, so that finished rounds never wait long for their turn.
const BATCH: i64 = 500;

impl Store {
    /// Those stored over so many days ago which a guest played or sent, and no registered player did.
    /// Returns how many.
    pub async fn remove_guest_records(&self, days: u32) -> Result<u64> {
        let before = now() - i64::from(days) * DAY;
        let (mut after, mut removed) = (0_i64, 0);
        loop {
            let batch = sqlx::query_scalar(
                "SELECT seq FROM records WHERE seq > $1 AND stored_at < $2 ORDER BY seq LIMIT $3",
            );
            let batch: Vec<i64> =
                batch.bind(after).bind(before).bind(BATCH).fetch_all(&self.readers).await?;
            let Some(&last) = batch.last() else { return Ok(removed) };
            // With no user at all, as in an import, the maximum is null.
            let remove = sqlx::query(
                "DELETE FROM records WHERE seq > $1 AND seq <= $2 AND stored_at < $3 AND 0 = (
                     SELECT MAX(CASE WHEN users.name_key IS NULL THEN 0 ELSE 1 END)
                     FROM seats JOIN users ON users.id IN (seats.user_id, records.owner_id)
                     WHERE seats.seq = records.seq)",
            );
            let remove = remove.bind(after).bind(last).bind(before);
            removed += remove.execute(&self.writers).await?.rows_affected();
            after = last;
        }
    }
}
