//! Profiles and leaderboards, and the clocks of ranked runs. A run is ranked when it is uploaded.

mod leaderboards;
mod runs;

use std::sync::Arc;

use asobiba_store::Store;
use axum::extract::FromRef;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{accounts::Sessions, clock::Clock, http::RateLimit};

pub(crate) struct Rankings {
    store: Store,
    sessions: Sessions,
    clock: Clock,
    /// Limits each user's tickets and daily puzzles.
    runs: RateLimit<i64>,
}

impl Rankings {
    pub(crate) fn new(store: Store, sessions: Sessions, clock: Clock) -> Self {
        Self { store, sessions, clock, runs: RateLimit::new(120, 500) }
    }

    pub(crate) fn prune_limits(&self) {
        self.runs.prune();
    }
}

impl FromRef<Arc<Rankings>> for Sessions {
    fn from_ref(rankings: &Arc<Rankings>) -> Self {
        rankings.sessions.clone()
    }
}

pub(crate) fn routes(rankings: Arc<Rankings>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(leaderboards::profile))
        .routes(routes!(leaderboards::leaderboard))
        .routes(routes!(runs::issue_ticket))
        .routes(routes!(runs::start_ticket))
        .routes(routes!(runs::start_daily, runs::daily_clock))
        .with_state(rankings)
}
