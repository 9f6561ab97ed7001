//! A day's puzzle, timed from a player's first look at it to the arrival of their first solve.

use asobiba_api::Verdict;
use asobiba_games::DailySolve;

use crate::{DAY, NewRecord, Result, Saved, Store, trials::save_score};

/// Returns the number of the day, counted from 1970-01-01 in UTC.
pub fn day_of(time: i64) -> u32 {
    (time / DAY) as u32
}

/// Returns the name of that day's leaderboard.
pub fn daily_trial(day: u32) -> String {
    format!("daily-{day}")
}

impl Store {
    /// Starts the player's clock at `at`, unless it is running already. Returns when it started.
    pub async fn start_daily(&self, user: i64, game: &str, day: u32, at: i64) -> Result<i64> {
        let (mut tx, _) = self.begin_with_user(user).await?;
        let delete_old = sqlx::query("DELETE FROM dailies WHERE user_id = $1 AND day < $2");
        delete_old.bind(user).bind(i64::from(day) - 2).execute(&mut tx).await?;
        let start = sqlx::query_scalar(
            "INSERT INTO dailies (user_id, game, day, started_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (user_id, game, day) DO UPDATE SET day = $3 RETURNING started_at",
        );
        let started_at =
            start.bind(user).bind(game).bind(i64::from(day)).bind(at).fetch_one(&mut tx).await?;
        tx.commit().await?;
        Ok(started_at)
    }

    /// Stops the clock of the record's owner. A solve with help does so too, and is not ranked.
    pub async fn rank_daily(
        &self,
        solve: DailySolve,
        record: &NewRecord,
        at: i64,
    ) -> Result<(Verdict, Option<Saved>)> {
        let Some(owner) = record.owner else { return Ok((Verdict::NoTicket, None)) };
        let (mut tx, owner) = self.begin_with_user(owner).await?;
        let close = sqlx::query_scalar(
            "UPDATE dailies SET is_closed = 1 WHERE user_id = $1 AND game = $2 AND day = $3 AND is_closed = 0
             RETURNING started_at",
        );
        let close = close.bind(record.owner).bind(record.game).bind(i64::from(solve.day));
        let Some(started_at): Option<i64> = close.fetch_optional(&mut tx).await? else {
            return Ok((Verdict::NoTicket, None));
        };
        let outcome = match solve.is_assisted {
            true => (Verdict::NotTheTrial, None),
            false => {
                let (trial, millis) = (daily_trial(solve.day), (at - started_at).max(0));
                (
                    Verdict::Best,
                    Some(save_score(&mut tx, owner, &trial, -millis, record, at).await?),
                )
            }
        };
        tx.commit().await?;
        Ok(outcome)
    }
}
