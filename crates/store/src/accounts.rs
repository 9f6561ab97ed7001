//! Guests and registered players. A guest who registers stays the same user.

use asobiba_api::{Recovery, User};
use sqlx::AnyConnection;

use crate::{
    Error, Name, Result, Store, name, now,
    secrets::{hash_password, new_recovery_code, recovery_digest, verify_password},
};

impl Store {
    pub async fn add_guest(&self, name: &Name) -> Result<User> {
        let id = add_user(&mut *self.writers.acquire().await?, name).await?;
        Ok(User { id, name: name.as_str().into(), is_guest: true })
    }

    /// Rounds already played keep the name that they were played under.
    pub async fn rename_guest(&self, id: i64, name: &Name) -> Result<User> {
        let rename = sqlx::query("UPDATE users SET name = $1 WHERE id = $2 AND name_key IS NULL");
        rename.bind(name.as_str()).bind(id).execute(&self.writers).await?;
        Ok(User { id, name: name.as_str().into(), is_guest: true })
    }

    /// Takes over that guest's history, and ends their sessions.
    pub async fn register(
        &self,
        guest: Option<i64>,
        name: &Name,
        password: &str,
    ) -> Result<Recovery> {
        let password_hash = hash_password(password).await?;
        let mut tx = self.begin().await?;
        let id = match guest {
            Some(id) => id,
            None => add_user(&mut tx, name).await?,
        };
        set_name(&mut tx, id, name).await?;
        sqlx::query("UPDATE users SET created_at = $1 WHERE id = $2")
            .bind(now())
            .bind(id)
            .execute(&mut *tx)
            .await?;
        set_password(&mut tx, id, &password_hash).await?;
        let recovery_code = set_recovery_code(&mut tx, id).await?;
        tx.commit().await?;
        Ok(Recovery {
            user: User { id, name: name.as_str().into(), is_guest: false },
            recovery_code,
        })
    }

    /// The registered player of that name, in any spelling of it.
    pub async fn find_user(&self, name: &str) -> Result<User> {
        let find = sqlx::query_as("SELECT id, name FROM users WHERE name_key = $1");
        let row = find.bind(name::key(name)).fetch_optional(&self.readers).await?;
        let (id, name) = row.ok_or(Error::NotFound("user"))?;
        Ok(User { id, name, is_guest: false })
    }

    pub async fn check_password(&self, name: &str, password: &str) -> Result<User> {
        let row: Option<(i64, String, String, i64)> = sqlx::query_as(
            "SELECT id, name, password_hash, is_banned FROM users WHERE name_key = $1",
        )
        .bind(name::key(name))
        .fetch_optional(&self.readers)
        .await?;
        verify_password(password, row.as_ref().map(|row| row.2.clone())).await?;
        match row {
            Some((id, name, _, 0)) => Ok(User { id, name, is_guest: false }),
            _ => Err(Error::Banned),
        }
    }

    /// Ends all of the user's sessions.
    pub async fn change_password(&self, id: i64, password: &str) -> Result<()> {
        let password_hash = hash_password(password).await?;
        let mut tx = self.begin().await?;
        set_password(&mut tx, id, &password_hash).await?;
        Ok(tx.commit().await?)
    }

    /// The old one stops working.
    pub async fn replace_recovery_code(&self, id: i64) -> Result<String> {
        set_recovery_code(&mut *self.writers.acquire().await?, id).await
    }

    /// Spends a recovery code on a new password and a new code.
    pub async fn recover(&self, name: &str, code: &str, password: &str) -> Result<Recovery> {
        let password_hash = hash_password(password).await?;
        let mut tx = self.begin().await?;
        let row: Option<(i64, String, i64)> = sqlx::query_as(
            "UPDATE users SET recovery_hash = NULL WHERE name_key = $1 AND recovery_hash = $2
             RETURNING id, name, is_banned",
        )
        .bind(name::key(name))
        .bind(recovery_digest(code))
        .fetch_optional(&mut *tx)
        .await?;
        let (id, name, 0) = row.ok_or(Error::WrongCredentials)? else { return Err(Error::Banned) };
        set_password(&mut tx, id, &password_hash).await?;
        let recovery_code = set_recovery_code(&mut tx, id).await?;
        tx.commit().await?;
        Ok(Recovery { user: User { id, name, is_guest: false }, recovery_code })
    }

    pub async fn rename(&self, id: i64, name: &Name) -> Result<()> {
        let mut tx = self.begin().await?;
        set_name(&mut tx, id, name).await?;
        Ok(tx.commit().await?)
    }

    /// A banned player cannot log in, and has no profile and no place on leaderboards.
    pub async fn set_banned(&self, id: i64, is_banned: bool) -> Result<()> {
        let ban = sqlx::query("UPDATE users SET is_banned = $1 WHERE id = $2");
        ban.bind(i64::from(is_banned)).bind(id).execute(&self.writers).await?;
        Ok(())
    }

    /// Listed records stay, without the name. Those that no one else could see go too.
    pub async fn delete_user(&self, id: i64) -> Result<()> {
        let mut tx = self.begin().await?;
        for statement in [
            "DELETE FROM records WHERE owner_id = $1 AND is_listed = 0",
            "UPDATE seats SET name = '', name_key = '' WHERE user_id = $1",
            "DELETE FROM users WHERE id = $1",
        ] {
            sqlx::query(statement).bind(id).execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }
}

async fn add_user(db: &mut AnyConnection, name: &Name) -> Result<i64> {
    let add =
        sqlx::query_scalar("INSERT INTO users (name, created_at) VALUES ($1, $2) RETURNING id");
    // Read to the end: SQLite commits a statement only then.
    Ok(add.bind(name.as_str()).bind(now()).fetch_all(db).await?[0])
}

async fn set_name(db: &mut AnyConnection, id: i64, name: &Name) -> Result<()> {
    for statement in [
        "UPDATE users SET name = $1, name_key = $2 WHERE id = $3",
        "UPDATE seats SET name = $1, name_key = $2 WHERE user_id = $3",
    ] {
        let rename = sqlx::query(statement).bind(name.as_str()).bind(name::key(name.as_str()));
        match rename.bind(id).execute(&mut *db).await {
            Err(sqlx::Error::Database(e)) if e.is_unique_violation() => {
                return Err(Error::NameTaken);
            }
            result => _ = result?,
        }
    }
    Ok(())
}

async fn set_password(db: &mut AnyConnection, id: i64, hash: &str) -> Result<()> {
    let set = sqlx::query("UPDATE users SET password_hash = $1 WHERE id = $2");
    set.bind(hash).bind(id).execute(&mut *db).await?;
    sqlx::query("DELETE FROM sessions WHERE user_id = $1").bind(id).execute(db).await?;
    Ok(())
}

async fn set_recovery_code(db: &mut AnyConnection, id: i64) -> Result<String> {
    let code = new_recovery_code();
    let set = sqlx::query("UPDATE users SET recovery_hash = $1 WHERE id = $2");
    set.bind(recovery_digest(&code)).bind(id).execute(db).await?;
    Ok(code)
}
