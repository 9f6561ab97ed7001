//! Events and their entrants. An event's state is written whole, and only over the revision that it was
//! made from, so any node may change any event.

use asobiba_api::{EventStatus, EventSummary, NewEvent, User};
use serde_json::json;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use crate::{
    Error, Result, Store, accounts::user_in, connection::Connection, entries::flag,
    entries::variant, locks::lock_seated, now, random_code, secrets::digest,
};

/// The length of an event's code, and of its rooms'. Those never collide with other rooms' shorter ones.
pub const EVENT_CODE_LENGTH: usize = 8;
const HANDOVER_LENGTH: usize = 16;
const LIST_LENGTH: i64 = 50;

#[derive(Clone)]
pub struct StoredEvent {
    pub id: i64,
    pub code: String,
    pub revision: i64,
    /// It is `None` once their account is deleted.
    pub organiser: Option<User>,
    pub settings: NewEvent,
    pub created_at: i64,
    /// By number.
    pub entrants: Vec<StoredEntrant>,
}

impl StoredEvent {
    pub fn number_of(&self, user: i64) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.user.as_ref().is_some_and(|it| it.id == user))
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct StoredEntrant {
    /// It is `None` for a CPU, and for someone whose account is deleted. The name is the one with which
    /// they joined.
    pub user: Option<User>,
    pub is_banned: bool,
    handover_hash: Option<String>,
}

impl StoredEntrant {
    pub fn of(user: User) -> Self {
        Self { user: Some(user), ..Self::default() }
    }

    /// Returns a new key to this place. An earlier one stops working.
    pub fn new_handover(&mut self) -> String {
        let key = random_code(HANDOVER_LENGTH);
        self.handover_hash = Some(digest(&key));
        key
    }

    pub fn has_handover(&self, key: &str) -> bool {
        self.handover_hash == Some(digest(key))
    }
}

/// An event's next revision.
pub struct EventWrite {
    pub state: String,
    pub status: EventStatus,
    pub is_active: bool,
    pub players: usize,
    /// The entrants who are new or have changed, by number.
    pub entrants: Vec<(usize, StoredEntrant)>,
    /// The ids of records that become listed with it.
    pub listed_records: Vec<String>,
}

