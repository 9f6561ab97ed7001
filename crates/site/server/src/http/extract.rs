//! Reading the parts of a request, with every refusal in the API's own shape.

use std::time::Duration;

use asobiba_api::ProblemCode;
use axum::{
    body::{Body, HttpBody},
    extract::{self, FromRequest, FromRequestParts, Request, WebSocketUpgrade},
    http::request::Parts,
};
use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use tokio::time::{sleep, timeout};

pub(crate) use crate::proxies::Address;
use crate::{
    connections::Client,
    limits::{FASTEST_BYTES_A_SECOND, MAX_REQUEST_BYTES, body_time},
    problem::{Answer, Refusal},
};

pub(crate) struct Payload<T>(pub(crate) T);
pub(crate) struct Query<T>(pub(crate) T);
pub(crate) struct Path<T>(pub(crate) T);
pub(crate) struct Upgrade(pub(crate) WebSocketUpgrade);

pub(crate) async fn read_body(body: Body, limit: usize) -> Answer<Vec<u8>> {
    let mut bytes = Vec::with_capacity(announced_length(&body, limit));
    receive(body, limit, |chunk| bytes.extend_from_slice(chunk)).await.and(Ok(bytes))
}

/// A client that is still sending would otherwise have its connection reset, and miss the answer.
pub(crate) async fn discard_body(body: Body, limit: usize) {
    _ = receive(body, limit, |_| {}).await;
}

/// The limit, if it does not say.
pub(crate) fn announced_length(body: &Body, limit: usize) -> usize {
    body.size_hint().upper().unwrap_or(u64::MAX).min(limit as u64) as usize
}

async fn receive(body: Body, limit: usize, mut take: impl FnMut(&[u8])) -> Answer<()> {
    let (mut chunks, mut length) = (body.into_data_stream(), 0);
    let receive = async {
        while let Some(chunk) = chunks.try_next().await.map_err(Refusal::bad_request)? {
            length += chunk.len();
            if length > limit {
                let message = format!("this request's body has at most {} KiB", limit >> 10);
                return Err(Refusal::new(ProblemCode::TooLarge, message));
            }
            take(&chunk);
            // Many fast senders must not keep the thread from the rooms.
            if length > MAX_REQUEST_BYTES {
                sleep(Duration::from_secs_f64(chunk.len() as f64 / FASTEST_BYTES_A_SECOND)).await;
            }
        }
        Ok(())
    };
    let late = |_| Refusal::bad_request("the request's body took too long to arrive");
    timeout(body_time(limit), receive).await.map_err(late)?
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Payload<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Answer<Self> {
        let bytes = read_body(request.into_body(), MAX_REQUEST_BYTES).await?;
        serde_json::from_slice(&bytes).map(Self).map_err(Refusal::bad_request)
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|error| Refusal::bad_request(error.body_text()))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|error| Refusal::bad_request(error.body_text()))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Upgrade {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        WebSocketUpgrade::from_request_parts(parts, state).await.map(Self).map_err(|error| {
            Refusal::bad_request(format!("this route is a WebSocket: {}", error.body_text()))
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        Ok(Client::of(parts).address)
    }
}

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        Ok(Self::of(parts).clone())
    }
}

impl Client {
    pub(crate) fn of(parts: &Parts) -> &Self {
        parts.extensions.get().expect("the listener adds it")
    }
}
