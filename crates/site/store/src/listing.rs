//! Pages of records. A page is found by its place in an index, so the last is as quick as the first.

use std::{fmt, str::FromStr};

use asobiba_api::{RecordEntry, RecordPage, RecordSeat};
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use crate::{Error, Result, Store, name};

/// A position in the order of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    played_at: i64,
    seq: i64,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.played_at, self.seq)
    }
}

impl FromStr for Cursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (played_at, seq) = text.split_once('_').unwrap_or_default();
        Ok(Self { played_at: played_at.parse()?, seq: seq.parse()? })
    }
}

/// Which records a list includes.
#[derive(Clone, Debug, Default)]
pub enum Scope {
    /// All listed records.
    #[default]
    Anyone,
    /// Listed records with this name in a seat, whether it is an account's, a guest's or a kifu's.
    Named(String),
    /// Listed records that this user played. They themselves also see their private rooms' rounds.
    User(i64),
    /// All records that this user played or uploaded, listed or not.
    Own(i64),
    /// Listed records and all online rounds, for the host's commands.
    ListedOrOnline,
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub scope: Scope,
    pub game: Option<&'static str>,
    /// Only rounds that ended at or after this time.
    pub from: Option<i64>,
    /// Only rounds that ended before this time.
    pub until: Option<i64>,
    pub before: Option<Cursor>,
}

impl Filter {
    /// Returns the filter for the next page, or `None` after the last page.
    pub fn after(self, page: &RecordPage) -> Option<Self> {
        Some(Self { before: Some(page.next.as_ref()?.parse().ok()?), ..self })
    }
}

