//! Bot accounts and their tokens. A bot has at most one token, of which only a hash is stored.

use asobiba_api::{BotToken, OwnBot, OwnBots};

use crate::{
    Error, Name, Result, Store,
    accounts::{add_user, delete, set_password},
    connection::{ACCOUNT_DEADLINE, Connection},
    locks::{LockedUser, lock_seated, lock_user},
    random_seed,
    renaming::set_name,
    sessions,
};

pub const MAX_BOTS: i64 = 10;
/// It lets a person or a scanner recognise a token that has leaked.
pub const BOT_TOKEN_PREFIX: &str = "asobiba_bot_";
/// No password matches it.
const NO_PASSWORD: &str = "";

impl Store {
    pub async fn add_own_bot(&self, owner: i64, name: &Name) -> Result<BotToken> {
        let mut tx = self.begin_exclusive().await?;
        lock_user(&mut tx, owner).await?.ok_or(Error::LoggedOut)?;
        if owned_by(&mut tx, owner).await?.len() as i64 >= MAX_BOTS {
            return Err(Error::TooManyBots);
        }
        let (id, token) = add(&mut tx, name).await?;
        let own = sqlx::query("INSERT INTO bot_owners (bot_id, owner_id) VALUES ($1, $2)");
        own.bind(id).bind(owner).execute(&mut tx).await?;
        tx.commit().await.and(Ok(token))
    }

    pub async fn own_bots(&self, owner: i64) -> Result<OwnBots> {
        let find = sqlx::query_as(
            "SELECT id, name, (SELECT COUNT(*) FROM sessions WHERE user_id = id)
             FROM bot_owners JOIN users ON id = bot_id WHERE owner_id = $1 ORDER BY id",
        );
        let rows = find.bind(owner).fetch_all(&mut self.reader().await?).await?;
        let bot = |(id, name, tokens): (_, _, i64)| OwnBot { id, name, has_token: tokens > 0 };
        Ok(OwnBots { bots: rows.into_iter().map(bot).collect(), limit: MAX_BOTS })
    }

    /// The old token stops working.
    pub async fn replace_bot_token(&self, owner: i64, bot: i64) -> Result<BotToken> {
        let (mut tx, bot) = self.begin_with_own_bot(owner, bot).await?;
        let token = replace_token(&mut tx, bot.id).await?;
        tx.commit().await.and(Ok(BotToken { name: bot.name, token }))
    }

    pub async fn revoke_bot_token(&self, owner: i64, bot: i64) -> Result<()> {
        let (mut tx, bot) = self.begin_with_own_bot(owner, bot).await?;
        set_password(&mut tx, bot.id, NO_PASSWORD).await?;
        tx.commit().await
    }

    /// Its records are treated as those of any deleted account. A banned bot stays, or its name would
    /// be free again.
    pub async fn delete_bot(&self, owner: i64, bot: i64) -> Result<()> {
        let (mut tx, bot) = self.begin_with_own_bot(owner, bot).await?;
        if bot.is_banned {
            return Err(Error::Banned);
        }
        tx.set_deadline(ACCOUNT_DEADLINE).await?;
        delete(&mut tx, bot.id).await?;
        tx.commit().await
    }

    async fn begin_with_own_bot(&self, owner: i64, bot: i64) -> Result<(Connection, LockedUser)> {
        let mut tx = self.begin().await?;
        let locked = lock_seated(&mut tx, &[Some(owner), Some(bot)]).await?.pop().flatten();
        let is_own = owned_by(&mut tx, owner).await?.contains(&bot);
        Ok((tx, locked.filter(|_| is_own).ok_or(Error::NotFound("bot"))?))
    }
}

/// Returns the new bot's id and token. The transaction must be from [`Store::begin_exclusive`].
pub(crate) async fn add(tx: &mut Connection, name: &Name) -> Result<(i64, BotToken)> {
    let id = add_user(tx, name).await?;
    set_name(tx, id, name).await?;
    sqlx::query("UPDATE users SET is_bot = 1 WHERE id = $1").bind(id).execute(&mut *tx).await?;
    Ok((id, BotToken { name: name.as_str().into(), token: replace_token(tx, id).await? }))
}

pub(crate) async fn replace_token(tx: &mut Connection, bot: i64) -> Result<String> {
    let token = format!("{BOT_TOKEN_PREFIX}{}", random_seed());
    set_password(tx, bot, NO_PASSWORD).await?;
    sessions::insert(tx, &token, bot, i64::MAX).await.and(Ok(token))
}

pub(crate) async fn owned_by(db: &mut Connection, owner: i64) -> Result<Vec<i64>> {
    let find = sqlx::query_scalar("SELECT bot_id FROM bot_owners WHERE owner_id = $1 ORDER BY 1");
    Ok(find.bind(owner).fetch_all(db).await?)
}
