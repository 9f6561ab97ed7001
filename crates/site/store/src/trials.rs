//! Ranked solo runs, each on a seed that the server gave out for one use.

use asobiba_api::{Ticket, Verdict};
use asobiba_core::{FRAMES_PER_SECOND, Seed};
use asobiba_games::Achievement;

use crate::{
    DAY, Error, NewRecord, Result, Saved, Store, connection::Connection, locks::LockedUser, now,
    random_code, random_seed, ratings, records,
};

pub(crate) const TICKET_LIFETIME: i64 = DAY;
/// A player keeps only this many tickets. Older ones are deleted.
const TICKETS_KEPT: i64 = 8;
/// The time from a run's start to its arrival may be this much shorter or longer than the run
/// itself.
const EARLY_SLACK: i64 = 2000;
const LATE_SLACK: i64 = 20_000;

impl Store {
    pub async fn issue_ticket(&self, user: i64, game: &str, trial: &str) -> Result<Ticket> {
        let ticket = Ticket { id: random_code(20), seed: random_seed().to_string() };
        let (mut tx, _) = self.begin_with_user(user).await?;
        sqlx::query(
            "DELETE FROM tickets WHERE user_id = $1 AND id NOT IN
                 (SELECT id FROM tickets WHERE user_id = $1 ORDER BY issued_at DESC LIMIT $2)",
        )
        .bind(user)
        .bind(TICKETS_KEPT - 1)
        .execute(&mut tx)
        .await?;
        sqlx::query(
            "INSERT INTO tickets (id, user_id, game, trial, seed, issued_at) VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(&ticket.id)
        .bind(user)
        .bind(game)
        .bind(trial)
        .bind(&ticket.seed)
        .bind(now())
        .execute(&mut tx)
        .await?;
        tx.commit().await?;
        Ok(ticket)
    }

    /// Starts the ticket's clock. Fails if it has been started before.
    pub async fn start_ticket(&self, user: i64, id: &str, at: i64) -> Result<()> {
        let start = sqlx::query(
            "UPDATE tickets SET started_at = $1
             WHERE id = $2 AND user_id = $3 AND started_at IS NULL AND issued_at > $4",
        );
        let start =
            start.bind(at).bind(id.replace('\0', " ")).bind(user).bind(at - TICKET_LIFETIME);
        let started = start.execute(&mut self.writer().await?).await?.rows_affected();
        if started == 0 { Err(Error::NotFound("unused ticket")) } else { Ok(()) }
    }

    /// Uses up a ticket for a run that arrived at the time `at`. Only a new best is stored,
    /// regardless of the quota. `judge` returns what the run achieved, if it is a run of the named
    /// trial on that seed.
    pub async fn rank(
        &self,
        ticket: &str,
        record: &NewRecord,
        at: i64,
        judge: impl FnOnce(&str, Seed) -> Option<Achievement>,
    ) -> Result<(Verdict, Option<Saved>)> {
        let Some(owner) = record.owner else { return Ok((Verdict::NoTicket, None)) };
        let (mut tx, owner) = self.begin_with_user(owner).await?;
        let spent: Option<(i64, String, String, i64)> = sqlx::query_as(
            "DELETE FROM tickets WHERE id = $1 AND user_id = $2 AND game = $3 AND started_at IS NOT NULL
             RETURNING user_id, trial, seed, started_at",
        )
        .bind(ticket.replace('\0', " "))
        .bind(record.owner)
        .bind(record.game)
        .fetch_optional(&mut tx)
        .await?;
        let Some((user, trial, seed, started_at)) = spent else {
            return Ok((Verdict::NoTicket, None));
        };
        let best = sqlx::query_scalar(
            "SELECT score FROM scores WHERE user_id = $1 AND game = $2 AND trial = $3",
        );
        let best: Option<i64> =
            best.bind(user).bind(record.game).bind(&trial).fetch_optional(&mut tx).await?;
        let achievement = seed.parse().ok().and_then(|seed| judge(&trial, seed));
        let score = match achievement {
            Some(Achievement::Points(points)) => points.into(),
            Some(Achievement::Milliseconds(time)) => -i64::from(time),
            None => 0,
        };
        let length = i64::from(record.summary.frames) * 1000 / i64::from(FRAMES_PER_SECOND);
        let verdict = if achievement.is_none() {
            Verdict::NotTheTrial
        } else if !(length - EARLY_SLACK..=length + LATE_SLACK).contains(&(at - started_at)) {
            Verdict::OffTheClock
        } else {
            ratings::count_round(&mut tx, user, record, 0, None).await?;
            if best.is_some_and(|best| best >= score) { Verdict::NotBest } else { Verdict::Best }
        };
        let saved = match verdict {
            Verdict::Best => Some(save_score(&mut tx, owner, &trial, score, record, at).await?),
            _ => None,
        };
        tx.commit().await?;
        Ok((verdict, saved))
    }

    /// Takes a player's entry off a leaderboard, and leaves its record.
    pub async fn remove_score(&self, user: i64, game: &str, trial: &str) -> Result<()> {
        let remove =
            sqlx::query("DELETE FROM scores WHERE user_id = $1 AND game = $2 AND trial = $3");
        let removed =
            remove.bind(user).bind(game).bind(trial).execute(&mut self.writer().await?).await?;
        if removed.rows_affected() == 0 { Err(Error::NotFound("score")) } else { Ok(()) }
    }
}

/// Stores a run, and makes it the player's entry unless they have a better one.
pub(crate) async fn save_score(
    db: &mut Connection,
    owner: LockedUser,
    trial: &str,
    score: i64,
    record: &NewRecord,
    at: i64,
) -> Result<Saved> {
    let (user, is_new) = (owner.id, record.insert_for(db, owner).await?);
    sqlx::query(
        "INSERT INTO scores (user_id, game, trial, score, seq, at)
         VALUES ($1, $2, $3, $4, (SELECT seq FROM records WHERE fingerprint = $5), $6)
         ON CONFLICT (user_id, game, trial) DO UPDATE
         SET score = $4, seq = excluded.seq, at = $6 WHERE scores.score < $4",
    )
    .bind(user)
    .bind(record.game)
    .bind(trial)
    .bind(score)
    .bind(&record.fingerprint)
    .bind(at)
    .execute(&mut *db)
    .await?;
    records::saved_as(db, record, is_new).await
}
