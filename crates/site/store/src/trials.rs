//! Ranked solo runs, each on a seed that the server gave out for one use.

use asobiba_api::{Ticket, Verdict};
use asobiba_core::{FRAMES_PER_SECOND, Seed};
use asobiba_games::Achievement;

use crate::{
    DAY, Error, Judged, NewRecord, Quota, Result, Store, random_code, random_seed, ratings,
    runs::{self, Run},
};

/// A ticket is kept this long, which is far longer than any run.
pub(crate) const TICKET_LIFETIME: i64 = 2 * DAY;
/// A player keeps only this many tickets for each trial. Older ones are deleted.
const TICKETS_KEPT: i64 = 50;
/// A run must begin this soon after its seed was given out, so that the seed cannot be studied.
const LONGEST_COUNTDOWN: i64 = 10_000;
/// The time from a run's start to its arrival may be this much shorter or longer than the run
/// itself.
const EARLY_SLACK: i64 = 2000;
const LATE_SLACK: i64 = 20_000;

impl Store {
    /// Gives out a seed, and starts its clock at `at`.
    pub async fn issue_ticket(
        &self,
        user: i64,
        game: &str,
        trial: &str,
        at: i64,
    ) -> Result<Ticket> {
        let ticket = Ticket { id: random_code(20), seed: random_seed().to_string() };
        let (mut tx, _) = self.begin_with_user(user).await?;
        sqlx::query(
            "DELETE FROM tickets WHERE user_id = $1 AND game = $2 AND trial = $3 AND id NOT IN
                 (SELECT id FROM tickets WHERE user_id = $1 AND game = $2 AND trial = $3
                  ORDER BY issued_at DESC LIMIT $4)",
        )
        .bind(user)
        .bind(game)
        .bind(trial)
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
        .bind(at)
        .execute(&mut tx)
        .await?;
        tx.commit().await?;
        Ok(ticket)
    }

    /// Starts the ticket's clock again, at the end of a countdown. This works once.
    pub async fn start_ticket(&self, user: i64, id: &str, at: i64) -> Result<()> {
        let start = sqlx::query(
            "UPDATE tickets SET started_at = $1
             WHERE id = $2 AND user_id = $3 AND started_at IS NULL AND issued_at > $4",
        );
        let start =
            start.bind(at).bind(id.replace('\0', " ")).bind(user).bind(at - LONGEST_COUNTDOWN);
        let started = start.execute(&mut self.writer().await?).await?.rows_affected();
        if started == 0 { Err(Error::NotFound("unused ticket")) } else { Ok(()) }
    }

    /// Uses up a ticket for a run that arrived at the time `at`, and stores the run. `judge` returns
    /// what the run achieved, if it is a run of the named trial on that seed.
    ///
    /// A run that is sent again gets the same answer. Any other run without a ticket gets `None`, and
    /// is not stored.
    pub async fn rank(
        &self,
        ticket: &str,
        record: &NewRecord,
        at: i64,
        quota: Quota,
        judge: impl FnOnce(&str, Seed) -> Option<Achievement>,
    ) -> Result<Option<Judged>> {
        let Some(user) = record.owner else { return Ok(None) };
        let (mut tx, owner) = self.begin_with_user(user).await?;
        if let Some(judged) = runs::judged(&mut tx, record).await? {
            return Ok(Some(judged));
        }
        let spent: Option<(String, String, i64)> = sqlx::query_as(
            "DELETE FROM tickets WHERE id = $1 AND user_id = $2 AND game = $3
             RETURNING trial, seed, COALESCE(started_at, issued_at)",
        )
        .bind(ticket.replace('\0', " "))
        .bind(user)
        .bind(record.game)
        .fetch_optional(&mut tx)
        .await?;
        let Some((trial, seed, started_at)) = spent else { return Ok(None) };
        let length = i64::from(record.summary.frames) * 1000 / i64::from(FRAMES_PER_SECOND);
        let is_on_time = (length - EARLY_SLACK..=length + LATE_SLACK).contains(&(at - started_at));
        let score = match seed.parse().ok().and_then(|seed| judge(&trial, seed)) {
            None => Err(Verdict::NotTheTrial),
            Some(_) if !is_on_time => Err(Verdict::OffTheClock),
            Some(Achievement::Points(points)) => Ok(points.into()),
            Some(Achievement::Milliseconds(time)) => Ok(-i64::from(time)),
        };
        if score.is_ok() {
            ratings::count_round(&mut tx, user, record, 0, None).await?;
        }
        let run = Run { record, trial: &trial, score, at };
        let judged = runs::insert(&mut tx, owner, run, quota).await?;
        tx.commit().await.and(Ok(Some(judged)))
    }
}
