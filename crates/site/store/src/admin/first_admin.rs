//! The one-time link that makes a site's first admin.

use asobiba_api::AdminAction;

use super::Action;
use crate::{
    DAY, Error, Result, Store, connection::Connection, locks::lock_user, now, random_code,
    secrets::digest,
};

const SECRET_LENGTH: usize = 26;
const LIFETIME: i64 = 7 * DAY;

impl Store {
    /// Returns the secret of a new link, unless the site has an admin.
    pub async fn new_admin_link(&self) -> Result<Option<String>> {
        if has_admin(&mut self.reader().await?).await? {
            return Ok(None);
        }
        let secret = random_code(SECRET_LENGTH).to_lowercase();
        let add = sqlx::query("INSERT INTO admin_links (token_hash, expires_at) VALUES ($1, $2)");
        add.bind(digest(&secret)).bind(now() + LIFETIME).execute(&mut self.writer().await?).await?;
        Ok(Some(secret))
    }

    /// Fails unless the link would work now.
    pub async fn check_admin_link(&self, secret: &str) -> Result<()> {
        check(&mut self.reader().await?, secret).await
    }

    /// Makes an account the first admin, and uses up every link.
    pub async fn claim_admin(&self, secret: &str, id: i64) -> Result<()> {
        let mut tx = self.begin_exclusive().await?;
        let user = lock_user(&mut tx, id).await?.filter(|user| !user.is_guest() && !user.is_banned);
        let user = user.ok_or(Error::LoggedOut)?;
        check(&mut tx, secret).await?;
        sqlx::query("DELETE FROM admin_links").execute(&mut tx).await?;
        sqlx::query("UPDATE users SET is_admin = 1 WHERE id = $1")
            .bind(id)
            .execute(&mut tx)
            .await?;
        Action { tx, admin: Some(id), user: Some(user) }.commit(AdminAction::Claim, "").await
    }
}

async fn has_admin(db: &mut Connection) -> Result<bool> {
    let find = sqlx::query("SELECT 1 FROM users WHERE is_admin = 1 AND is_banned = 0 LIMIT 1");
    Ok(find.fetch_optional(db).await?.is_some())
}

async fn check(db: &mut Connection, secret: &str) -> Result<()> {
    let find = sqlx::query("SELECT 1 FROM admin_links WHERE token_hash = $1 AND expires_at > $2");
    let is_known = find.bind(digest(secret)).bind(now()).fetch_optional(&mut *db).await?.is_some();
    if is_known && !has_admin(db).await? { Ok(()) } else { Err(Error::NotFound("unused link")) }
}
