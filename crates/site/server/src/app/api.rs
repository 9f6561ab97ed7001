//! The JSON API under `/api/v1`, and its description.

#[path = "../accounts/routes.rs"]
mod accounts;
#[path = "../records/export.rs"]
mod export;
#[path = "../rankings/leaderboards.rs"]
mod players;
#[path = "../records/routes.rs"]
mod records;
#[path = "../rooms/routes.rs"]
mod rooms;
#[path = "../records/uploads.rs"]
mod uploads;

use asobiba_api::{ClientMessage, Problem, ProblemCode, ServerMessage};
use axum::{
    Json, Router,
    http::{HeaderValue, Method, header},
    middleware::from_fn,
    routing::get,
};
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa::{
    OpenApi,
    openapi::{
        ContentBuilder, Ref, ResponseBuilder, Server,
        security::{ApiKey, ApiKeyValue, SecurityScheme},
    },
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{app::App, operations, problem::Refusal, session::COOKIE};

pub(crate) const ROOT: &str = "/api/v1";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Asobiba",
        version = "1",
        description = "Accounts, records, leaderboards and rooms."
    ),
    components(schemas(Problem, ClientMessage, ServerMessage))
)]
struct Description;

pub(crate) fn router(prefix: &str) -> Router<App> {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(accounts::me, accounts::delete_me))
        .routes(routes!(accounts::become_guest))
        .routes(routes!(accounts::register))
        .routes(routes!(accounts::log_in, accounts::log_out))
        .routes(routes!(accounts::change_password))
        .routes(routes!(accounts::replace_recovery_code))
        .routes(routes!(accounts::recover))
        .routes(routes!(export::export))
        .routes(routes!(players::profile))
        .routes(routes!(players::leaderboard))
        .routes(routes!(records::list_records, uploads::upload))
        .routes(routes!(records::record, records::delete_record))
        .routes(routes!(records::record_file))
        .routes(routes!(records::share_record))
        .routes(routes!(records::remove_name))
        .routes(routes!(uploads::issue_ticket))
        .routes(routes!(uploads::start_ticket))
        .routes(routes!(uploads::start_daily))
        .routes(routes!(rooms::lobby))
        .routes(routes!(rooms::open_room))
        .routes(routes!(rooms::room))
        .routes(routes!(rooms::room_outcome))
        .routes(routes!(rooms::room_socket))
        .routes(routes!(rooms::queue_socket))
        .split_for_parts();
    complete(&mut description, prefix);
    router
        .route("/openapi.json", get(Json(description)))
        .route_layer(from_fn(operations::note_request))
        .method_not_allowed_fallback(async |method: Method| {
            Refusal::new(ProblemCode::WrongMethod, format!("this route does not take {method}"))
        })
        .fallback(async || Refusal::not_found("route"))
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-store"),
        ))
}

/// Adds what all operations have in common.
fn complete(description: &mut utoipa::openapi::OpenApi, prefix: &str) {
    description.servers = Some(vec![Server::new(format!("{prefix}{ROOT}"))]);
    let session = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(COOKIE)));
    description.components.get_or_insert_default().add_security_scheme("session", session);
    let problem = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", problem)
        .build();
    for path in description.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
}
