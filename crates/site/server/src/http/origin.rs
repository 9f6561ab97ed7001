//! Keeping other sites from acting in a player's name.

use asobiba_api::ProblemCode;
use axum::{
    extract::{Request, State},
    http::header,
    middleware::Next,
    response::Response,
};

use crate::{
    app::App,
    problem::{Answer, Refusal},
};

/// Browsers name the origin of every write and socket. A request without one is a program's, which
/// has no one's cookie but its own.
pub(crate) async fn check(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Answer<Response> {
    let (headers, is_safe) = (request.headers(), request.method().is_safe());
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let acts = !is_safe || text(header::UPGRADE).is_some();
    let is_ours = |origin: &str| {
        let host = origin.split_once("://").map(|(_, host)| host);
        host.zip(text(header::HOST)).is_some_and(|(host, asked)| host.eq_ignore_ascii_case(asked))
            || app.config.public_url.as_ref().is_some_and(|url| url.has_origin(origin))
    };
    if acts && !text(header::ORIGIN).is_none_or(is_ours) {
        let message = "this request comes from another site; behind a proxy, set --public-url";
        return Err(Refusal::new(ProblemCode::OtherOrigin, message));
    }
    Ok(next.run(request).await)
}
