//! Profiles and leaderboards.

use std::sync::Arc;

use asobiba_api::{Leaderboard, Profile};
use asobiba_store::{daily_trial, day_of};
use axum::{Json, extract::State};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Rankings;
use crate::http::{ApiError, ApiResult, Path, Query};

/// A registered player's profile
#[utoipa::path(get, path = "/users/{name}", responses((status = OK, body = Profile)))]
pub(super) async fn profile(
    State(rankings): State<Arc<Rankings>>,
    Path(name): Path<String>,
) -> ApiResult<Json<Profile>> {
    Ok(Json(rankings.store.profile(&name).await?))
}

#[derive(Deserialize, IntoParams)]
pub(super) struct Entrants {
    /// Ranks bots in place of people. Their `rating` is the ladder.
    bots: Option<bool>,
}

/// A leaderboard
///
/// `board` is `rating`, one of the game's trials, or for a daily puzzle `daily`, which is today's, or
/// `daily-DAY`. A day's records are withheld until the next day has ended.
#[utoipa::path(get, path = "/leaderboards/{game}/{board}", params(Entrants), responses((status = OK, body = Leaderboard)))]
pub(super) async fn leaderboard(
    State(rankings): State<Arc<Rankings>>,
    Path((game, board)): Path<(String, String)>,
    Query(Entrants { bots }): Query<Entrants>,
) -> ApiResult<Json<Leaderboard>> {
    let game = asobiba_games::find(&game)?;
    let of_bots = bots == Some(true);
    let today = day_of((rankings.clock)());
    let day = match board.as_str() {
        "daily" => Some(today),
        other => other.strip_prefix("daily-").and_then(|day| day.parse().ok()),
    };
    if let Some(day) = day.filter(|_| game.info.has_daily) {
        let mut board =
            rankings.store.trial_leaderboard(game.info.name, &daily_trial(day), of_bots).await?;
        // A replay would give away a puzzle that can still be ranked.
        if day >= today - 1 {
            board.entries.iter_mut().for_each(|entry| entry.record = None);
        }
        return Ok(Json(board));
    }
    Ok(Json(match board.as_str() {
        "rating" => rankings.store.rating_leaderboard(game.info.name, of_bots).await?,
        trial if game.info.trials.contains(&trial) => {
            rankings.store.trial_leaderboard(game.info.name, trial, of_bots).await?
        }
        _ => return Err(ApiError::not_found("leaderboard")),
    }))
}
