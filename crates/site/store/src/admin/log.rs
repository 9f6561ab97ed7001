//! Reading the log of admins' actions.

use asobiba_api::{AdminAction, LogEntry, LogPage, User};
use sqlx::{Row, any::AnyRow};

use crate::{
    Result, Store,
    accounts::user_in,
    entries::{flag, variant},
};

/// What an action means for open rooms.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The user as they are now, with the name that an admin gave them.
    Renamed(User),
    Banned(i64),
    RoomClosed(String),
}

impl Store {
    /// Returns up to `limit` entries with ids below `before`.
    pub async fn admin_log(&self, before: Option<i64>, limit: u32) -> Result<LogPage> {
        let find = sqlx::query(
            "SELECT seq, at, is_from_shell, name, action, user_id, user_name, detail
             FROM admin_log LEFT JOIN users ON id = admin_id
             WHERE seq < $1 ORDER BY seq DESC LIMIT $2",
        );
        let find = find.bind(before.unwrap_or(i64::MAX)).bind(i64::from(limit) + 1);
        let rows = find.fetch_all(&mut self.reader().await?).await?;
        let entries: Vec<_> = rows.iter().take(limit as usize).map(entry).collect::<Result<_>>()?;
        let next = entries.last().filter(|_| rows.len() > entries.len()).map(|last| last.id);
        Ok(LogPage { entries, next })
    }

    /// Returns the id of the log's latest entry, or 0.
    pub async fn log_position(&self) -> Result<i64> {
        let find = sqlx::query_scalar("SELECT COALESCE(MAX(seq), 0) FROM admin_log");
        Ok(find.fetch_one(&mut self.reader().await?).await?)
    }

    /// Returns what the entries after one position, and up to another, mean for open rooms. A ban
    /// that has been lifted meanwhile is left out.
    pub async fn changes_between(&self, after: i64, last: i64) -> Result<Vec<Change>> {
        let find = sqlx::query(
            "SELECT action, detail, id, name, name_key, is_bot, avatar, is_banned
             FROM admin_log LEFT JOIN users ON id = user_id
             WHERE seq > $1 AND seq <= $2 ORDER BY seq",
        );
        let rows = find.bind(after).bind(last).fetch_all(&mut self.reader().await?).await?;
        rows.iter().filter_map(|row| change(row).transpose()).collect()
    }
}

fn entry(row: &AnyRow) -> Result<LogEntry> {
    let admin: Option<String> = row.try_get("name")?;
    Ok(LogEntry {
        id: row.try_get("seq")?,
        at: row.try_get("at")?,
        admin: (row.try_get::<i64, _>("is_from_shell")? == 0).then(|| admin.unwrap_or_default()),
        action: variant(row, "action")?,
        user: row.try_get("user_id")?,
        user_name: row.try_get("user_name")?,
        detail: row.try_get("detail")?,
    })
}

fn change(row: &AnyRow) -> Result<Option<Change>> {
    // A newer node may log an action that this one does not know.
    Ok(match (variant(row, "action").ok(), row.try_get("id")?) {
        (Some(AdminAction::CloseRoom), _) => Some(Change::RoomClosed(row.try_get("detail")?)),
        (Some(AdminAction::Ban), Some(id)) => flag(row, "is_banned")?.then_some(Change::Banned(id)),
        // A new password may have given a guest another name.
        (Some(AdminAction::Rename | AdminAction::ResetPassword), Some(id)) => {
            Some(Change::Renamed(user_in(row, id)?))
        }
        _ => None,
    })
}
