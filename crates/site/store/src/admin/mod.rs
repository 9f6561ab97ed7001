//! What admins do, from the page or from the command line.
//!
//! Each action is one transaction that also writes its row in the log. Every node follows that log,
//! which is how an action reaches open rooms.

mod content;
mod first_admin;
mod log;
mod moderation;
mod settings;
mod users;

use asobiba_api::AdminAction;
use serde_json::json;

pub use self::log::Change;
use crate::{
    Error, Result, Store,
    connection::{ACCOUNT_DEADLINE, Connection},
    locks::{LockedUser, lock_seated},
    now,
};

/// Who takes an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Admin(i64),
    CommandLine,
}

/// The transaction of an action. It excludes all others, so the log's rows commit in order.
struct Action {
    tx: Connection,
    admin: Option<i64>,
    /// The user whom it concerns, as they were before it.
    user: Option<LockedUser>,
}

impl Store {
    /// Fails unless the actor is still an admin. A `user` who does not exist is left out.
    async fn begin_action(&self, by: Actor, user: Option<i64>) -> Result<Action> {
        let admin = match by {
            Actor::Admin(id) => Some(id),
            Actor::CommandLine => None,
        };
        let mut tx = self.begin_exclusive().await?;
        tx.set_deadline(ACCOUNT_DEADLINE).await?;
        let mut locked = lock_seated(&mut tx, &[admin, user]).await?;
        if admin.is_some() && !locked[0].as_ref().is_some_and(LockedUser::is_active_admin) {
            return Err(Error::NotAdmin);
        }
        Ok(Action { tx, admin, user: locked[1].take() })
    }

    async fn begin_action_on(&self, by: Actor, user: i64) -> Result<(Action, LockedUser)> {
        let action = self.begin_action(by, Some(user)).await?;
        let user = action.user.clone().ok_or(Error::NotFound("user"))?;
        Ok((action, user))
    }
}

impl Action {
    async fn log(&mut self, action: AdminAction, detail: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO admin_log (at, is_from_shell, admin_id, action, user_id, user_name, detail)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(now())
        .bind(i64::from(self.admin.is_none()))
        .bind(self.admin)
        .bind(json!(action).as_str())
        .bind(self.user.as_ref().map(|user| user.id))
        .bind(self.user.as_ref().map_or("", |user| &user.name))
        .bind(detail)
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    async fn commit(mut self, action: AdminAction, detail: &str) -> Result<()> {
        self.log(action, detail).await?;
        self.tx.commit().await
    }
}

/// Fails if the site would have no admin without this user. The admin who remains is locked, so two
/// cannot both leave at once.
pub(crate) async fn require_other_admin(tx: &mut Connection, user: &LockedUser) -> Result<()> {
    if !user.is_active_admin() {
        return Ok(());
    }
    let lock = tx.for_update();
    let sql = format!(
        "SELECT id FROM users WHERE is_admin = 1 AND is_banned = 0 AND id <> $1 LIMIT 1 {lock}"
    );
    let other = sqlx::query(sqlx::AssertSqlSafe(sql)).bind(user.id).fetch_optional(tx).await?;
    other.map(drop).ok_or(Error::LastAdmin)
}