impl Store {
    /// Returns the new event's code.
    pub async fn add_event(
        &self,
        organiser: i64,
        settings: &NewEvent,
        state: &str,
    ) -> Result<String> {
        let code = random_code(EVENT_CODE_LENGTH);
        let (mut tx, _) = self.begin_with_user(organiser).await?;
        sqlx::query(
            "INSERT INTO events (code, organiser_id, settings, state, revision, status, is_active,
                                 is_listed, players, created_at)
             VALUES ($1, $2, $3, $4, 0, 'waiting', 0, $5, 0, $6)",
        )
        .bind(&code)
        .bind(organiser)
        .bind(json!(settings).to_string())
        .bind(state)
        .bind(i64::from(settings.is_listed))
        .bind(now())
        .execute(&mut tx)
        .await?;
        tx.commit().await.and(Ok(code))
    }

    pub async fn event_revision(&self, code: &str) -> Result<i64> {
        let find = sqlx::query_scalar("SELECT revision FROM events WHERE code = $1");
        let found =
            find.bind(code.replace('\0', " ")).fetch_optional(&mut self.reader().await?).await?;
        found.ok_or(Error::NotFound("event"))
    }

    /// Returns the code and the revision of each event that is active, or among these.
    pub async fn event_revisions(&self, codes: &[String]) -> Result<Vec<(String, i64)>> {
        let sql = format!(
            "SELECT code, revision FROM events WHERE is_active = 1
             UNION SELECT code, revision FROM events WHERE code IN ({})",
            quoted(codes)
        );
        let find = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
        Ok(find.fetch_all(&mut self.reader().await?).await?)
    }

    /// Returns an event with its state.
    pub async fn event(&self, code: &str) -> Result<(StoredEvent, String)> {
        let mut db = self.begin_snapshot().await?;
        let find = sqlx::query(
            "SELECT e.id, code, revision, settings, state, e.created_at, organiser_id AS user_id, name,
                    name_key, is_bot, avatar
             FROM events e LEFT JOIN users u ON u.id = organiser_id WHERE code = $1",
        );
        let row = find
            .bind(code.replace('\0', " "))
            .fetch_optional(&mut db)
            .await?
            .ok_or(Error::NotFound("event"))?;
        let id: i64 = row.try_get("id")?;
        let find = sqlx::query(
            "SELECT user_id, e.name, name_key, is_bot, avatar, COALESCE(is_banned, 0) AS is_banned, handover_hash
             FROM entrants e LEFT JOIN users u ON u.id = user_id WHERE event_id = $1 ORDER BY number",
        );
        let entrant = |row: &AnyRow| {
            Ok(StoredEntrant {
                user: user(row)?,
                is_banned: flag(row, "is_banned")?,
                handover_hash: row.try_get("handover_hash")?,
            })
        };
        let event = StoredEvent {
            id,
            code: row.try_get("code")?,
            revision: row.try_get("revision")?,
            organiser: user(&row)?,
            settings: settings(&row)?,
            created_at: row.try_get("created_at")?,
            entrants: find
                .bind(id)
                .fetch_all(&mut db)
                .await?
                .iter()
                .map(entrant)
                .collect::<Result<_>>()?,
        };
        db.commit().await.and(Ok((event, row.try_get("state")?)))
    }

    /// Returns `false`, and writes nothing, if the event is no longer at that revision.
    pub async fn save_event(&self, id: i64, revision: i64, write: &EventWrite) -> Result<bool> {
        let mut tx = self.begin().await?;
        let users = write.entrants.iter().map(|(_, entrant)| Some(entrant.user.as_ref()?.id));
        let users = lock_seated(&mut tx, &Vec::from_iter(users)).await?;
        let update = sqlx::query(
            "UPDATE events SET revision = revision + 1, state = $3, status = $4, is_active = $5, players = $6
             WHERE id = $1 AND revision = $2",
        )
        .bind(id)
        .bind(revision)
        .bind(&write.state)
        .bind(json!(write.status).as_str())
        .bind(i64::from(write.is_active))
        .bind(write.players as i64);
        if update.execute(&mut tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        for ((number, entrant), user) in write.entrants.iter().zip(users) {
            sqlx::query(
                "INSERT INTO entrants (event_id, number, user_id, name, handover_hash)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (event_id, number) DO UPDATE SET user_id = $3, name = $4, handover_hash = $5",
            )
            .bind(id)
            .bind(*number as i64)
            .bind(user.as_ref().map(|user| user.id))
            .bind(user.and(entrant.user.as_ref()).map_or("", |user| &user.name))
            .bind(&entrant.handover_hash)
            .execute(&mut tx)
            .await?;
        }
        if !write.listed_records.is_empty() {
            let records =
                format!("SELECT seq FROM records WHERE id IN ({})", quoted(&write.listed_records));
            for rows in [
                "records SET is_listed = 1 WHERE",
                "seats SET is_listed = 1 WHERE is_anonymous = 0 AND",
            ] {
                let list = AssertSqlSafe(format!("UPDATE {rows} seq IN ({records})"));
                sqlx::query(list).persistent(false).execute(&mut tx).await?;
            }
        }
        tx.commit().await.and(Ok(true))
    }

    /// Its records stay.
    pub async fn remove_event(&self, id: i64) -> Result<()> {
        let remove = sqlx::query("DELETE FROM events WHERE id = $1").bind(id);
        remove.execute(&mut self.writer().await?).await?;
        Ok(())
    }

    pub async fn listed_events(&self) -> Result<Vec<EventSummary>> {
        self.summaries("is_listed = $1", 1, LIST_LENGTH).await
    }

    /// Returns the latest events that a user organises or has joined, or with `is_whole` all of them.
    pub async fn events_of(&self, user: i64, is_whole: bool) -> Result<Vec<EventSummary>> {
        let own = "id IN (SELECT id FROM events WHERE organiser_id = $1
                          UNION SELECT event_id FROM entrants WHERE user_id = $1)";
        self.summaries(own, user, if is_whole { i64::MAX } else { LIST_LENGTH }).await
    }

    async fn summaries(
        &self,
        condition: &str,
        value: i64,
        limit: i64,
    ) -> Result<Vec<EventSummary>> {
        let sql = format!(
            "SELECT code, settings, status, players, created_at FROM events WHERE {condition}
             ORDER BY id DESC LIMIT $2"
        );
        let summary = |row: &AnyRow| {
            let NewEvent { name, game, format, .. } = settings(row)?;
            Ok(EventSummary {
                code: row.try_get("code")?,
                name,
                game,
                format,
                status: variant(row, "status")?,
                players: row.try_get("players")?,
                created_at: row.try_get("created_at")?,
            })
        };
        let find = sqlx::query(AssertSqlSafe(sql)).bind(value).bind(limit);
        find.fetch_all(&mut self.reader().await?).await?.iter().map(summary).collect()
    }
}

/// Makes the user's events show a change to their account, and with `name` a new name. The user must be
/// locked.
pub(crate) async fn follow_user(tx: &mut Connection, user: i64, name: Option<&str>) -> Result<()> {
    let touch = sqlx::query(
        "UPDATE events SET revision = revision + 1
         WHERE organiser_id = $1 OR id IN (SELECT event_id FROM entrants WHERE user_id = $1)",
    );
    touch.bind(user).execute(&mut *tx).await?;
    if let Some(name) = name {
        let rename = sqlx::query("UPDATE entrants SET name = $2 WHERE user_id = $1");
        rename.bind(user).bind(name).execute(tx).await?;
    }
    Ok(())
}

/// Gives a guest's places to the account that takes the guest over, unless it is in the same event.
pub(crate) async fn take_over(
    tx: &mut Connection,
    player: i64,
    guest: i64,
    name: &str,
) -> Result<()> {
    follow_user(tx, guest, None).await?;
    let take = sqlx::query(
        "UPDATE entrants SET user_id = $1, name = $3
         WHERE user_id = $2 AND event_id NOT IN (SELECT event_id FROM entrants WHERE user_id = $1)",
    );
    take.bind(player).bind(guest).bind(name).execute(tx).await?;
    Ok(())
}

/// Returns a list for `IN`, of those codes or ids that have only letters and digits, as all of ours do.
pub(crate) fn quoted(codes: &[String]) -> String {
    let plain = codes.iter().filter(|code| code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    plain.fold("''".into(), |list, code| list + ",'" + code + "'")
}

fn user(row: &AnyRow) -> Result<Option<User>> {
    row.try_get::<Option<i64>, _>("user_id")?.map(|id| user_in(row, id)).transpose()
}

fn settings(row: &AnyRow) -> Result<NewEvent> {
    serde_json::from_str(row.try_get("settings")?)
        .map_err(|error| Error::Damaged(error.to_string()))
}
