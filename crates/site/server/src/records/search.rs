//! The parameters of the lists of records and of matches.

use asobiba_store::{Filter, Scope, Store};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    accounts::Session,
    http::{ApiError, ApiResult},
};

const DEFAULT_PAGE_LENGTH: usize = 20;
const MAX_PAGE_LENGTH: usize = 100;

#[derive(Deserialize, IntoParams)]
pub(super) struct Search {
    /// `puyo` and `stacker` also find the party rounds that have such a seat.
    game: Option<String>,
    /// A name in any seat: an account's, a guest's or a kifu's.
    player: Option<String>,
    /// Only the registered player of this name. They themselves also get their private rooms' rounds.
    user: Option<String>,
    /// All that the asker played or sent, listed or not.
    mine: Option<bool>,
    /// Ended at or after this time, in milliseconds since 1970.
    from: Option<i64>,
    /// Ended before this time.
    until: Option<i64>,
    /// The `next` of the page before.
    before: Option<String>,
    /// From 1 to 100, and 20 unless given.
    limit: Option<usize>,
}

impl Search {
    /// Returns the filter, and the length of a page.
    pub(super) async fn check(
        self,
        store: &Store,
        session: &Session,
    ) -> ApiResult<(Filter, usize)> {
        let scope = match (self.player, self.user, self.mine.unwrap_or(false)) {
            (None, None, false) => Scope::Anyone,
            (Some(name), None, false) => Scope::Named(name),
            (None, Some(name), false) => Scope::User(store.find_user(&name).await?.id),
            (None, None, true) => Scope::Own(session.require_user()?.id),
            _ => return Err(ApiError::bad_request("give only one of player, user and mine")),
        };
        let before = self.before.map(|text| text.parse()).transpose();
        let filter = Filter {
            scope,
            game: self
                .game
                .map(|name| asobiba_games::find(&name))
                .transpose()?
                .map(|game| game.info.name),
            from: self.from,
            until: self.until,
            before: before.map_err(|_| ApiError::bad_request("before is the `next` of a page"))?,
        };
        let limit = self.limit.unwrap_or(DEFAULT_PAGE_LENGTH);
        if !(1..=MAX_PAGE_LENGTH).contains(&limit) {
            return Err(ApiError::bad_request(format!("limit is from 1 to {MAX_PAGE_LENGTH}")));
        }
        Ok((filter, limit))
    }
}
