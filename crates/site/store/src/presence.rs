//! Who is online. It is in the database so that every node, and the command line, can tell.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Row};

use crate::{Result, Store, accounts::avatar_in, now};

/// How often a node must note again that someone is still there.
pub const PRESENCE_INTERVAL: Duration = Duration::from_secs(60);
/// How long someone counts as online after they were seen.
pub(crate) const ONLINE_TIME: i64 = 5 * 60_000;
/// How long a note of their room holds, in case its node has died.
pub(crate) const ROOM_TIME: i64 = 90_000;
const MAX_LISTED: i64 = 100;
const BATCH: usize = 500;

impl Store {
    /// Returns the names and toys of the registered people whom `viewer` could challenge now: they have just been
    /// seen, and neither has blocked the other. With `only`, it looks for that one user.
    pub async fn challengeable(&self, viewer: i64, only: Option<i64>) -> Result<Vec<(String, u8)>> {
        let find = sqlx::query(
            "SELECT name, avatar FROM presence JOIN users ON id = user_id
             WHERE seen_at > $1 AND id <> $2 AND $3 IN (0, id)
               AND name_key IS NOT NULL AND is_bot = 0 AND is_banned = 0
               AND id NOT IN (SELECT blocked_id FROM blocks WHERE blocks.user_id = $2
                              UNION SELECT blocks.user_id FROM blocks WHERE blocked_id = $2)
             ORDER BY name_key LIMIT $4",
        );
        let find = find.bind(now() - ROOM_TIME).bind(viewer).bind(only.unwrap_or(0));
        let rows = find.bind(MAX_LISTED).fetch_all(&mut self.reader().await?).await?;
        rows.iter().map(|row| Ok((row.try_get("name")?, avatar_in(row)?))).collect()
    }

    /// Notes that these users were seen just now. With a `room`, it also notes that they sit there.
    pub async fn note_seen(&self, users: &[(i64, Option<String>)]) -> Result<()> {
        // Nodes take the rows' locks in the same order.
        let mut users = Vec::from_iter(users);
        users.sort();
        for batch in users.chunks(BATCH) {
            let row = |(at, (id, _)): (usize, &&(i64, _))| format!("({id}, $1, ${})", at + 2);
            let rows = Vec::from_iter(batch.iter().enumerate().map(row)).join(", ");
            let sql = format!(
                "INSERT INTO presence (user_id, seen_at, room) VALUES {rows}
                 ON CONFLICT (user_id) DO UPDATE SET seen_at = $1, room = COALESCE(excluded.room,
                     CASE WHEN presence.seen_at > $1 - {ROOM_TIME} THEN presence.room END)"
            );
            let note = sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(now());
            let note = batch.iter().fold(note, |note, (_, room)| note.bind(room));
            note.execute(&mut self.writer().await?).await?;
        }
        Ok(())
    }

    /// Notes that these users have left these rooms. Another node may have noted their next one.
    pub async fn note_left(&self, seats: &[(i64, String)]) -> Result<()> {
        for batch in seats.chunks(BATCH) {
            let row = |(at, (id, _)): (usize, &(i64, _))| format!("({id}, ${})", at + 1);
            let rows = Vec::from_iter(batch.iter().enumerate().map(row)).join(", ");
            let sql =
                format!("UPDATE presence SET room = NULL WHERE (user_id, room) IN (VALUES {rows})");
            let note = sqlx::query(AssertSqlSafe(sql)).persistent(false);
            let note = batch.iter().fold(note, |note, (_, room)| note.bind(room));
            note.execute(&mut self.writer().await?).await?;
        }
        Ok(())
    }
}
