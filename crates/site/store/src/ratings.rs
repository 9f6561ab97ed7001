//! Wins, losses and Glicko-2 ratings.

use asobiba_api::Rating;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};

use crate::{DAY, NewRecord, Result, Store, connection::Connection, now};

/// A rating's deviation grows once for each period of this length without a match.
const IDLE_PERIOD: i64 = 7 * DAY;
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// The rating of a player before their first rated match.
pub const UNRATED: Rating = Rating { value: 1500, deviation: 350, is_provisional: true };

/// The columns `rating`, `deviation`, `volatility` and `rated_at`.
pub(crate) type RatingRow = (f64, f64, f64, i64);

fn with_decay((rating, deviation, volatility, rated_at): RatingRow) -> Glicko2Rating {
    let idle = 0..(now() - rated_at) / IDLE_PERIOD;
    idle.fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating))
}

pub(crate) fn to_api(stored: RatingRow) -> Rating {
    let Glicko2Rating { rating, deviation, .. } = with_decay(stored);
    Rating {
        value: rating.round() as i64,
        deviation: deviation.round() as i64,
        is_provisional: deviation > PROVISIONAL_DEVIATION,
    }
}

impl Store {
    /// Returns `None` before the first rated match.
    pub async fn rating(&self, user: i64, game: &str) -> Result<Option<Rating>> {
        Ok(read(&mut self.reader().await?, user, game).await?.map(to_api))
    }
}

async fn read(db: &mut Connection, user: i64, game: &str) -> Result<Option<RatingRow>> {
    let read = sqlx::query_as(
        "SELECT rating, deviation, volatility, rated_at FROM standings
         WHERE user_id = $1 AND game = $2 AND rating IS NOT NULL",
    );
    Ok(read.bind(user).bind(game).fetch_optional(db).await?)
}

/// A seat of a party round counts under its own game.
pub(crate) async fn count_round(
    db: &mut Connection,
    user: i64,
    record: &NewRecord,
    seat: usize,
    has_won: Option<bool>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO standings (user_id, game, wins, losses, best_chain) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (user_id, game) DO UPDATE SET
             wins = standings.wins + $3,
             losses = standings.losses + $4,
             best_chain = CASE WHEN standings.best_chain < $5 THEN $5 ELSE standings.best_chain END",
    )
    .bind(user)
    .bind(record.summary.seats[seat].game)
    .bind(i64::from(has_won == Some(true)))
    .bind(i64::from(has_won == Some(false)))
    .bind(i64::from(record.summary.seats[seat].best_chain))
    .execute(db)
    .await?;
    Ok(())
}

/// Rates each seat that began with a rating against each of the others. The result of a match's last
/// round is that of the match. Someone who has deleted their account since still counts as an opponent.
pub(crate) async fn rate(
    db: &mut Connection,
    record: &NewRecord,
    users: &[Option<i64>],
    rated: &[Option<Rating>],
) -> Result<()> {
    let mut players = Vec::new();
    for (seat, (&user, began_with)) in users.iter().zip(rated).enumerate() {
        let Some(Rating { value, deviation, .. }) = *began_with else { continue };
        let rating = match user {
            Some(user) => read(db, user, record.game).await?.map(with_decay).unwrap_or_default(),
            None => (value as f64, deviation as f64, Glicko2Rating::new().volatility).into(),
        };
        players.push((user, seat, rating));
    }
    if players.len() < 2 {
        return Ok(());
    }
    for &(user, seat, before) in &players {
        let Some(user) = user else { continue };
        let result = |&(_, other, rating): &(_, usize, Glicko2Rating)| {
            (
                rating,
                if record.summary.is_ahead(seat, other) { Outcomes::WIN } else { Outcomes::LOSS },
            )
        };
        let results: Vec<_> = players.iter().filter(|other| other.1 != seat).map(result).collect();
        let after = glicko2_rating_period(&before, &results, &Glicko2Config::new());
        let number: i64 = sqlx::query_scalar(
            "UPDATE standings SET rated_matches = rated_matches + 1, rating = $3, deviation = $4,
                 volatility = $5, rated_at = $6
             WHERE user_id = $1 AND game = $2 RETURNING rated_matches",
        )
        .bind(user)
        .bind(record.game)
        .bind(after.rating)
        .bind(after.deviation)
        .bind(after.volatility)
        .bind(record.played_at)
        .fetch_one(&mut *db)
        .await?;
        sqlx::query(
            "INSERT INTO rating_changes (user_id, game, number, record_id, at, rating, change)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(user)
        .bind(record.game)
        .bind(number)
        .bind(&record.id)
        .bind(record.played_at)
        .bind(after.rating.round() as i64)
        .bind((after.rating.round() - before.rating.round()) as i64)
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Returns a player's rating, and how the match that ended with that record changed it.
pub(crate) async fn change(
    db: &mut Connection,
    user: Option<i64>,
    game: &str,
    record_id: &str,
) -> Result<Option<(Rating, i64)>> {
    let Some(user) = user else { return Ok(None) };
    let change = sqlx::query_scalar(
        "SELECT change FROM rating_changes WHERE user_id = $1 AND game = $2 AND record_id = $3
         ORDER BY number DESC LIMIT 1",
    );
    let change = change.bind(user).bind(game).bind(record_id).fetch_optional(&mut *db).await?;
    Ok(read(db, user, game).await?.map(to_api).zip(change))
}
