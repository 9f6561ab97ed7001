//! All that is stored about one player, as one download.

use std::io;

use asobiba_store::{Error, Filter, Store, Whose};
use axum::{
    body::{Body, Bytes},
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use crate::{
    app::App,
    extract::Address,
    problem::Answer,
    session::Session,
    transfers::{Deflated, Transfer},
};

const PAGE: usize = 100;
/// It holds one record at a time, and the longest take about this much.
const HELD_BYTES: usize = 1 << 20;

/// Export one's data
///
/// An object with `user`, `games` (as in a profile, with the whole history) and `records`, each of
/// which has an `entry` and its `file`.
#[utoipa::path(get, path = "/me/export", security(("session" = [])), responses((status = OK, body = Object)))]
pub(super) async fn export(
    State(app): State<App>,
    address: Address,
    session: Session,
) -> Answer<Response> {
    let user = session.anyone()?.clone();
    let transfer = app.transfers.admit(address, HELD_BYTES)?;
    app.limits.exports.admit(&user.id)?;
    let games = app.store.game_profiles(user.id, i64::MAX).await?;
    let opening = format!("{{\"user\":{},\"games\":{},\"records\":[", json!(user), json!(games));
    let records = Records {
        store: app.store.clone(),
        user: user.id,
        transfer,
        next_page: Some(Filter { whose: Whose::Own(user.id), ..Filter::default() }),
        ids: Vec::new(),
        separator: "",
    };
    let files = stream::try_unfold(records, |mut records| async move {
        let file = records.next().await.map_err(io::Error::other)?;
        io::Result::Ok(file.map(|file| (records.transfer.clone().send(file), records)))
    });
    let text = |text: String| stream::iter([Ok(Bytes::from(text))]);
    let body = text(opening).chain(files.try_flatten()).chain(text("\n]}\n".into()));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"asobiba-data.json\""),
    ];
    Ok((headers, Body::from_stream(body)).into_response())
}

struct Records {
    store: Store,
    user: i64,
    transfer: Transfer,
    next_page: Option<Filter>,
    /// The rest of this page, last first.
    ids: Vec<String>,
    separator: &'static str,
}

impl Records {
    async fn next(&mut self) -> Result<Option<Deflated>, Error> {
        let stored = loop {
            if let Some(id) = self.ids.pop() {
                match self.store.record(&id, Some(self.user)).await {
                    // It has been deleted meanwhile.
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
        let separator = std::mem::replace(&mut self.separator, ",");
        let write = move || {
            let opening = format!("{separator}\n{{\"entry\":{},\"file\":", json!(stored.entry));
            Ok(Some(Deflated::of(&[&opening, stored.document()?.into_json().trim_end(), "}"])))
        };
        self.transfer.run(write).await?
    }
}
