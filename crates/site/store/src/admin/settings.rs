//! The site's settings.

use asobiba_api::{AdminAction, SettingsChange, SiteSettings};

use super::Actor;
use crate::{Error, Result, Store, connection::Connection, name, random_code};

const MAX_SITE_NAME_LENGTH: usize = 32;
const MAX_NOTICE_LENGTH: usize = 500;
/// It has 50 bits, and can still be read out and typed.
const INVITATION_LENGTH: usize = 10;

impl Store {
    pub async fn settings(&self) -> Result<SiteSettings> {
        read(&mut self.reader().await?).await
    }

    /// Logs each setting that changes, and returns them all.
    pub async fn change_settings(&self, by: Actor, change: SettingsChange) -> Result<SiteSettings> {
        let mut action = self.begin_action(by, None).await?;
        let old = read(&mut action.tx).await?;
        let new = apply(&old, change)?;
        if new.name != old.name {
            action.log(AdminAction::SetName, &new.name).await?;
        }
        if new.notice != old.notice {
            action.log(AdminAction::SetNotice, &new.notice).await?;
        }
        let door = match (&old.invitation, &new.invitation) {
            (old, new) if old == new => None,
            (None, _) => Some(AdminAction::InviteOnlyOn),
            (_, None) => Some(AdminAction::InviteOnlyOff),
            _ => Some(AdminAction::ReplaceInvitation),
        };
        let names = match (old.has_generated_names, new.has_generated_names) {
            (false, true) => Some(AdminAction::GeneratedNamesOn),
            (true, false) => Some(AdminAction::GeneratedNamesOff),
            _ => None,
        };
        for switch in [door, names].into_iter().flatten() {
            action.log(switch, "").await?;
        }
        sqlx::query(
            "INSERT INTO settings (id, name, notice, invitation, has_generated_names)
             VALUES (1, $1, $2, $3, $4) ON CONFLICT (id) DO UPDATE
             SET name = $1, notice = $2, invitation = $3, has_generated_names = $4",
        )
        .bind(&new.name)
        .bind(&new.notice)
        .bind(&new.invitation)
        .bind(i64::from(new.has_generated_names))
        .execute(&mut action.tx)
        .await?;
        action.tx.commit().await.and(Ok(new))
    }
}

async fn read(db: &mut Connection) -> Result<SiteSettings> {
    let find = sqlx::query_as("SELECT name, notice, invitation, has_generated_names FROM settings");
    let row: Option<(_, _, _, i64)> = find.fetch_optional(db).await?;
    let (name, notice, invitation, generated) = row.unwrap_or_default();
    Ok(SiteSettings { name, notice, invitation, has_generated_names: generated != 0 })
}

fn apply(old: &SiteSettings, change: SettingsChange) -> Result<SiteSettings> {
    let name = change.name.as_deref().map_or(old.name.clone(), name::normalise);
    let notice = change.notice.map_or(old.notice.clone(), |text| {
        Vec::from_iter(text.lines().map(name::normalise)).join("\n").trim().into()
    });
    let is_invite_only = change.is_invite_only.unwrap_or(old.invitation.is_some());
    let replaces = change.replaces_invitation == Some(true);
    if name.chars().count() > MAX_SITE_NAME_LENGTH {
        return Err(Error::Invalid("the site's name has at most 32 characters"));
    }
    if notice.chars().count() > MAX_NOTICE_LENGTH {
        return Err(Error::Invalid("the notice has at most 500 characters"));
    }
    if replaces && !is_invite_only {
        return Err(Error::Invalid("only an invite-only site has an invitation to replace"));
    }
    let kept = old.invitation.clone().filter(|_| !replaces);
    Ok(SiteSettings {
        name,
        notice,
        invitation: is_invite_only.then(|| kept.unwrap_or_else(|| random_code(INVITATION_LENGTH))),
        has_generated_names: change.has_generated_names.unwrap_or(old.has_generated_names),
    })
}
