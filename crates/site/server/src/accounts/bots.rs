//! The routes of a player's bots. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{BotToken, NewBot, OwnBots};
use axum::{Json, extract::State, http::StatusCode};

use super::{Accounts, Session};
use crate::http::{ApiResult, ClientIp, JsonBody, Path};

fn owner(session: &Session) -> ApiResult<i64> {
    Ok(session.refuse_bot()?.require_registered()?.id)
}

/// One's bots
#[utoipa::path(get, path = "/me/bots", security(("session" = [])), responses((status = OK, body = OwnBots)))]
pub(super) async fn own_bots(
    State(accounts): State<Arc<Accounts>>,
    session: Session,
) -> ApiResult<Json<OwnBots>> {
    Ok(Json(accounts.store.own_bots(owner(&session)?).await?))
}

/// Make a bot account
#[utoipa::path(
    post, path = "/me/bots", request_body = NewBot, security(("session" = [])),
    responses((status = OK, body = BotToken))
)]
pub(super) async fn add_bot(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(NewBot { name }): JsonBody<NewBot>,
) -> ApiResult<Json<BotToken>> {
    let (owner, name) = (owner(&session)?, accounts.check_name(&name)?);
    accounts.registrations.check(&ip)?;
    Ok(Json(accounts.store.add_own_bot(owner, &name).await?))
}

/// Delete a bot account
///
/// Its records stay, without the name.
#[utoipa::path(delete, path = "/me/bots/{id}", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn delete_bot(
    State(accounts): State<Arc<Accounts>>,
    session: Session,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    accounts.store.delete_bot(owner(&session)?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Give a bot a new token, and revoke the old one
#[utoipa::path(
    post, path = "/me/bots/{id}/token", security(("session" = [])),
    responses((status = OK, body = BotToken))
)]
pub(super) async fn replace_token(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    Path(id): Path<i64>,
) -> ApiResult<Json<BotToken>> {
    let owner = owner(&session)?;
    accounts.attempts.check(&ip)?;
    Ok(Json(accounts.store.replace_bot_token(owner, id).await?))
}

/// Revoke a bot's token
///
/// Its sockets close within seconds.
#[utoipa::path(
    delete, path = "/me/bots/{id}/token", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn revoke_token(
    State(accounts): State<Arc<Accounts>>,
    session: Session,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    accounts.store.revoke_bot_token(owner(&session)?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
