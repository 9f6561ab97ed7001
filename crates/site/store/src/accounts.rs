//! Guests and registered players. A guest who registers stays the same user.

use asobiba_api::{AVATARS, User};
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use crate::{
    Error, Name, Result, Store,
    admin::require_other_admin,
    bots,
    connection::{ACCOUNT_DEADLINE, Connection},
    entries::{flag, number},
    events,
    locks::{LockedUser, lock_user},
    name, now,
    renaming::set_name,
    secrets::{hash_password, new_recovery_code, recovery_digest, verify_password},
};

/// A user whose password has been checked, or who has none. Checking takes a while, so every
/// operation that relies on it first makes sure that the password has not changed.
#[derive(Clone)]
pub struct VerifiedUser {
    pub user: User,
    password_hash: Option<String>,
}

impl VerifiedUser {
    pub fn of_guest(user: User) -> Self {
        Self { user, password_hash: None }
    }

    /// Reads the columns `id`, `password_hash` and those of [`user_in`].
    fn read(row: &AnyRow) -> Result<Self> {
        let user = user_in(row, row.try_get("id")?)?;
        Ok(Self { user, password_hash: row.try_get("password_hash")? })
    }

    async fn find(db: &mut Connection, id: i64) -> Result<Self> {
        let find = sqlx::query(
            "SELECT id, name, name_key, is_bot, avatar, password_hash FROM users WHERE id = $1",
        );
        Self::read(&find.bind(id).fetch_one(db).await?)
    }
}

impl Store {
    pub async fn add_guest(&self, name: &Name) -> Result<VerifiedUser> {
        let mut db = self.writer().await?;
        let id = add_user(&mut db, name).await?;
        VerifiedUser::find(&mut db, id).await
    }

    pub async fn set_avatar(&self, id: i64, avatar: u8) -> Result<()> {
        let set = sqlx::query("UPDATE users SET avatar = $1 WHERE id = $2");
        set.bind(i64::from(avatar)).bind(id).execute(&mut self.writer().await?).await?;
        Ok(())
    }

    /// Renames a guest. Rounds that were already played keep the old name, and a user who has
    /// registered meanwhile, or whom an admin has renamed, is left unchanged.
    pub async fn rename_guest(&self, id: i64, name: &Name) -> Result<User> {
        let (mut tx, user) = self.begin_with_user(id).await?;
        if user.chooses_name() {
            let rename = sqlx::query("UPDATE users SET name = $1 WHERE id = $2");
            rename.bind(name.as_str()).bind(id).execute(&mut tx).await?;
        }
        let verified = VerifiedUser::find(&mut tx, id).await?;
        tx.commit().await.and(Ok(verified.user))
    }

    /// Creates an account, and returns it with its recovery code. If `guest` is still a guest, the
    /// account takes over their history and their sessions end.
    pub async fn register(
        &self,
        guest: Option<i64>,
        name: &Name,
        password: &str,
    ) -> Result<(VerifiedUser, String)> {
        let password_hash = hash_password(password, &self.hash_cost).await?;
        let mut tx = self.begin_exclusive().await?;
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
        let verified = VerifiedUser::find(&mut tx, id).await?;
        tx.commit().await.and(Ok((verified, recovery_code)))
    }

    /// Finds the registered player or the bot with that name, ignoring case, width and composition.
    pub async fn find_user(&self, name: &str) -> Result<User> {
        let find =
            sqlx::query("SELECT id, name, name_key, is_bot, avatar FROM users WHERE name_key = $1");
        let row = find.bind(name::key(name)).fetch_optional(&mut self.reader().await?).await?;
        let row = row.ok_or(Error::NotFound("user"))?;
        user_in(&row, row.try_get("id")?)
    }

    pub async fn check_password(&self, name: &str, password: &str) -> Result<VerifiedUser> {
        let find = sqlx::query(
            "SELECT id, name, name_key, is_bot, avatar, password_hash, is_banned FROM users
             WHERE name_key = $1",
        );
        let row = find.bind(name::key(name)).fetch_optional(&mut self.reader().await?).await?;
        let hash = row.as_ref().map(|row| row.try_get("password_hash")).transpose()?;
        verify_password(password, hash, &self.hash_cost).await?;
        match row {
            Some(row) if !flag(&row, "is_banned")? => VerifiedUser::read(&row),
            _ => Err(Error::Banned),
        }
    }

    /// Changes the password, and ends all of the user's sessions.
    pub async fn change_password(
        &self,
        verified: VerifiedUser,
        password: &str,
    ) -> Result<VerifiedUser> {
        let password_hash = hash_password(password, &self.hash_cost).await?;
        let mut tx = self.begin_verified(&verified).await?;
        set_password(&mut tx, verified.user.id, &password_hash).await?;
        tx.commit().await?;
        Ok(VerifiedUser { password_hash: Some(password_hash), ..verified })
    }

    /// Returns a new recovery code. The old one stops working.
    pub async fn replace_recovery_code(&self, verified: &VerifiedUser) -> Result<String> {
        let mut tx = self.begin_verified(verified).await?;
        let code = set_recovery_code(&mut tx, verified.user.id).await?;
        tx.commit().await.and(Ok(code))
    }

