//! All that is stored about one player, as one download.

use asobiba_store::{Error, Filter, Store, Whose};
use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::{app::App, problem::Answer, session::Session};

const PAGE: usize = 20;

/// Export one's data
///
/// An object with `user`, `games` (as in a profile, with the whole history) and `records`, each of
/// which has an `entry` and its `file`.
#[utoipa::path(get, path = "/me/export", security(("session" = [])), responses((status = OK, body = Object)))]
pub(super) async fn export(State(app): State<App>, session: Session) -> Answer<Response> {
    let user = session.anyone()?.clone();
    app.limits.exports.admit(&user.id)?;
    let games = app.store.game_profiles(user.id, i64::MAX).await?;
    let opening = format!("{{\"user\":{},\"games\":{},\"records\":[", json!(user), json!(games));
    let first = Filter { whose: Whose::Own(user.id), ..Filter::default() };
    let pages = stream::try_unfold(Some(first), move |filter| {
        next_page(app.store.clone(), user.id, filter)
    });
    let body = stream::iter([Ok(opening)]).chain(pages).chain(stream::iter([Ok("\n]}\n".into())]));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"asobiba-data.json\""),
    ];
    Ok((headers, Body::from_stream(body)).into_response())
}

async fn next_page(
    store: Store,
    user: i64,
    filter: Option<Filter>,
) -> Result<Option<(String, Option<Filter>)>, Error> {
    let Some(filter) = filter else { return Ok(None) };
    let page = store.records(&filter, PAGE, Some(user)).await?;
    let mut text = String::new();
    for (index, entry) in page.records.iter().enumerate() {
        let file = store.record(&entry.id, Some(user)).await?.document()?;
        let separator = if index == 0 && filter.before.is_none() { "" } else { "," };
        text += &format!("{separator}\n{}", json!({ "entry": entry, "file": file }));
    }
    Ok(Some((text, filter.after(&page))))
}
