//! Becoming a site's first admin.

use std::sync::Arc;

use asobiba_api::{AdminClaim, Claimed, Credentials};
use asobiba_store::Name;
use axum::{Json, extract::State};

use super::Admin;
use crate::{
    accounts::{Session, SetCookie},
    http::{ApiResult, ClientIp, JsonBody},
};

/// Become the first admin
///
/// It takes the secret of the link that the server printed, and works once. It can register an
/// account under any free name, even if registration is closed.
#[utoipa::path(post, path = "/admin/claim", request_body = AdminClaim, responses((status = OK, body = Claimed)))]
pub(super) async fn claim_admin(
    State(admin): State<Arc<Admin>>,
    ip: ClientIp,
    session: Session,
    JsonBody(AdminClaim { secret, register }): JsonBody<AdminClaim>,
) -> ApiResult<(Option<SetCookie>, Json<Claimed>)> {
    let store = &admin.store;
    admin.attempts.check(&ip)?;
    store.check_admin_link(&secret).await?;
    let Some(Credentials { name, password }) = register else {
        let user = session.require_registered()?.clone();
        store.claim_admin(&secret, user.id).await?;
        return Ok((None, Json(Claimed { user, recovery_code: None })));
    };
    let (verified, code) = store.register(None, &Name::new(&name)?, &password).await?;
    store.claim_admin(&secret, verified.user.id).await?;
    let cookie = session.start(&verified).await?;
    Ok((Some(cookie), Json(Claimed { user: verified.user, recovery_code: Some(code) })))
}
