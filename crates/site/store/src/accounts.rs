//! Guests and registered players. A guest who registers stays the same user.

use asobiba_api::User;
use sqlx::AssertSqlSafe;

use crate::{
    Error, Name, Result, Store,
    connection::{ACCOUNT_DEADLINE, Connection},
    locks::{LockedUser, lock_user},
    name,
    naming::set_name,
    now,
    secrets::{hash_password, new_recovery_code, recovery_digest, verify_password},
};

/// That someone knew a user's password, or that the user had none. Checking one takes a while, so
/// whatever relies on it first makes sure that the password is still the same.
#[derive(Clone)]
pub struct Proof {
    pub user: User,
    password_hash: Option<String>,
}

impl Proof {
    pub fn of_guest(user: User) -> Self {
        Self { user, password_hash: None }
    }

    fn of_player(id: i64, name: String, password_hash: String) -> Self {
        Self { user: User { id, name, is_guest: false }, password_hash: Some(password_hash) }
    }
}

impl Store {
    pub async fn add_guest(&self, name: &Name) -> Result<Proof> {
        let id = add_user(&mut self.writer().await?, name).await?;
        Ok(Proof::of_guest(User { id, name: name.as_str().into(), is_guest: true }))
    }

    /// Rounds already played keep the name that they were played under. One who has registered
    /// meanwhile stays as they are.
    pub async fn rename_guest(&self, id: i64, name: &Name) -> Result<User> {
        let (mut tx, user) = self.begin_for(id).await?;
        if !user.is_guest() {
            return Ok(User { id, name: user.name, is_guest: false });
        }
        let rename = sqlx::query("UPDATE users SET name = $1 WHERE id = $2");
        rename.bind(name.as_str()).bind(id).execute(&mut tx).await?;
        tx.commit().await?;
        Ok(User { id, name: name.as_str().into(), is_guest: true })
    }

    /// Takes over that guest's history and ends their sessions, if they are still a guest. Also
    /// returns the recovery code.
    pub async fn register(
        &self,
        guest: Option<i64>,
        name: &Name,
        password: &str,
    ) -> Result<(Proof, String)> {
        let password_hash = hash_password(password).await?;
        let mut tx = self.begin_naming().await?;
        let guest = match guest {
            Some(id) => lock_user(&mut tx, id).await?.filter(LockedUser::is_guest),
            None => None,
        };
        let id = match guest {
            Some(guest) => guest.id,
            None => add_user(&mut tx, name).await?,
        };
        set_name(&mut tx, id, name).await?;
        let date = sqlx::query("UPDATE users SET created_at = $1 WHERE id = $2");
        date.bind(now()).bind(id).execute(&mut tx).await?;
        set_password(&mut tx, id, &password_hash).await?;
        let recovery_code = set_recovery_code(&mut tx, id).await?;
        tx.commit().await?;
        Ok((Proof::of_player(id, name.as_str().into(), password_hash), recovery_code))
    }

    /// The registered player of that name, in any spelling of it.
    pub async fn find_user(&self, name: &str) -> Result<User> {
        let find = sqlx::query_as("SELECT id, name FROM users WHERE name_key = $1");
        let row = find.bind(name::key(name)).fetch_optional(&mut self.reader().await?).await?;
        let (id, name) = row.ok_or(Error::NotFound("user"))?;
        Ok(User { id, name, is_guest: false })
    }

    pub async fn check_password(&self, name: &str, password: &str) -> Result<Proof> {
        let row: Option<(i64, String, String, i64)> = sqlx::query_as(
            "SELECT id, name, password_hash, is_banned FROM users WHERE name_key = $1",
        )
        .bind(name::key(name))
        .fetch_optional(&mut self.reader().await?)
        .await?;
        verify_password(password, row.as_ref().map(|row| row.2.clone())).await?;
        match row {
            Some((id, name, hash, 0)) => Ok(Proof::of_player(id, name, hash)),
            _ => Err(Error::Banned),
        }
    }

    /// Ends all of the user's sessions.
    pub async fn change_password(&self, proof: Proof, password: &str) -> Result<Proof> {
        let password_hash = hash_password(password).await?;
        let mut tx = self.begin_with(&proof).await?;
        set_password(&mut tx, proof.user.id, &password_hash).await?;
        tx.commit().await?;
        Ok(Proof { password_hash: Some(password_hash), ..proof })
    }

