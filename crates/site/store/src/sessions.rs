//! Sessions, and the browsers in which an account has been used.

use asobiba_api::User;
use sqlx::Row;

use crate::{
    DAY, Result, Store, VerifiedUser,
    accounts::user_in,
    connection::Connection,
    entries::flag,
    generated_names::is_generated,
    now,
    secrets::{digest, random_seed},
};

pub const SESSION_DAYS: i64 = 365;

/// Whom a session belongs to, whether or not they may use it.
pub struct SessionOwner {
    pub user: User,
    pub is_banned: bool,
    pub is_admin: bool,
    pub is_name_fixed: bool,
}

/// Returns the key under which a session is stored. The key cannot be used to log in.
pub fn session_key(token: &str) -> String {
    digest(token)
}

/// The key differs for each user, so the database does not show which accounts share a browser.
fn device_key(token: &str, user: i64) -> String {
    digest(format!("{user} {token}"))
}

pub(crate) async fn insert(
    tx: &mut Connection,
    token: &str,
    user: i64,
    expires_at: i64,
) -> Result<()> {
    let insert =
        sqlx::query("INSERT INTO sessions (token_hash, user_id, expires_at) VALUES ($1, $2, $3)");
    insert.bind(session_key(token)).bind(user).bind(expires_at).execute(tx).await?;
    Ok(())
}

impl Store {
    /// Starts a session, and returns its token.
    pub async fn start_session(&self, verified: &VerifiedUser) -> Result<String> {
        let token = random_seed().to_string();
        let mut tx = self.begin_verified(verified).await?;
        insert(&mut tx, &token, verified.user.id, now() + SESSION_DAYS * DAY).await?;
        tx.commit().await.and(Ok(token))
    }

    /// Remembers a browser for as long as a session lasts.
    pub async fn remember_device(&self, token: &str, user: i64) -> Result<()> {
        let (mut tx, _) = self.begin_with_user(user).await?;
        sqlx::query(
            "INSERT INTO devices (token_hash, user_id, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (token_hash) DO UPDATE SET expires_at = $3",
        )
        .bind(device_key(token, user))
        .bind(user)
        .bind(now() + SESSION_DAYS * DAY)
        .execute(&mut tx)
        .await?;
        tx.commit().await
    }

    pub async fn knows_device(&self, token: &str, user: i64) -> Result<bool> {
        let find = sqlx::query("SELECT 1 FROM devices WHERE token_hash = $1 AND expires_at > $2");
        let find = find.bind(device_key(token, user)).bind(now());
        Ok(find.fetch_optional(&mut self.reader().await?).await?.is_some())
    }

    pub async fn session_user(&self, token: &str) -> Result<Option<User>> {
        self.user_by_session_key(&session_key(token)).await
    }

    pub async fn user_by_session_key(&self, key: &str) -> Result<Option<User>> {
        Ok(self.session_owner(key).await?.filter(|owner| !owner.is_banned).map(|owner| owner.user))
    }

    /// A guest who typed their name before the site had generated names only has none. A bot is
    /// banned along with its owner.
    pub async fn session_owner(&self, key: &str) -> Result<Option<SessionOwner>> {
        let find = sqlx::query(
            "SELECT u.id, u.name, u.name_key, u.is_bot, u.avatar, u.is_admin, u.is_name_fixed,
                    u.is_banned + COALESCE(o.is_banned, 0) AS is_banned,
                    (SELECT COUNT(*) FROM settings WHERE has_generated_names = 1) AS is_generated_only
             FROM sessions JOIN users u ON u.id = user_id
             LEFT JOIN bot_owners ON bot_id = u.id LEFT JOIN users o ON o.id = owner_id
             WHERE token_hash = $1 AND expires_at > $2",
        );
        let row = find.bind(key).bind(now()).fetch_optional(&mut self.reader().await?).await?;
        let Some(row) = row else { return Ok(None) };
        let mut user = user_in(&row, row.try_get("id")?)?;
        let is_name_fixed = flag(&row, "is_name_fixed")?;
        let is_typed = user.is_guest && !is_name_fixed && !is_generated(&user.name);
        if is_typed && flag(&row, "is_generated_only")? {
            user.name.clear();
        }
        let (is_banned, is_admin) = (flag(&row, "is_banned")?, flag(&row, "is_admin")?);
        Ok(Some(SessionOwner { user, is_banned, is_admin, is_name_fixed }))
    }

    pub async fn end_session(&self, token: &str) -> Result<()> {
        let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        delete.bind(session_key(token)).execute(&mut self.writer().await?).await?;
        Ok(())
    }
}
