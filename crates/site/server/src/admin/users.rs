//! The admins' routes for users. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{Credentials, ManagedUsers, NewName, PlayerRef, Reports, UserDetails};
use asobiba_store::Name;
use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Admin, ByAdmin};
use crate::{
    accounts::Session,
    http::{ApiResult, JsonBody, Path, Query},
};

#[derive(Deserialize, IntoParams)]
pub(super) struct UserSearch {
    /// A part of a name, or an id such as `#12`.
    search: Option<String>,
    /// Lists only those who are online.
    online: Option<bool>,
}

/// List or search accounts and guests
#[utoipa::path(
    get, path = "/admin/users", params(UserSearch), security(("session" = [])),
    responses((status = OK, body = ManagedUsers))
)]
pub(super) async fn search_users(
    State(admin): State<Arc<Admin>>,
    _: ByAdmin,
    Query(UserSearch { search, online }): Query<UserSearch>,
) -> ApiResult<Json<ManagedUsers>> {
    Ok(Json(admin.store.search_users(&search.unwrap_or_default(), online == Some(true)).await?))
}

/// Find the user behind a name
#[utoipa::path(
    post, path = "/admin/lookup", request_body = PlayerRef, security(("session" = [])),
    responses((status = OK, body = UserDetails))
)]
pub(super) async fn look_up_player(
    State(admin): State<Arc<Admin>>,
    session: Session,
    JsonBody(player): JsonBody<PlayerRef>,
) -> ApiResult<Json<UserDetails>> {
    let found = admin.resolve(player, session.require_admin()?.id).await?;
    Ok(Json(admin.store.user_details(found.user).await?))
}

/// One user, with their scores
#[utoipa::path(
    get, path = "/admin/users/{id}", security(("session" = [])),
    responses((status = OK, body = UserDetails))
)]
pub(super) async fn user_details(
    State(admin): State<Arc<Admin>>,
    _: ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<Json<UserDetails>> {
    Ok(Json(admin.store.user_details(id).await?))
}

/// Rename a user
///
/// The name changes in their records and in open rooms too. A guest cannot change it again.
#[utoipa::path(
    post, path = "/admin/users/{id}/name", request_body = NewName, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn rename_user(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
    JsonBody(NewName { name }): JsonBody<NewName>,
) -> ApiResult<StatusCode> {
    admin.store.rename(by, id, &Name::new(&name)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Ban a user
///
/// Their sockets close, and they forfeit any match.
#[utoipa::path(
    post, path = "/admin/users/{id}/ban", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn ban(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    admin.store.set_banned(by, id, true).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lift a ban
#[utoipa::path(
    delete, path = "/admin/users/{id}/ban", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn unban(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    admin.store.set_banned(by, id, false).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Give a user a new password
///
/// It logs them out everywhere. A guest becomes an account, under a free name.
#[utoipa::path(
    post, path = "/admin/users/{id}/password", security(("session" = [])),
    responses((status = OK, body = Credentials))
)]
pub(super) async fn reset_password(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<Json<Credentials>> {
    Ok(Json(admin.store.reset_password(by, id).await?))
}

/// Make an account an admin
#[utoipa::path(
    post, path = "/admin/users/{id}/admin", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn grant_admin(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    admin.store.set_admin(by, id, true).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make an admin an ordinary player
#[utoipa::path(
    delete, path = "/admin/users/{id}/admin", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn revoke_admin(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    admin.store.set_admin(by, id, false).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take a player's score off a leaderboard
#[utoipa::path(
    delete, path = "/admin/users/{id}/scores/{game}/{board}", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn remove_score(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path((id, game, board)): Path<(i64, String, String)>,
) -> ApiResult<StatusCode> {
    admin.store.remove_score(by, id, &game, &board).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The open reports
#[utoipa::path(
    get, path = "/admin/reports", security(("session" = [])),
    responses((status = OK, body = Reports))
)]
pub(super) async fn list_reports(
    State(admin): State<Arc<Admin>>,
    _: ByAdmin,
) -> ApiResult<Json<Reports>> {
    Ok(Json(Reports { reports: admin.store.reports().await? }))
}

/// Dismiss the reports about a user
#[utoipa::path(
    delete, path = "/admin/users/{id}/reports", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn dismiss_reports(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    admin.store.dismiss_reports(by, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
