//! Actions on a user.

use asobiba_api::{AdminAction, BotToken, Credentials, Language};

use super::{Actor, require_other_admin};
use crate::{
    Error, MAX_NAME_LENGTH, Name, Result, Store,
    accounts::set_password,
    bots,
    connection::Connection,
    events,
    locks::{LockedUser, lock_user},
    name, random_code,
    renaming::{set_name, update_copies},
    secrets::hash_password,
};

const NEW_PASSWORD_LENGTH: usize = 12;

impl Store {
    /// Renames an account or a guest, in their records too, and settles the reports about them. A
    /// guest cannot change the name again.
    pub async fn rename(&self, by: Actor, id: i64, name: &Name) -> Result<()> {
        let (mut action, user) = self.begin_action_on(by, id).await?;
        let tx = &mut action.tx;
        if user.is_guest() {
            let fix = sqlx::query("UPDATE users SET name = $1, is_name_fixed = 1 WHERE id = $2");
            fix.bind(name.as_str()).bind(id).execute(&mut *tx).await?;
            update_copies(tx, id, name).await?;
        } else {
            set_name(tx, id, name).await?;
        }
        // An upload may also bear the old name, or a reported one, on a seat that is no one's.
        let reported = sqlx::query_scalar("SELECT DISTINCT name FROM reports WHERE user_id = $1");
        let reported: Vec<String> = reported.bind(id).fetch_all(&mut *tx).await?;
        for old in reported.iter().chain([&user.name]).filter(|old| !old.is_empty()) {
            let replace = sqlx::query(
                "UPDATE seats SET name = $1, name_key = $2
                 WHERE seq IN (SELECT seq FROM records WHERE owner_id = $3)
                 AND user_id IS NULL AND cpu IS NULL AND name = $4",
            );
            let replace = replace.bind(name.as_str()).bind(name::key(name.as_str()));
            replace.bind(id).bind(old).execute(&mut *tx).await?;
        }
        let in_blocks = sqlx::query("UPDATE blocks SET name = $1 WHERE blocked_id = $2");
        in_blocks.bind(name.as_str()).bind(id).execute(&mut *tx).await?;
        remove_reports(tx, id).await?;
        action.commit(AdminAction::Rename, name.as_str()).await
    }

    /// A banned user cannot log in or play online, and has no profile and no place on leaderboards.
    /// A ban settles the reports about them.
    pub async fn set_banned(&self, by: Actor, id: i64, is_banned: bool) -> Result<()> {
        let (mut action, user) = self.begin_action_on(by, id).await?;
        if is_banned {
            require_other_admin(&mut action.tx, &user).await?;
            remove_reports(&mut action.tx, id).await?;
        }
        let ban = sqlx::query("UPDATE users SET is_banned = $1 WHERE id = $2");
        ban.bind(i64::from(is_banned)).bind(id).execute(&mut action.tx).await?;
        events::follow_user(&mut action.tx, id, None).await?;
        action.commit(if is_banned { AdminAction::Ban } else { AdminAction::Unban }, "").await
    }

    /// Sets a random password, ends all of the user's sessions, and returns what they now log in
    /// with. A guest becomes an account, under their own name if that is free. A bot gets a new token.
    pub async fn reset_password(&self, by: Actor, id: i64) -> Result<Credentials> {
        let password = random_code(NEW_PASSWORD_LENGTH).to_lowercase();
        let hash = hash_password(&password, &self.hash_cost).await?;
        let (mut action, user) = self.begin_action_on(by, id).await?;
        if user.is_bot {
            let password = bots::replace_token(&mut action.tx, id).await?;
            action.commit(AdminAction::ResetPassword, "").await?;
            return Ok(Credentials { name: user.name, password });
        }
        let name = match user.is_guest() {
            true => take_free_name(&mut action.tx, &user).await?,
            false => user.name,
        };
        set_password(&mut action.tx, id, &hash).await?;
        action.commit(AdminAction::ResetPassword, "").await?;
        Ok(Credentials { name, password })
    }

    /// Makes a bot that no player owns.
    pub async fn add_bot(&self, by: Actor, name: &Name) -> Result<BotToken> {
        let mut action = self.begin_action(by, None).await?;
        let (id, token) = bots::add(&mut action.tx, name).await?;
        action.user = lock_user(&mut action.tx, id).await?;
        action.commit(AdminAction::AddBot, "").await.and(Ok(token))
    }

    pub async fn set_admin(&self, by: Actor, id: i64, is_admin: bool) -> Result<()> {
        let (mut action, user) = self.begin_action_on(by, id).await?;
        if !is_admin {
            require_other_admin(&mut action.tx, &user).await?;
        } else if user.is_guest() || user.is_bot || user.is_banned {
            return Err(Error::Invalid(
                "only a person's account that is not banned can be an admin",
            ));
        }
        let set = sqlx::query("UPDATE users SET is_admin = $1 WHERE id = $2");
        set.bind(i64::from(is_admin)).bind(id).execute(&mut action.tx).await?;
        if is_admin {
            sqlx::query("DELETE FROM admin_links").execute(&mut action.tx).await?;
        }
        action.commit(if is_admin { AdminAction::Grant } else { AdminAction::Revoke }, "").await
    }

    pub async fn dismiss_reports(&self, by: Actor, id: i64) -> Result<()> {
        let (mut action, _) = self.begin_action_on(by, id).await?;
        if remove_reports(&mut action.tx, id).await? == 0 {
            return Err(Error::NotFound("report"));
        }
        action.commit(AdminAction::DismissReports, "").await
    }
}

async fn remove_reports(tx: &mut Connection, user: i64) -> Result<u64> {
    let remove = sqlx::query("DELETE FROM reports WHERE user_id = $1").bind(user);
    Ok(remove.execute(tx).await?.rows_affected())
}

/// Tries the guest's own name, then that name with a digit, and then generated ones.
async fn take_free_name(tx: &mut Connection, guest: &LockedUser) -> Result<String> {
    let stem: String = guest.name.chars().take(MAX_NAME_LENGTH - 1).collect();
    let numbered = (2..=9).filter(|_| !stem.is_empty()).map(|digit| format!("{stem}{digit}"));
    let own = [guest.name.clone()].into_iter().chain(numbered);
    let own = own.filter_map(|name| Name::new(&name).ok());
    for name in Vec::from_iter(own.chain((0..20).map(|_| Name::generate(Language::En)))) {
        match set_name(tx, guest.id, &name).await {
            Err(Error::NameTaken) => {}
            result => return result.map(|()| name.as_str().into()),
        }
    }
    Err(Error::NameTaken)
}
