//! Judged runs, of trials and of daily puzzles. A player's best run is their leaderboard entry.

use asobiba_api::Verdict;
use serde_json::json;

use crate::{Error, NewRecord, Quota, Result, connection::Connection, locks::LockedUser, records};

/// A run that has been judged and stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    pub id: String,
    pub verdict: Verdict,
    /// Its points or milliseconds, if it counts.
    pub value: Option<i64>,
}

pub(crate) struct Run<'a> {
    pub(crate) record: &'a NewRecord,
    pub(crate) trial: &'a str,
    /// Its score, where higher is better, or the reason why it does not count.
    pub(crate) score: std::result::Result<i64, Verdict>,
    pub(crate) at: i64,
}

/// Returns how the record was judged, if it has been.
pub(crate) async fn judged(tx: &mut Connection, record: &NewRecord) -> Result<Option<Judged>> {
    let find = sqlx::query_as(
        "SELECT id, verdict, ABS(score) FROM records JOIN runs USING (seq) WHERE fingerprint = $1",
    );
    let row: Option<(_, String, _)> = find.bind(&record.fingerprint).fetch_optional(tx).await?;
    let Some((id, verdict, value)) = row else { return Ok(None) };
    let verdict = serde_json::from_value(verdict.into());
    Ok(Some(Judged { id, verdict: verdict.map_err(|e| Error::Damaged(e.to_string()))?, value }))
}

/// Stores a run with its record. A new best is stored even if the quota is full.
pub(crate) async fn insert(
    tx: &mut Connection,
    owner: LockedUser,
    Run { record, trial, score, at }: Run<'_>,
    quota: Quota,
) -> Result<Judged> {
    let user = owner.id;
    let best = sqlx::query_scalar(
        "SELECT score FROM scores WHERE user_id = $1 AND game = $2 AND trial = $3",
    );
    let best: Option<i64> =
        best.bind(user).bind(record.game).bind(trial).fetch_optional(&mut *tx).await?;
    let verdict = match score {
        Ok(score) if best < Some(score) => Verdict::Best,
        Ok(_) => Verdict::NotBest,
        Err(verdict) => verdict,
    };
    let is_new = record.insert_for(tx, owner).await?;
    if is_new && verdict != Verdict::Best {
        records::check_quota(tx, user, quota).await?;
    }
    sqlx::query(
        "INSERT INTO runs (seq, user_id, game, trial, verdict, score, at)
         VALUES ((SELECT seq FROM records WHERE fingerprint = $1), $2, $3, $4, $5, $6, $7)",
    )
    .bind(&record.fingerprint)
    .bind(user)
    .bind(record.game)
    .bind(trial)
    .bind(json!(verdict).as_str())
    .bind(score.ok())
    .bind(at)
    .execute(&mut *tx)
    .await?;
    enter_best(tx, user, record.game, trial).await?;
    let id = records::saved_as(tx, record, is_new).await?.id;
    Ok(Judged { id, verdict, value: score.ok().map(i64::abs) })
}

/// Stops a record's run from counting, so that its player's next best takes its place. The player
/// must be locked.
pub(crate) async fn withdraw(tx: &mut Connection, seq: i64, user: i64) -> Result<()> {
    let remove =
        sqlx::query_as("DELETE FROM runs WHERE seq = $1 AND user_id = $2 RETURNING game, trial");
    let run: Option<(String, String)> =
        remove.bind(seq).bind(user).fetch_optional(&mut *tx).await?;
    let unrank = sqlx::query("DELETE FROM scores WHERE seq = $1 AND user_id = $2");
    unrank.bind(seq).bind(user).execute(&mut *tx).await?;
    let Some((game, trial)) = run else { return Ok(()) };
    enter_best(tx, user, &game, &trial).await
}

/// Makes the player's best run their entry on the leaderboard. Of equal runs, the earlier counts.
async fn enter_best(tx: &mut Connection, user: i64, game: &str, trial: &str) -> Result<()> {
    let enter = sqlx::query(
        "INSERT INTO scores (user_id, game, trial, score, seq, at)
         SELECT user_id, game, trial, score, seq, at FROM runs
         WHERE user_id = $1 AND game = $2 AND trial = $3 AND score IS NOT NULL
         ORDER BY score DESC, at LIMIT 1
         ON CONFLICT (user_id, game, trial) DO UPDATE
         SET score = excluded.score, seq = excluded.seq, at = excluded.at
         WHERE scores.score < excluded.score",
    );
    enter.bind(user).bind(game).bind(trial).execute(tx).await?;
    Ok(())
}
