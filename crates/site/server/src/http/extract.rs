//! Extractors whose rejections are the API's own errors.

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

use super::{ApiError, ApiResult, ClientInfo, ClientIp};

const MAX_JSON_BYTES: usize = 16 << 10;
/// A body gets the time that it needs at this rate, on top of the request timeout.
const MIN_BYTES_PER_SECOND: usize = 32 << 10;
/// A large body is read no faster than this.
const MAX_BYTES_PER_SECOND: f64 = 4e6;

pub(crate) struct JsonBody<T>(pub(crate) T);
pub(crate) struct Query<T>(pub(crate) T);
pub(crate) struct Path<T>(pub(crate) T);
pub(crate) struct Upgrade(pub(crate) WebSocketUpgrade);

/// A request's body that has not been read yet. It may have at most `LIMIT` bytes.
pub(crate) struct BodyReader<const LIMIT: usize> {
    body: Body,
    timeout: Duration,
}

impl<const LIMIT: usize> BodyReader<LIMIT> {
    /// Returns the length that the client has announced, or the limit if it has announced none.
    pub(crate) fn expected_length(&self) -> usize {
        self.body.size_hint().upper().unwrap_or(u64::MAX).min(LIMIT as u64) as usize
    }

    pub(crate) async fn read(self) -> ApiResult<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.expected_length());
        self.receive(|chunk| bytes.extend_from_slice(chunk)).await?;
        Ok(bytes)
    }

    /// Reads the body and drops it. Otherwise a client that is still sending would have its
    /// connection reset, and would miss the response.
    pub(crate) async fn discard(self) {
        _ = self.receive(|_| {}).await;
    }

    async fn receive(self, mut on_chunk: impl FnMut(&[u8])) -> ApiResult<()> {
        let mut chunks = self.body.into_data_stream();
        let mut length = 0;
        let receive = async {
            while let Some(chunk) = chunks.try_next().await.map_err(ApiError::bad_request)? {
                length += chunk.len();
                if length > LIMIT {
                    let message = format!("this request's body has at most {} KiB", LIMIT >> 10);
                    return Err(ApiError::new(ProblemCode::TooLarge, message));
                }
                on_chunk(&chunk);
                // Without this pause, many fast senders would starve the rooms on this thread.
                if length > MAX_JSON_BYTES {
                    sleep(Duration::from_secs_f64(chunk.len() as f64 / MAX_BYTES_PER_SECOND)).await;
                }
            }
            Ok(())
        };
        let late = |_| ApiError::bad_request("the request's body took too long to arrive");
        timeout(self.timeout, receive).await.map_err(late)?
    }
}

impl<S: Sync, const LIMIT: usize> FromRequest<S> for BodyReader<LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        let (parts, body) = request.into_parts();
        let transfer_time = Duration::from_secs((LIMIT / MIN_BYTES_PER_SECOND) as u64);
        Ok(Self { body, timeout: ClientInfo::of(&parts).request_timeout + transfer_time })
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        let bytes =
            BodyReader::<MAX_JSON_BYTES>::from_request(request, state).await?.read().await?;
        serde_json::from_slice(&bytes).map(Self).map_err(ApiError::bad_request)
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|error| ApiError::bad_request(error.body_text()))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|error| ApiError::bad_request(error.body_text()))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Upgrade {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        WebSocketUpgrade::from_request_parts(parts, state).await.map(Self).map_err(|error| {
            ApiError::bad_request(format!("this route is a WebSocket: {}", error.body_text()))
        })
    }
}

impl<S: Sync> FromRequestParts<S> for ClientIp {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        Ok(ClientInfo::of(parts).ip)
    }
}

impl<S: Sync> FromRequestParts<S> for ClientInfo {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        Ok(Self::of(parts).clone())
    }
}

impl ClientInfo {
    pub(crate) fn of(parts: &Parts) -> &Self {
        parts.extensions.get().expect("`HttpServer` adds it to each request")
    }
}
