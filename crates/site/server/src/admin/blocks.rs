//! The routes with which any player reports or blocks another.

use std::sync::Arc;

use asobiba_api::{Blocks, PlayerRef};
use asobiba_store::Encounter;
use axum::{Json, extract::State, http::StatusCode};

use super::Admin;
use crate::{
    accounts::Session,
    http::{ApiResult, ClientIp, JsonBody, Path},
};

/// Report a name to the admins
#[utoipa::path(
    post, path = "/reports", request_body = PlayerRef, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn report(
    State(admin): State<Arc<Admin>>,
    ip: ClientIp,
    session: Session,
    JsonBody(player): JsonBody<PlayerRef>,
) -> ApiResult<StatusCode> {
    let (user, other) = admit(&admin, ip, &session, player).await?;
    admin.store.report(user, &other).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Whom one has blocked
#[utoipa::path(get, path = "/me/blocks", security(("session" = [])), responses((status = OK, body = Blocks)))]
pub(super) async fn list_blocks(
    State(admin): State<Arc<Admin>>,
    session: Session,
) -> ApiResult<Json<Blocks>> {
    Ok(Json(admin.store.blocks(session.require_user()?.id).await?))
}

/// Block someone
///
/// Quick match then keeps the two apart. The other player is not told.
#[utoipa::path(
    post, path = "/me/blocks", request_body = PlayerRef, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn block(
    State(admin): State<Arc<Admin>>,
    ip: ClientIp,
    session: Session,
    JsonBody(player): JsonBody<PlayerRef>,
) -> ApiResult<StatusCode> {
    let (user, other) = admit(&admin, ip, &session, player).await?;
    admin.store.block(user, &other).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Undo a block
#[utoipa::path(delete, path = "/me/blocks/{id}", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn unblock(
    State(admin): State<Arc<Admin>>,
    session: Session,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    admin.store.unblock(session.require_user()?.id, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Applies the rate limits, and returns who asks and whom they mean.
async fn admit(
    admin: &Admin,
    ip: ClientIp,
    session: &Session,
    player: PlayerRef,
) -> ApiResult<(i64, Encounter)> {
    let user = session.require_user()?.id;
    admin.complaints_by_user.check(&user)?;
    admin.complaints_by_ip.check(&ip)?;
    Ok((user, admin.resolve(player, user).await?))
}
