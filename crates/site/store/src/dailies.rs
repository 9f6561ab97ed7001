//! A day's puzzle, timed from a player's first look at it to their first solve.

use asobiba_api::{DailyClock, Verdict};
use asobiba_games::DailySolve;

use crate::{
    DAY, Judged, NewRecord, Quota, Result, Store,
    runs::{self, Run},
};

/// The player's own time counts if the server's is no more than this much longer, which allows for
/// the requests' time on the network.
const CLOCK_SLACK: i64 = 2000;

/// Returns the number of the day, counted from 1970-01-01 in UTC.
pub fn day_of(time: i64) -> u32 {
    (time / DAY) as u32
}

/// Returns the name of that day's leaderboard.
pub fn daily_trial(day: u32) -> String {
    format!("daily-{day}")
}

impl Store {
    /// Starts the player's clock at `at`, unless it is running already.
    pub async fn start_daily(&self, user: i64, game: &str, day: u32, at: i64) -> Result<()> {
        let (mut tx, _) = self.begin_with_user(user).await?;
        let delete_old = sqlx::query("DELETE FROM dailies WHERE user_id = $1 AND day < $2");
        delete_old.bind(user).bind(i64::from(day) - 2).execute(&mut tx).await?;
        let start = sqlx::query(
            "INSERT INTO dailies (user_id, game, day, started_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        );
        start.bind(user).bind(game).bind(i64::from(day)).bind(at).execute(&mut tx).await?;
        tx.commit().await
    }

    /// Reads the player's clock at the time `at`, if it has been started.
    pub async fn daily_clock(
        &self,
        user: i64,
        game: &str,
        day: u32,
        at: i64,
    ) -> Result<Option<DailyClock>> {
        let find = sqlx::query_as(
            "SELECT started_at, is_closed,
                 (SELECT -score FROM scores WHERE user_id = $1 AND game = $2 AND trial = $4)
             FROM dailies WHERE user_id = $1 AND game = $2 AND day = $3",
        );
        let find = find.bind(user).bind(game).bind(i64::from(day)).bind(daily_trial(day));
        let row = find.fetch_optional(&mut self.reader().await?).await?;
        Ok(row.map(|(started_at, is_closed, ranked_millis): (i64, i64, _)| DailyClock {
            millis: at - started_at,
            is_solved: is_closed != 0,
            ranked_millis,
        }))
    }

    /// Stops the clock of the record's owner, and stores the solve, which arrived at the time `at`. A
    /// solve with help does so too, and is not ranked. With `waited`, the solve was made that much
    /// earlier, and was timed by the player too.
    ///
    /// A solve that is sent again gets the same answer. Any other solve without a running clock gets
    /// `None`, and is not stored.
    pub async fn rank_daily(
        &self,
        solve: DailySolve,
        record: &NewRecord,
        at: i64,
        waited: Option<u32>,
        quota: Quota,
    ) -> Result<Option<Judged>> {
        let Some(user) = record.owner else { return Ok(None) };
        let own_millis = i64::from(solve.millis);
        let solved_at = at - i64::from(waited.unwrap_or(0));
        if waited.is_some() && day_of((solved_at - own_millis).max(0)) <= solve.day {
            self.start_daily(user, record.game, solve.day, solved_at - own_millis).await?;
        }
        let (mut tx, owner) = self.begin_with_user(user).await?;
        if let Some(judged) = runs::judged(&mut tx, record).await? {
            return Ok(Some(judged));
        }
        let close = sqlx::query_scalar(
            "UPDATE dailies SET is_closed = 1 WHERE user_id = $1 AND game = $2 AND day = $3 AND is_closed = 0
             RETURNING started_at",
        );
        let close = close.bind(user).bind(record.game).bind(i64::from(solve.day));
        let Some(started_at): Option<i64> = close.fetch_optional(&mut tx).await? else {
            return Ok(None);
        };
        let millis = match solved_at - started_at {
            millis if waited.is_some() && millis <= own_millis + CLOCK_SLACK => own_millis,
            millis => millis.max(0),
        };
        let score = if solve.is_assisted { Err(Verdict::NotTheTrial) } else { Ok(-millis) };
        let run = Run { record, trial: &daily_trial(solve.day), score, at };
        let judged = runs::insert(&mut tx, owner, run, quota).await?;
        tx.commit().await.and(Ok(Some(judged)))
    }
}
