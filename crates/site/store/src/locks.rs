//! A transaction first locks the users that it concerns. What it then reads about them stays true
//! until it ends, on PostgreSQL as on SQLite.

use sqlx::{AssertSqlSafe, Executor};

use crate::{Error, Result, Store, connection::Connection};

#[derive(Clone)]
pub(crate) struct LockedUser {
    pub(crate) id: i64,
    pub(crate) name: String,
    /// It is `None` for a guest.
    pub(crate) password_hash: Option<String>,
    pub(crate) is_banned: bool,
    pub(crate) is_bot: bool,
    is_admin: bool,
    is_name_fixed: bool,
}

impl LockedUser {
    pub(crate) fn is_guest(&self) -> bool {
        self.password_hash.is_none()
    }

    pub(crate) fn is_active_admin(&self) -> bool {
        self.is_admin && !self.is_banned
    }

    /// Returns whether they are a guest who may go by any name.
    pub(crate) fn chooses_name(&self) -> bool {
        self.is_guest() && !self.is_name_fixed
    }
}

impl Store {
    /// Begins a transaction that excludes all others of its kind. It is for rules that no index can
    /// keep, such as that two names must not look alike.
    pub(crate) async fn begin_exclusive(&self) -> Result<Connection> {
        let mut tx = self.begin().await?;
        tx.execute("UPDATE site SET id = id").await?;
        Ok(tx)
    }

    pub(crate) async fn begin_with_user(&self, user: i64) -> Result<(Connection, LockedUser)> {
        let mut tx = self.begin().await?;
        let user = lock_user(&mut tx, user).await?.ok_or(Error::LoggedOut)?;
        Ok((tx, user))
    }
}

/// Returns `None` if the user has been deleted.
pub(crate) async fn lock_user(tx: &mut Connection, id: i64) -> Result<Option<LockedUser>> {
    let lock = tx.for_update();
    let sql = format!(
        "SELECT name, password_hash, is_banned, is_admin, is_name_fixed, is_bot FROM users WHERE id = $1 {lock}"
    );
    let row: Option<(_, _, i64, i64, i64, i64)> =
        sqlx::query_as(AssertSqlSafe(sql)).bind(id).fetch_optional(tx).await?;
    Ok(row.map(|(name, password_hash, ban, admin, fixed, bot)| LockedUser {
        id,
        name,
        password_hash,
        is_banned: ban != 0,
        is_bot: bot != 0,
        is_admin: admin != 0,
        is_name_fixed: fixed != 0,
    }))
}

/// Locks the user in each seat. The locks are taken in order of id, so that two transactions never
/// deadlock.
pub(crate) async fn lock_seated(
    tx: &mut Connection,
    seats: &[Option<i64>],
) -> Result<Vec<Option<LockedUser>>> {
    let mut order =
        Vec::from_iter(seats.iter().zip(0..).filter_map(|(id, seat)| id.zip(Some(seat))));
    order.sort_unstable();
    let mut users = Vec::from_iter(seats.iter().map(|_| None));
    for (id, seat) in order {
        users[seat] = lock_user(tx, id).await?;
    }
    Ok(users)
}
