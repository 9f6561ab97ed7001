//! The door of an invite-only site.

use std::sync::Arc;

use asobiba_api::{Invitation, ProblemCode};
use asobiba_store::is_same_code;
use axum::{
    extract::{FromRequestParts, Request, State},
    http::{Method, StatusCode},
    middleware::Next,
    response::Response,
};

use super::Admin;
use crate::{
    accounts::{Session, SetCookie},
    http::{ApiError, ApiResult, ClientIp, JsonBody},
};

/// All that the API serves without the invitation.
const OPEN: [(Method, &str); 6] = [
    (Method::GET, "/me"),
    (Method::POST, "/invitation"),
    (Method::POST, "/session"),
    (Method::DELETE, "/session"),
    (Method::POST, "/recovery"),
    (Method::POST, "/admin/claim"),
];

/// Refuses any other request to the API, unless it has the invitation or comes from an admin or a bot.
pub(crate) async fn check_invitation(
    State(admin): State<Arc<Admin>>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    let (mut parts, body) = request.into_parts();
    // The cookie is tried first, since it needs no database.
    let may_pass = admin.sessions.has_invitation(&parts)
        || OPEN.iter().any(|(method, path)| parts.method == method && parts.uri.path() == *path)
        || !Session::from_request_parts(&mut parts, &admin).await?.needs_invitation;
    if !may_pass {
        return Err(ApiError::new(ProblemCode::NotInvited, "this site takes an invitation"));
    }
    Ok(next.run(Request::from_parts(parts, body)).await)
}

/// Come in with an invitation
///
/// It sets the cookie that an invite-only site asks for. On any other site it does nothing.
#[utoipa::path(post, path = "/invitation", request_body = Invitation, responses((status = NO_CONTENT)))]
pub(super) async fn accept_invitation(
    State(admin): State<Arc<Admin>>,
    ip: ClientIp,
    session: Session,
    JsonBody(Invitation { key }): JsonBody<Invitation>,
) -> ApiResult<(Option<SetCookie>, StatusCode)> {
    admin.attempts.check(&ip)?;
    // Another node may have made the invitation a moment ago.
    admin.settings.reload().await?;
    match &admin.settings.get().invitation {
        None => Ok((None, StatusCode::NO_CONTENT)),
        Some(right) if is_same_code(&key, right) => {
            Ok((Some(session.keep_invitation(right)), StatusCode::NO_CONTENT))
        }
        Some(_) => {
            Err(ApiError::new(ProblemCode::NotInvited, "that invitation is wrong, or was replaced"))
        }
    }
}
