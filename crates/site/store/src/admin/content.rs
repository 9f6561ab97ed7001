//! Actions on records, scores, events and rooms, and the log's note of a backup.

use asobiba_api::AdminAction;

use super::Actor;
use crate::{
    EVENT_CODE_LENGTH, Error, ROOM_CODE_LENGTH, Result, Store, migrations::SCHEMA, records,
};

impl Store {
    /// Deletes anyone's record, as [`Store::remove_record`] deletes one's own.
    pub async fn remove_any_record(&self, by: Actor, id: &str) -> Result<()> {
        let find = sqlx::query_as("SELECT seq, owner_id FROM records WHERE id = $1");
        let found =
            find.bind(id.replace('\0', " ")).fetch_optional(&mut self.reader().await?).await?;
        let (seq, sender) = found.ok_or(Error::NotFound("record"))?;
        let mut action = self.begin_action(by, sender).await?;
        records::remove(&mut action.tx, seq, sender).await?;
        action.commit(AdminAction::RemoveRecord, id).await
    }

    /// Takes all of a player's runs off a leaderboard, and leaves their records.
    pub async fn remove_score(&self, by: Actor, user: i64, game: &str, trial: &str) -> Result<()> {
        let (mut action, _) = self.begin_action_on(by, user).await?;
        let [game, trial] = [game, trial].map(|text| text.replace('\0', " "));
        let mut removed = 0;
        for statement in [
            "DELETE FROM runs WHERE user_id = $1 AND game = $2 AND trial = $3",
            "DELETE FROM scores WHERE user_id = $1 AND game = $2 AND trial = $3",
        ] {
            let remove = sqlx::query(statement).bind(user).bind(&game).bind(&trial);
            removed = remove.execute(&mut action.tx).await?.rows_affected();
        }
        if removed == 0 {
            return Err(Error::NotFound("score"));
        }
        action.commit(AdminAction::RemoveScore, &format!("{game} {trial}")).await
    }

    /// Deletes anyone's event. Its records stay.
    pub async fn remove_any_event(&self, by: Actor, code: &str) -> Result<()> {
        let (event, _) = self.event(&code.to_uppercase()).await?;
        let mut action = self.begin_action(by, event.organiser.map(|user| user.id)).await?;
        sqlx::query("DELETE FROM events WHERE id = $1")
            .bind(event.id)
            .execute(&mut action.tx)
            .await?;
        action.commit(AdminAction::RemoveEvent, &event.settings.name).await
    }

    /// Has the node that runs the room close it. The store cannot tell whether any does.
    pub async fn close_room(&self, by: Actor, code: &str) -> Result<()> {
        if ![ROOM_CODE_LENGTH, EVENT_CODE_LENGTH].contains(&code.len())
            || !code.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return Err(Error::Invalid("a room's code has 6 letters and digits, or 8 in an event"));
        }
        let action = self.begin_action(by, None).await?;
        action.commit(AdminAction::CloseRoom, &code.to_uppercase()).await
    }

    /// Does nothing in a database that was left at an older schema.
    pub async fn log_backup(&self, by: Actor) -> Result<()> {
        if self.schema < SCHEMA {
            return Ok(());
        }
        self.begin_action(by, None).await?.commit(AdminAction::Backup, "").await
    }
}
