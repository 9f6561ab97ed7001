//! Whom a player does not want to be paired with.

use std::collections::HashSet;

use asobiba_api::{Block, Blocks};
use sqlx::AssertSqlSafe;

use crate::{Encounter, Error, Result, Store, connection::Connection, now};

/// The limit keeps anyone from choosing their rated opponents by blocking all the others.
pub const MAX_BLOCKS: i64 = 50;

impl Store {
    /// Blocking someone again changes nothing.
    pub async fn block(&self, user: i64, other: &Encounter) -> Result<()> {
        let mut tx = self.begin_with_both(user, other.user).await?;
        let add = sqlx::query(
            "INSERT INTO blocks (user_id, blocked_id, name, at) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        );
        let add = add.bind(user).bind(other.user).bind(&other.name).bind(now());
        let is_new = add.execute(&mut tx).await?.rows_affected() > 0;
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM blocks WHERE user_id = $1");
        let count: i64 = count.bind(user).fetch_one(&mut tx).await?;
        if is_new && count > MAX_BLOCKS { Err(Error::TooManyBlocks) } else { tx.commit().await }
    }

    pub async fn unblock(&self, user: i64, block: i64) -> Result<()> {
        let remove = sqlx::query("DELETE FROM blocks WHERE seq = $1 AND user_id = $2");
        let removed = remove.bind(block).bind(user).execute(&mut self.writer().await?).await?;
        if removed.rows_affected() == 0 { Err(Error::NotFound("block")) } else { Ok(()) }
    }

    pub async fn blocks(&self, user: i64) -> Result<Blocks> {
        let find =
            sqlx::query_as("SELECT seq, name, at FROM blocks WHERE user_id = $1 ORDER BY seq DESC");
        let rows = find.bind(user).fetch_all(&mut self.reader().await?).await?;
        let blocks = rows.into_iter().map(|(id, name, at)| Block { id, name, at }).collect();
        Ok(Blocks { blocks, limit: MAX_BLOCKS })
    }

    /// Returns those whom the user has blocked, and those who have blocked the user.
    pub async fn kept_apart_from(&self, user: i64) -> Result<HashSet<i64>> {
        let find = sqlx::query_scalar(
            "SELECT blocked_id FROM blocks WHERE user_id = $1
             UNION SELECT user_id FROM blocks WHERE blocked_id = $1",
        );
        Ok(HashSet::from_iter(find.bind(user).fetch_all(&mut self.reader().await?).await?))
    }

    /// Returns each block between two of these users, as the blocker and the blocked.
    pub async fn blocks_among(&self, users: &[i64]) -> Result<Vec<(i64, i64)>> {
        let ids: String = users.iter().map(|id| format!(", {id}")).collect();
        let sql = format!(
            "SELECT user_id, blocked_id FROM blocks
             WHERE user_id IN (0{ids}) AND blocked_id IN (0{ids}) ORDER BY seq"
        );
        let find = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
        Ok(find.fetch_all(&mut self.reader().await?).await?)
    }
}

/// Moves the blocks by a guest, and those against them, to the account that takes the guest over.
pub(crate) async fn take_over(tx: &mut Connection, player: i64, guest: i64) -> Result<()> {
    for (own, other) in [("user_id", "blocked_id"), ("blocked_id", "user_id")] {
        let sql = format!(
            "UPDATE blocks SET {own} = $1 WHERE {own} = $2 AND {other} <> $1
             AND {other} NOT IN (SELECT {other} FROM blocks WHERE {own} = $1)"
        );
        sqlx::query(AssertSqlSafe(sql)).bind(player).bind(guest).execute(&mut *tx).await?;
    }
    Ok(())
}
