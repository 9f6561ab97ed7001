//! Pages of records and of matches. A page is found by its place in an index, so the last is as quick
//! as the first.

use std::{fmt, str::FromStr};

use asobiba_api::{MatchPage, MatchRow, RecordEntry, RecordPage};
use sqlx::AssertSqlSafe;

use crate::{Result, Store, name};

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

impl Scope {
    /// Returns the tables to search, each with its condition. One index answers each.
    fn rows(&self, viewer: Option<i64>) -> &'static [(&'static str, &'static str)] {
        match *self {
            Self::Anyone => &[("records", "is_listed = 1")],
            Self::Named(_) => &[("seats", "name_key = $5 AND is_listed = 1")],
            Self::User(user) if viewer == Some(user) => &[(
                "seats",
                "user_id = $6 AND is_anonymous = 0 AND (is_listed = 1
                     OR (SELECT source FROM records WHERE seq = this.seq) = 'online')",
            )],
            Self::User(_) => &[("seats", "user_id = $6 AND is_listed = 1")],
            Self::ListedOrOnline => {
                &[("records", "is_listed = 1"), ("records", "is_listed = 0 AND source = 'online'")]
            }
            Self::Own(_) => &[("seats", "user_id = $6"), ("records", "owner_id = $6")],
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub scope: Scope,
    /// It also finds the party rounds that have a seat of this game.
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

    /// Returns conditions of which a round must meet one.
    fn game_conditions(&self) -> &'static [&'static str] {
        let Some(name) = self.game else { return &["1 = 1"] };
        let rooms = asobiba_games::find(name).ok().and_then(|game| game.require_rooms().ok());
        let has_party_seats = rooms.is_some_and(|rooms| rooms.top_level().is_some());
        if has_party_seats { &[OF_GAME, WITH_SEAT_OF_GAME] } else { &[OF_GAME] }
    }
}

/// What a list has a row for.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Round,
    /// The latest round that the filter finds stands for its match.
    Match,
}

struct Search<'a> {
    filter: &'a Filter,
    unit: Unit,
    limit: usize,
    viewer: Option<i64>,
}

const OF_GAME: &str = "game = $7";
const WITH_SEAT_OF_GAME: &str =
    "game = 'party' AND (SELECT 1 FROM seats WHERE seq = this.seq AND own_game = $7 LIMIT 1) = 1";

impl Store {
    pub async fn records(
        &self,
        filter: &Filter,
        limit: usize,
        viewer: Option<i64>,
    ) -> Result<RecordPage> {
        self.page(&Search { filter, unit: Unit::Round, limit, viewer }).await
    }

    /// Lists the same rounds as [`Store::records`], with one row for all those of a match.
    pub async fn matches(
        &self,
        filter: &Filter,
        limit: usize,
        viewer: Option<i64>,
    ) -> Result<MatchPage> {
        let RecordPage { records, next } =
            self.page(&Search { filter, unit: Unit::Match, limit, viewer }).await?;
        let ids = Vec::from_iter(records.iter().filter_map(|record| record.match_id.clone()));
        let entries = self.match_entries(&ids, viewer).await?;
        let row = |record: RecordEntry| MatchRow {
            entry: entries.iter().find(|one| Some(&one.id) == record.match_id.as_ref()).cloned(),
            record,
        };
        Ok(MatchPage { rows: records.into_iter().map(row).collect(), next })
    }

    async fn page(&self, search: &Search<'_>) -> Result<RecordPage> {
        let &Search { filter, limit, viewer, .. } = search;
        let mut found = Vec::new();
        for &(table, condition) in filter.scope.rows(viewer) {
            for of_game in filter.game_conditions() {
                found.extend(self.find(search, table, condition, of_game).await?);
            }
        }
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

    /// Returns up to one more than the limit, which shows whether another page follows.
    async fn find(
        &self,
        &Search { filter, unit, limit, viewer }: &Search<'_>,
        table: &str,
        condition: &str,
        of_game: &str,
    ) -> Result<Vec<Cursor>> {
        let until = Cursor { played_at: filter.until.unwrap_or(i64::MAX), seq: 0 };
        let before = filter.before.unwrap_or(until).min(until);
        let mut sql = format!(
            "SELECT DISTINCT played_at, seq FROM {table} this WHERE {condition} AND {of_game}
             AND played_at >= $1 AND (played_at, seq) < ($2, $3)"
        );
        if unit == Unit::Match {
            // The scalar subqueries and the CASE leave each database only the keys to search by.
            let of_game = filter.game_conditions().join(" OR ");
            sql += &format!(
                " AND (SELECT 1 FROM records own JOIN records later ON later.match_id = own.match_id
                     WHERE own.seq = this.seq AND (own.source = 'online' OR own.owner_id = $8)
                     AND (later.played_at, later.seq) > (own.played_at, own.seq)
                     AND later.played_at < $9 AND 1 = (
                         SELECT MAX(CASE WHEN {condition} AND ({of_game}) THEN 1 ELSE 0 END)
                         FROM {table} this WHERE seq = later.seq)
                     LIMIT 1) IS NULL"
            );
        }
        sql += " ORDER BY played_at DESC, seq DESC LIMIT $4";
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
            .bind(viewer.unwrap_or(0))
            .bind(until.played_at)
            .fetch_all(&mut self.reader().await?)
            .await?;
        Ok(found.into_iter().map(|(played_at, seq)| Cursor { played_at, seq }).collect())
    }
}
