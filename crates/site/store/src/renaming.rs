//! Giving an account a name, and taking a name off a record.

use crate::{Error, Name, Result, Store, connection::Connection, events, matches, name, runs};

impl Store {
    /// Removes the user's name from their seat, and from any seat without a user that bears their
    /// account's name. The record stays in their own list. It leaves any leaderboard,
    /// which would still name them. So would the other rounds of an online match, which lose the name
    /// too.
    pub async fn remove_name(&self, record: &str, user: i64) -> Result<()> {
        let seq = self.visible_record(record, Some(user)).await?;
        let (mut tx, _) = self.begin_with_user(user).await?;
        let remove = sqlx::query(
            "UPDATE seats SET name = '', name_key = '', is_listed = 0, is_anonymous = 1
             WHERE seq = $1 AND (user_id = $2 OR user_id IS NULL AND cpu IS NULL
                 AND name_key = (SELECT name_key FROM users WHERE id = $2))",
        );
        if remove.bind(seq).bind(user).execute(&mut tx).await?.rows_affected() == 0 {
            return Err(Error::NotFound("record with your name on it"));
        }
        matches::keep_names_off(&mut tx, seq).await?;
        runs::withdraw(&mut tx, seq, user).await?;
        tx.commit().await
    }
}

/// Must be called in a transaction from [`Store::begin_exclusive`], with the user locked.
pub(crate) async fn set_name(tx: &mut Connection, id: i64, new: &Name) -> Result<()> {
    let (name, key) = (new.as_str(), name::key(new.as_str()));
    let [skeleton, folded] = name::skeletons(name);
    let find_twin = sqlx::query(
        "SELECT 1 FROM users WHERE id <> $1
         AND (name_key = $2 OR skeleton IN ($3, $4) OR folded_skeleton IN ($3, $4))",
    );
    let find_twin = find_twin.bind(id).bind(&key).bind(skeleton).bind(folded);
    if find_twin.fetch_optional(&mut *tx).await?.is_some() {
        return Err(Error::NameTaken);
    }
    let set =
        sqlx::query("UPDATE users SET name = $1, name_key = $2, is_name_fixed = 0 WHERE id = $3");
    set.bind(name).bind(&key).bind(id).execute(&mut *tx).await?;
    set_skeletons(tx, id, name).await?;
    update_copies(tx, id, new).await
}

/// Puts a user's new name wherever others are shown a stored copy of it.
pub(crate) async fn update_copies(tx: &mut Connection, id: i64, name: &Name) -> Result<()> {
    let update = sqlx::query(
        "UPDATE seats SET name = $1, name_key = $2 WHERE user_id = $3 AND is_anonymous = 0",
    );
    update.bind(name.as_str()).bind(name::key(name.as_str())).bind(id).execute(&mut *tx).await?;
    events::follow_user(tx, id, Some(name.as_str())).await
}

/// Adds skeletons to the accounts that an older version created.
pub(crate) async fn add_missing_skeletons(tx: &mut Connection) -> Result<()> {
    let find = "SELECT id, name FROM users WHERE name_key IS NOT NULL AND skeleton IS NULL";
    let users: Vec<(i64, String)> = sqlx::query_as(find).fetch_all(&mut *tx).await?;
    for (id, name) in users {
        set_skeletons(tx, id, &name).await?;
    }
    Ok(())
}

async fn set_skeletons(tx: &mut Connection, id: i64, name: &str) -> Result<()> {
    let [skeleton, folded] = name::skeletons(name);
    let set = sqlx::query("UPDATE users SET skeleton = $1, folded_skeleton = $2 WHERE id = $3");
    set.bind(skeleton).bind(folded).bind(id).execute(tx).await?;
    Ok(())
}
