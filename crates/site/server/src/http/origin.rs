//! Protection against cross-site request forgery.
//!
//! tower-http's `csrf` layer does not cover this: it lets every GET pass, and a WebSocket's handshake
//! is a GET that carries the player's cookie.

use asobiba_api::ProblemCode;
use axum::{
    extract::{Request, State},
    http::{HeaderMap, header},
    middleware::Next,
    response::Response,
};
use url::{Host, Url};

use super::{ApiError, ApiResult, PublicUrl};

/// Refuses a write or a WebSocket whose `Origin` is neither the request's host nor the public URL.
///
/// Browsers send `Origin` with both. A request without it comes from a program, which has only its
/// own cookie.
pub(crate) async fn check_origin(
    State(public_url): State<Option<PublicUrl>>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let needs_check = !request.method().is_safe() || text(header::UPGRADE).is_some();
    let is_ours = |origin: &str| {
        let host = origin.split_once("://").map(|(_, host)| host);
        host.zip(text(header::HOST)).is_some_and(|(host, asked)| host.eq_ignore_ascii_case(asked))
            || public_url.as_ref().is_some_and(|url| url.has_origin(origin))
    };
    if needs_check && !text(header::ORIGIN).is_none_or(is_ours) {
        let message = "this request comes from another site; behind a proxy, set --public-url";
        return Err(ApiError::new(ProblemCode::OtherOrigin, message));
    }
    Ok(next.run(request).await)
}

/// Returns whether the request names a host that only this machine reaches, such as `localhost`.
pub(crate) fn is_at_loopback(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let url = host.and_then(|host| Url::parse(&format!("http://{host}")).ok());
    url.as_ref().and_then(Url::host).is_some_and(|host| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(ip) => ip.is_loopback() || ip.is_unspecified(),
        Host::Ipv6(ip) => ip.is_loopback() || ip.is_unspecified(),
    })
}
