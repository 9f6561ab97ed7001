//! The admins' routes for records, rooms, settings and the log.

use std::sync::Arc;

use asobiba_api::{LogPage, SettingsChange, SiteSettings};
use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Admin, ByAdmin};
use crate::http::{ApiResult, JsonBody, Path, Query};

const LOG_PAGE: u32 = 50;

/// Remove anyone's record
#[utoipa::path(
    delete, path = "/admin/records/{id}", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn remove_record(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    admin.store.remove_any_record(by, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Close a room
///
/// A round that is running does not count.
#[utoipa::path(
    delete, path = "/admin/rooms/{code}", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn close_room(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    Path(code): Path<String>,
) -> ApiResult<StatusCode> {
    let room = admin.lobby.state_of(&code).await?;
    admin.store.close_room(by, &room.code).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Change the site's settings
///
/// `/me` has the current ones.
#[utoipa::path(
    post, path = "/admin/settings", request_body = SettingsChange, security(("session" = [])),
    responses((status = OK, body = SiteSettings))
)]
pub(super) async fn change_settings(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
    JsonBody(change): JsonBody<SettingsChange>,
) -> ApiResult<Json<SiteSettings>> {
    let settings = admin.store.change_settings(by, change).await?;
    admin.settings.reload().await?;
    Ok(Json(settings))
}

#[derive(Deserialize, IntoParams)]
pub(super) struct LogQuery {
    /// The `next` of the page before.
    before: Option<i64>,
}

/// Who did what
#[utoipa::path(
    get, path = "/admin/log", params(LogQuery), security(("session" = [])),
    responses((status = OK, body = LogPage))
)]
pub(super) async fn read_log(
    State(admin): State<Arc<Admin>>,
    _: ByAdmin,
    Query(LogQuery { before }): Query<LogQuery>,
) -> ApiResult<Json<LogPage>> {
    Ok(Json(admin.store.admin_log(before, LOG_PAGE).await?))
}