    /// The same for the host, who need not know the old one.
    pub async fn reset_password(&self, id: i64, password: &str) -> Result<()> {
        let password_hash = hash_password(password).await?;
        let (mut tx, _) = self.begin_for(id).await?;
        set_password(&mut tx, id, &password_hash).await?;
        tx.commit().await
    }

    /// The old one stops working.
    pub async fn replace_recovery_code(&self, proof: &Proof) -> Result<String> {
        let mut tx = self.begin_with(proof).await?;
        let code = set_recovery_code(&mut tx, proof.user.id).await?;
        tx.commit().await.and(Ok(code))
    }

    /// Spends a recovery code on a new password, and also returns a new code.
    pub async fn recover(&self, name: &str, code: &str, password: &str) -> Result<(Proof, String)> {
        let password_hash = hash_password(password).await?;
        let mut tx = self.begin().await?;
        let row: Option<(i64, String, i64)> = sqlx::query_as(
            "UPDATE users SET recovery_hash = NULL WHERE name_key = $1 AND recovery_hash = $2
             RETURNING id, name, is_banned",
        )
        .bind(name::key(name))
        .bind(recovery_digest(code))
        .fetch_optional(&mut tx)
        .await?;
        let (id, name, 0) = row.ok_or(Error::WrongCredentials)? else { return Err(Error::Banned) };
        set_password(&mut tx, id, &password_hash).await?;
        let recovery_code = set_recovery_code(&mut tx, id).await?;
        tx.commit().await?;
        Ok((Proof::of_player(id, name, password_hash), recovery_code))
    }

    /// A banned player cannot log in, and has no profile and no place on leaderboards.
    pub async fn set_banned(&self, id: i64, is_banned: bool) -> Result<()> {
        let ban = sqlx::query("UPDATE users SET is_banned = $1 WHERE id = $2");
        ban.bind(i64::from(is_banned)).bind(id).execute(&mut self.writer().await?).await?;
        Ok(())
    }

    /// Records that are listed, or that are another player's too, stay without the name. The rest go.
    pub async fn delete_user(&self, proof: &Proof) -> Result<()> {
        const PRIVATE_ROUNDS: &str = "FROM records WHERE source = 'online' AND is_listed = 0
            AND seq IN (SELECT seq FROM seats WHERE user_id = $1)";
        let mut tx = self.begin_with(proof).await?;
        tx.allow(ACCOUNT_DEADLINE).await?;
        for statement in [
            // Of two opponents who go at once, the second must see that the first has.
            format!("SELECT seq {PRIVATE_ROUNDS} ORDER BY seq {}", tx.for_update()),
            format!(
                "DELETE {PRIVATE_ROUNDS}
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE seq = records.seq AND user_id <> $1)"
            ),
            "DELETE FROM records WHERE owner_id = $1 AND is_listed = 0".into(),
            "UPDATE seats SET name = '', name_key = '' WHERE user_id = $1".into(),
            "DELETE FROM users WHERE id = $1".into(),
        ] {
            sqlx::query(AssertSqlSafe(statement)).bind(proof.user.id).execute(&mut tx).await?;
        }
        tx.commit().await
    }

    /// Locks the user, unless the proof has lapsed.
    pub(crate) async fn begin_with(&self, proof: &Proof) -> Result<Connection> {
        match self.begin_for(proof.user.id).await? {
            (_, user) if user.password_hash != proof.password_hash => Err(Error::LoggedOut),
            (_, user) if user.is_banned => Err(Error::Banned),
            (tx, _) => Ok(tx),
        }
    }
}

async fn add_user(db: &mut Connection, name: &Name) -> Result<i64> {
    let add =
        sqlx::query_scalar("INSERT INTO users (name, created_at) VALUES ($1, $2) RETURNING id");
    // Read to the end: SQLite commits a statement only then.
    Ok(add.bind(name.as_str()).bind(now()).fetch_all(db).await?[0])
}

async fn set_password(tx: &mut Connection, id: i64, hash: &str) -> Result<()> {
    let set = sqlx::query("UPDATE users SET password_hash = $1 WHERE id = $2");
    set.bind(hash).bind(id).execute(&mut *tx).await?;
    sqlx::query("DELETE FROM sessions WHERE user_id = $1").bind(id).execute(tx).await?;
    Ok(())
}

async fn set_recovery_code(tx: &mut Connection, id: i64) -> Result<String> {
    let code = new_recovery_code();
    let set = sqlx::query("UPDATE users SET recovery_hash = $1 WHERE id = $2");
    set.bind(recovery_digest(&code)).bind(id).execute(tx).await?;
    Ok(code)
}