impl Store {
    pub async fn records(
        &self,
        filter: &Filter,
        limit: usize,
        viewer: Option<i64>,
    ) -> Result<RecordPage> {
        let mut found = match filter.scope {
            Scope::Anyone => self.find(filter, limit, "records WHERE is_listed = 1").await?,
            Scope::Named(_) => {
                self.find(filter, limit, "seats WHERE name_key = $5 AND is_listed = 1").await?
            }
            Scope::User(user) if viewer == Some(user) => {
                let rows = "seats WHERE user_id = $6 AND is_anonymous = 0 AND (is_listed = 1
                    OR (SELECT source FROM records WHERE seq = seats.seq) = 'online')";
                self.find(filter, limit, rows).await?
            }
            Scope::User(_) => {
                self.find(filter, limit, "seats WHERE user_id = $6 AND is_listed = 1").await?
            }
            Scope::ListedOrOnline => {
                let listed = self.find(filter, limit, "records WHERE is_listed = 1").await?;
                let private = "records WHERE is_listed = 0 AND source = 'online'";
                [listed, self.find(filter, limit, private).await?].concat()
            }
            Scope::Own(_) => {
                let played = self.find(filter, limit, "seats WHERE user_id = $6").await?;
                [played, self.find(filter, limit, "records WHERE owner_id = $6").await?].concat()
            }
        };
        found.sort_unstable_by(|a, b| b.cmp(a));
        found.dedup();
        let has_more = found.len() > limit;
        found.truncate(limit);
        let seqs: Vec<_> = found.iter().map(|cursor| cursor.seq).collect();
        Ok(RecordPage {
            records: self.entries(&seqs, viewer).await?,
            next: found.last().filter(|_| has_more).map(Cursor::to_string),
        })
    }

    /// Returns up to one more than `limit`, which shows whether another page follows.
    async fn find(&self, filter: &Filter, limit: usize, rows: &'static str) -> Result<Vec<Cursor>> {
        let until = Cursor { played_at: filter.until.unwrap_or(i64::MAX), seq: 0 };
        let before = filter.before.unwrap_or(until).min(until);
        let of_game = if filter.game.is_some() { "AND game = $7" } else { "" };
        let sql = format!(
            "SELECT DISTINCT played_at, seq FROM {rows} {of_game}
             AND played_at >= $1 AND (played_at, seq) < ($2, $3)
             ORDER BY played_at DESC, seq DESC LIMIT $4"
        );
        let found: Vec<(i64, i64)> = sqlx::query_as(AssertSqlSafe(sql))
            .bind(filter.from.unwrap_or(i64::MIN))
            .bind(before.played_at)
            .bind(before.seq)
            .bind(limit as i64 + 1)
            .bind(if let Scope::Named(name) = &filter.scope {
                name::key(name)
            } else {
                String::new()
            })
            .bind(if let Scope::User(id) | Scope::Own(id) = filter.scope { id } else { 0 })
            .bind(filter.game.unwrap_or_default())
            .fetch_all(&mut self.reader().await?)
            .await?;
        Ok(found.into_iter().map(|(played_at, seq)| Cursor { played_at, seq }).collect())
    }

    /// Returns the entries of these records, latest first.
    pub(crate) async fn entries(
        &self,
        seqs: &[i64],
        viewer: Option<i64>,
    ) -> Result<Vec<RecordEntry>> {
        let seqs: String = seqs.iter().map(|seq| format!(", {seq}")).collect();
        let sql = format!(
            "SELECT r.id, r.game, source, mode, r.played_at, frames, winner, by_forfeit, r.is_listed,
                 owner_id, seat, s.name, u.name_key, cpu, score, best_chain, figures, user_id,
                 (SELECT COUNT(*) FROM scores WHERE scores.seq = r.seq) AS is_ranked,
                 CAST(CASE WHEN user_id = $1 AND is_anonymous = 0 OR user_id IS NULL AND cpu IS NULL
                     AND s.name_key = (SELECT name_key FROM users WHERE id = $1)
                 THEN 1 ELSE 0 END AS BIGINT) AS names_asker
             FROM records r JOIN seats s USING (seq)
             LEFT JOIN users u ON u.id = user_id AND is_banned = 0 AND is_anonymous = 0
             WHERE seq IN (0{seqs}) ORDER BY r.played_at DESC, seq DESC, seat"
        );
        let find = sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(viewer);
        let rows = find.fetch_all(&mut self.reader().await?).await?;
        let mut entries = Vec::new();
        for row in &rows {
            if row.try_get::<i64, _>("seat")? == 0 {
                entries.push(entry(row, viewer)?);
            }
            if let Some(entry) = entries.last_mut() {
                entry.has_own_name |= row.try_get::<i64, _>("names_asker")? != 0;
                let figures: Option<String> = row.try_get("figures")?;
                entry.seats.push(RecordSeat {
                    // An import's names are stored as its file has them.
                    name: name::visible(row.try_get("name")?),
                    has_profile: row.try_get::<Option<String>, _>("name_key")?.is_some(),
                    is_own: viewer.is_some() && row.try_get::<Option<i64>, _>("user_id")? == viewer,
                    cpu: row.try_get::<Option<i64>, _>("cpu")?.map(|level| level as u8),
                    score: row.try_get("score")?,
                    best_chain: row.try_get("best_chain")?,
                    figures: serde_json::from_str(figures.as_deref().unwrap_or("{}"))
                        .map_err(|error| Error::Damaged(error.to_string()))?,
                });
            }
        }
        Ok(entries)
    }
}

fn entry(row: &AnyRow, viewer: Option<i64>) -> Result<RecordEntry> {
    let flag = |column| row.try_get::<i64, _>(column).map(|flag| flag != 0);
    let source = serde_json::from_value(row.try_get::<String, _>("source")?.into());
    Ok(RecordEntry {
        id: row.try_get("id")?,
        game: row.try_get("game")?,
        source: source.map_err(|error| Error::Damaged(error.to_string()))?,
        mode: row.try_get("mode")?,
        played_at: row.try_get("played_at")?,
        frames: row.try_get("frames")?,
        winner: row.try_get::<Option<i64>, _>("winner")?.map(|seat| seat as usize),
        by_forfeit: flag("by_forfeit")?,
        is_listed: flag("is_listed")?,
        is_ranked: flag("is_ranked")?,
        is_own: viewer.is_some() && row.try_get::<Option<i64>, _>("owner_id")? == viewer,
        has_own_name: false,
        seats: Vec::new(),
    })
}
