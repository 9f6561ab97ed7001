//! Reading records' entries.

use asobiba_api::{RecordEntry, RecordSeat, Source};
use serde::de::DeserializeOwned;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use crate::{Error, Result, Store, name};

impl Store {
    /// Returns the entries of these records, latest first.
    pub(crate) async fn entries(
        &self,
        seqs: &[i64],
        viewer: Option<i64>,
    ) -> Result<Vec<RecordEntry>> {
        let seqs: String = seqs.iter().map(|seq| format!(", {seq}")).collect();
        let sql = format!(
            "SELECT r.id, r.game, source, mode, r.played_at, frames, winner, by_forfeit, r.is_listed,
                 owner_id, seat, s.name, CASE WHEN is_banned = 0 THEN u.name_key END AS name_key, is_bot, avatar,
                    cpu, score, best_chain, figures, user_id,
                 match_id, place, team, own_game,
                 (SELECT COUNT(*) FROM scores WHERE scores.seq = r.seq) AS is_ranked,
                 CAST(CASE WHEN user_id = $1 AND is_anonymous = 0 OR user_id IS NULL AND cpu IS NULL
                     AND s.name_key = (SELECT name_key FROM users WHERE id = $1)
                 THEN 1 ELSE 0 END AS BIGINT) AS names_asker
             FROM records r JOIN seats s USING (seq)
             LEFT JOIN users u ON u.id = user_id AND is_anonymous = 0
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
                entry.has_own_name |= flag(row, "names_asker")?;
                let figures: Option<String> = row.try_get("figures")?;
                let is_own =
                    viewer.is_some() && row.try_get::<Option<i64>, _>("user_id")? == viewer;
                // A link to one round must not open the private rounds beside it.
                if entry.is_own || entry.source == Source::Online && (entry.is_listed || is_own) {
                    entry.match_id = row.try_get("match_id")?;
                }
                entry.places.extend(number::<usize>(row, "place")?);
                entry.seats.push(RecordSeat {
                    // An import's names are stored as its file has them.
                    name: name::visible(row.try_get("name")?),
                    has_profile: row.try_get::<Option<String>, _>("name_key")?.is_some(),
                    is_bot: flag(row, "is_bot")?,
                    avatar: number(row, "avatar")?,
                    is_own,
                    cpu: number(row, "cpu")?,
                    game: row.try_get("own_game")?,
                    team: number(row, "team")?,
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
    Ok(RecordEntry {
        id: row.try_get("id")?,
        game: row.try_get("game")?,
        source: variant(row, "source")?,
        mode: row.try_get("mode")?,
        played_at: row.try_get("played_at")?,
        frames: row.try_get("frames")?,
        winner: number(row, "winner")?,
        places: Vec::new(),
        match_id: None,
        by_forfeit: flag(row, "by_forfeit")?,
        is_listed: flag(row, "is_listed")?,
        is_ranked: flag(row, "is_ranked")?,
        is_own: viewer.is_some() && row.try_get::<Option<i64>, _>("owner_id")? == viewer,
        has_own_name: false,
        seats: Vec::new(),
    })
}

/// Reads a column that is true unless it holds 0 or null.
pub(crate) fn flag(row: &AnyRow, column: &str) -> Result<bool> {
    Ok(row.try_get::<Option<i64>, _>(column)?.is_some_and(|flag| flag != 0))
}

/// Reads a column that holds the name of an enum's variant.
pub(crate) fn variant<T: DeserializeOwned>(row: &AnyRow, column: &str) -> Result<T> {
    let name: String = row.try_get(column)?;
    serde_json::from_value(name.into()).map_err(|error| Error::Damaged(error.to_string()))
}

/// Reads a column that holds a number which fits `T`, or null.
pub(crate) fn number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> Result<Option<T>> {
    let convert = |number| T::try_from(number).map_err(|_| Error::Damaged(column.into()));
    row.try_get::<Option<i64>, _>(column)?.map(convert).transpose()
}
