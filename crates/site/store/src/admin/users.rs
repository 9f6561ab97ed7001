//! Finding users and reports, for admins.

use asobiba_api::{ManagedScore, ManagedUser, ManagedUsers, Report, User, UserDetails};
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use crate::{
    Error, Result, Store,
    accounts::user_in,
    entries::flag,
    name, now,
    presence::{ONLINE_TIME, ROOM_TIME},
};

const MAX_USERS: usize = 200;
const MAX_SCORES: i64 = 50;
const MAX_REPORTS: i64 = 100;

/// What [`managed`] reads, from `users u` and `presence p`.
const COLUMNS: &str =
    "u.id, u.name, u.name_key, is_bot, avatar, is_admin, is_banned, created_at, seen_at, room";

impl Store {
    /// Lists the users whose name contains `search`, or the one whose id it is, as in `#12`.
    pub async fn search_users(&self, search: &str, only_online: bool) -> Result<ManagedUsers> {
        let contains = |text: String| {
            format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
        };
        let join = if only_online { "JOIN" } else { "LEFT JOIN" };
        let sql = format!(
            "SELECT {COLUMNS} FROM users u {join} presence p ON user_id = id AND seen_at > $1
             WHERE id = $2 OR LOWER(name) LIKE LOWER($3) ESCAPE '!' OR name_key LIKE $4 ESCAPE '!'
             ORDER BY seen_at IS NULL, id DESC LIMIT $5"
        );
        let rows = sqlx::query(AssertSqlSafe(sql))
            .bind(now() - ONLINE_TIME)
            .bind(id_in(search))
            .bind(contains(name::normalise(search)))
            .bind(contains(name::key(search)))
            .bind(MAX_USERS as i64 + 1)
            .fetch_all(&mut self.reader().await?)
            .await?;
        let users = rows.iter().take(MAX_USERS).map(managed).collect::<Result<_>>()?;
        Ok(ManagedUsers { users, has_more: rows.len() > MAX_USERS })
    }

    /// Returns the id of any user, as in `#12`, or of the account with that name.
    pub async fn identify(&self, id_or_name: &str) -> Result<i64> {
        if let Some(id) = id_in(id_or_name) {
            match self.user_details(id).await {
                Err(Error::NotFound(_)) => {}
                found => return found.and(Ok(id)),
            }
        }
        Ok(self.find_user(id_or_name).await?.id)
    }

    pub async fn user_details(&self, id: i64) -> Result<UserDetails> {
        let mut db = self.reader().await?;
        let sql = format!(
            "SELECT {COLUMNS} FROM users u LEFT JOIN presence p ON user_id = id WHERE id = $1"
        );
        let row = sqlx::query(AssertSqlSafe(sql)).bind(id).fetch_optional(&mut db).await?;
        let user = managed(&row.ok_or(Error::NotFound("user"))?)?;
        let find = sqlx::query_as(
            "SELECT game, trial, ABS(score) FROM scores WHERE user_id = $1
             ORDER BY trial LIKE 'daily-%', at DESC LIMIT $2",
        );
        let scores = find.bind(id).bind(MAX_SCORES).fetch_all(&mut db).await?;
        let scores =
            scores.into_iter().map(|(game, trial, value)| ManagedScore { game, trial, value });
        Ok(UserDetails { user, scores: scores.collect() })
    }

    /// Returns the open reports, one entry for each reported user, latest first.
    pub async fn reports(&self) -> Result<Vec<Report>> {
        let sql = format!(
            "SELECT {COLUMNS}, r.name AS reported_name, record_id, at, reporters FROM (
                 SELECT user_id, name, record_id, at,
                     COUNT(*) OVER (PARTITION BY user_id) AS reporters,
                     ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY at DESC) AS recency
                 FROM reports) r
             JOIN users u ON u.id = r.user_id LEFT JOIN presence p ON p.user_id = u.id
             WHERE recency = 1 ORDER BY at DESC LIMIT $1"
        );
        let find = sqlx::query(AssertSqlSafe(sql)).bind(MAX_REPORTS);
        let report = |row: &AnyRow| {
            Ok(Report {
                user: managed(row)?,
                name: row.try_get("reported_name")?,
                record: row.try_get("record_id")?,
                count: row.try_get("reporters")?,
                at: row.try_get("at")?,
            })
        };
        find.fetch_all(&mut self.reader().await?).await?.iter().map(report).collect()
    }
}

fn id_in(text: &str) -> Option<i64> {
    text.trim().strip_prefix('#')?.parse().ok()
}

fn managed(row: &AnyRow) -> Result<ManagedUser> {
    let User { id, name, is_guest, is_bot, .. } = user_in(row, row.try_get("id")?)?;
    let seen_at: Option<i64> = row.try_get("seen_at")?;
    let was_seen_within = |time: i64| seen_at > Some(now() - time);
    Ok(ManagedUser {
        id,
        name,
        is_guest,
        is_bot,
        is_admin: flag(row, "is_admin")?,
        is_banned: flag(row, "is_banned")?,
        is_online: was_seen_within(ONLINE_TIME),
        room: row.try_get::<Option<String>, _>("room")?.filter(|_| was_seen_within(ROOM_TIME)),
        created_at: row.try_get("created_at")?,
    })
}
