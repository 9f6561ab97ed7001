//! Who a token stands for.

use asobiba_api::User;

use crate::{
    DAY, Result, Store, now,
    secrets::{digest, random_seed},
};

pub const SESSION_DAYS: i64 = 365;

/// What a session is stored under. It logs no one in.
pub fn session_key(token: &str) -> String {
    digest(token)
}

impl Store {
    /// Returns its token.
    pub async fn start_session(&self, user: i64) -> Result<String> {
        let token = random_seed().to_string();
        sqlx::query("INSERT INTO sessions (token_hash, user_id, expires_at) VALUES ($1, $2, $3)")
            .bind(session_key(&token))
            .bind(user)
            .bind(now() + SESSION_DAYS * DAY)
            .execute(&self.writers)
            .await?;
        Ok(token)
    }

    pub async fn session_user(&self, token: &str) -> Result<Option<User>> {
        self.user_by_session_key(&session_key(token)).await
    }

    pub async fn user_by_session_key(&self, key: &str) -> Result<Option<User>> {
        let row: Option<(i64, String, Option<String>)> = sqlx::query_as(
            "SELECT id, name, name_key FROM sessions JOIN users ON id = user_id
             WHERE token_hash = $1 AND expires_at > $2 AND is_banned = 0",
        )
        .bind(key)
        .bind(now())
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(id, name, key)| User { id, name, is_guest: key.is_none() }))
    }

    pub async fn end_session(&self, token: &str) -> Result<()> {
        let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        delete.bind(session_key(token)).execute(&self.writers).await?;
        Ok(())
    }
}
