//! Exports everything that is stored about one player as one download.

use std::{io, sync::Arc};

use asobiba_store::{Error, Filter, MAX_SAVES_BYTES, Scope, Store};
use axum::{
    body::{Body, Bytes},
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use super::{
    Records,
    transfers::{Deflated, Transfer},
};
use crate::{
    accounts::Session,
    http::{ApiResult, ClientIp},
};

const PAGE: usize = 100;
/// An export holds the saves, and then one record at a time, which takes less.
const MEMORY_BYTES: usize = MAX_SAVES_BYTES;

/// Export one's data
///
/// An object with `user`, `games` (as in a profile, with the whole history), `dailies`, `events`, `blocks`, `bots`,
/// `saves` (as in `/me/saves`) and `records`, each of which has an `entry`, its `file`, and its `match` (a
/// `RoundOfMatch`, or null).
#[utoipa::path(get, path = "/me/export", security(("session" = [])), responses((status = OK, body = Object)))]
pub(super) async fn export(
    State(records): State<Arc<Records>>,
    ip: ClientIp,
    session: Session,
) -> ApiResult<Response> {
    let user = session.require_user()?.clone();
    let transfer = records.transfers.reserve(ip, MEMORY_BYTES)?;
    records.exports_by_user.check(&user.id)?;
    let games = records.store.game_profiles(user.id, i64::MAX).await?;
    let dailies = records.store.daily_profiles(user.id).await?;
    let blocks = records.store.blocks(user.id).await?.blocks;
    let saves = serde_json::to_string(&records.store.all_saves(user.id).await?)
        .expect("the entries have only text keys");
    let opening = format!(
        "{{\"user\":{},\"games\":{},\"dailies\":{},\"events\":{},\"blocks\":{},\"bots\":{},\"saves\":{saves},\"records\":[",
        json!(user),
        json!(games),
        json!(dailies),
        json!(records.store.events_of(user.id, true).await?),
        json!(blocks),
        json!(records.store.own_bots(user.id).await?.bots),
    );
    let export = RecordFiles {
        store: records.store.clone(),
        user: user.id,
        transfer,
        next_page: Some(Filter { scope: Scope::Own(user.id), ..Filter::default() }),
        ids: Vec::new(),
        separator: "",
    };
    let files = stream::try_unfold(export, |mut export| async move {
        let file = export.next().await.map_err(io::Error::other)?;
        io::Result::Ok(file.map(|file| (export.transfer.clone().send(file), export)))
    });
    let text = |text: String| stream::iter([Ok(Bytes::from(text))]);
    let body = text(opening).chain(files.try_flatten()).chain(text("\n]}\n".into()));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"asobiba-data.json\""),
    ];
    Ok((headers, Body::from_stream(body)).into_response())
}

struct RecordFiles {
    store: Store,
    user: i64,
    transfer: Transfer,
    next_page: Option<Filter>,
    /// The remaining ids of the current page, in reverse order.
    ids: Vec<String>,
    separator: &'static str,
}

impl RecordFiles {
    async fn next(&mut self) -> Result<Option<Deflated>, Error> {
        let stored = loop {
            if let Some(id) = self.ids.pop() {
                match self.store.record(&id, Some(self.user)).await {
                    // The record was deleted after the page was read.
                    Err(Error::NotFound(_)) => {}
                    stored => break stored?,
                }
            } else if let Some(filter) = self.next_page.take() {
                let page = self.store.records(&filter, PAGE, Some(self.user)).await?;
                self.next_page = filter.after(&page);
                self.ids.extend(page.records.into_iter().rev().map(|entry| entry.id));
            } else {
                return Ok(None);
            }
        };
        let of_match = self.store.round_of_match(&stored.entry).await?;
        let separator = std::mem::replace(&mut self.separator, ",");
        let write = move || {
            let (entry, of_match) = (json!(stored.entry), json!(of_match));
            let opening =
                format!("{separator}\n{{\"entry\":{entry},\"match\":{of_match},\"file\":");
            Ok(Some(Deflated::of(&[&opening, stored.document()?.into_json().trim_end(), "}"])))
        };
        self.transfer.run(write).await?
    }
}