    /// Uses up a recovery code to set a new password, and also returns a new code.
    pub async fn recover(
        &self,
        name: &str,
        code: &str,
        password: &str,
    ) -> Result<(VerifiedUser, String)> {
        let password_hash = hash_password(password, &self.hash_cost).await?;
        let mut tx = self.begin().await?;
        let row: Option<(i64, i64)> = sqlx::query_as(
            "UPDATE users SET recovery_hash = NULL WHERE name_key = $1 AND recovery_hash = $2
             RETURNING id, is_banned",
        )
        .bind(name::key(name))
        .bind(recovery_digest(code))
        .fetch_optional(&mut tx)
        .await?;
        let (id, 0) = row.ok_or(Error::WrongCredentials)? else { return Err(Error::Banned) };
        set_password(&mut tx, id, &password_hash).await?;
        let recovery_code = set_recovery_code(&mut tx, id).await?;
        let verified = VerifiedUser::find(&mut tx, id).await?;
        tx.commit().await.and(Ok((verified, recovery_code)))
    }

    /// Deletes an account and its bots. Records that are listed, or that are another player's too, stay without
    /// the name. The others are deleted. The last admin's account cannot be deleted.
    pub async fn delete_user(&self, verified: &VerifiedUser) -> Result<()> {
        let mut tx = self.begin_verified(verified).await?;
        tx.set_deadline(ACCOUNT_DEADLINE).await?;
        let user = lock_user(&mut tx, verified.user.id).await?.ok_or(Error::LoggedOut)?;
        require_other_admin(&mut tx, &user).await?;
        for bot in bots::owned_by(&mut tx, user.id).await? {
            lock_user(&mut tx, bot).await?;
            delete(&mut tx, bot).await?;
        }
        delete(&mut tx, user.id).await?;
        tx.commit().await
    }

    /// Begins a transaction with the user locked. Fails if they were banned, or their password
    /// changed, after it was checked.
    pub(crate) async fn begin_verified(&self, verified: &VerifiedUser) -> Result<Connection> {
        match self.begin_with_user(verified.user.id).await? {
            (_, user) if user.password_hash != verified.password_hash => Err(Error::LoggedOut),
            (_, user) if user.is_banned => Err(Error::Banned),
            (tx, _) => Ok(tx),
        }
    }
}

/// Reads the columns `name`, `name_key`, `is_bot` and `avatar`.
pub(crate) fn user_in(row: &AnyRow, id: i64) -> Result<User> {
    Ok(User {
        id,
        name: row.try_get("name")?,
        is_guest: row.try_get::<Option<String>, _>("name_key")?.is_none(),
        is_bot: flag(row, "is_bot")?,
        avatar: avatar_in(row)?,
    })
}

pub(crate) fn avatar_in(row: &AnyRow) -> Result<u8> {
    Ok(number(row, "avatar")?.unwrap_or_default())
}

/// Deletes a user who is locked.
pub(crate) async fn delete(tx: &mut Connection, id: i64) -> Result<()> {
    const PRIVATE_ROUNDS: &str = "FROM records WHERE source = 'online' AND is_listed = 0
        AND seq IN (SELECT seq FROM seats WHERE user_id = $1)";
    events::follow_user(tx, id, Some("")).await?;
    for statement in [
        // If two opponents are deleted at once, this lock lets the second see that the first is
        // gone.
        format!("SELECT seq {PRIVATE_ROUNDS} ORDER BY seq {}", tx.for_update()),
        format!(
            "DELETE {PRIVATE_ROUNDS}
             AND NOT EXISTS (SELECT 1 FROM seats WHERE seq = records.seq AND user_id <> $1)"
        ),
        "DELETE FROM records WHERE owner_id = $1 AND is_listed = 0".into(),
        "UPDATE seats SET name = '', name_key = '' WHERE user_id = $1".into(),
        "UPDATE admin_log SET user_name = '', detail = CASE WHEN action = 'rename' THEN '' ELSE detail END
         WHERE user_id = $1".into(),
        "DELETE FROM presence WHERE user_id = $1".into(),
        "DELETE FROM users WHERE id = $1".into(),
    ] {
        sqlx::query(AssertSqlSafe(statement)).bind(id).execute(&mut *tx).await?;
    }
    Ok(())
}

/// New users get the toys in turn, until they choose.
pub(crate) async fn add_user(db: &mut Connection, name: &Name) -> Result<i64> {
    let add = sqlx::query_scalar(
        "INSERT INTO users (name, created_at, avatar)
         VALUES ($1, $2, (SELECT COALESCE(MAX(id), 0) FROM users) % $3) RETURNING id",
    );
    // All rows are fetched, because SQLite commits a statement only then.
    Ok(add.bind(name.as_str()).bind(now()).bind(i64::from(AVATARS)).fetch_all(db).await?[0])
}

pub(crate) async fn set_password(tx: &mut Connection, id: i64, hash: &str) -> Result<()> {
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
