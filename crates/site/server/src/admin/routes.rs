//! The list of this feature's routes.

use std::sync::Arc;

use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Admin, backup, blocks, door, first_admin, site, users};

pub(crate) fn routes(admin: Arc<Admin>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(door::accept_invitation))
        .routes(routes!(blocks::report))
        .routes(routes!(blocks::list_blocks, blocks::block))
        .routes(routes!(blocks::unblock))
        .routes(routes!(first_admin::claim_admin))
        .routes(routes!(users::search_users))
        .routes(routes!(users::look_up_player))
        .routes(routes!(users::user_details))
        .routes(routes!(users::rename_user))
        .routes(routes!(users::ban, users::unban))
        .routes(routes!(users::reset_password))
        .routes(routes!(users::grant_admin, users::revoke_admin))
        .routes(routes!(users::remove_score))
        .routes(routes!(users::list_reports))
        .routes(routes!(users::dismiss_reports))
        .routes(routes!(site::remove_record))
        .routes(routes!(site::close_room))
        .routes(routes!(site::change_settings))
        .routes(routes!(site::read_log))
        .routes(routes!(backup::download_backup))
        .with_state(admin)
}
