//! The JSON API under `/api/v1`, and its OpenAPI description.

use asobiba_api::{
    BotMessage, BotRequest, ClientMessage, EventUpdate, Problem, ProblemCode, ServerMessage,
    TableMessage, TableRequest,
};
use axum::{
    Json, Router,
    http::{HeaderValue, Method, header},
    middleware::{from_fn, from_fn_with_state},
    routing::get,
};
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa::{
    OpenApi,
    openapi::{
        ContentBuilder, Ref, ResponseBuilder, Server,
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme},
    },
};
use utoipa_axum::router::OpenApiRouter;

use super::{Features, monitoring};
use crate::{
    accounts::{self, SESSION_COOKIE},
    admin, events,
    http::ApiError,
    rankings, records, rooms, saves,
};

pub(super) const ROOT: &str = "/api/v1";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Asobiba",
        version = "1",
        description = "Accounts, records, leaderboards and rooms."
    ),
    components(schemas(
        Problem,
        EventUpdate,
        ClientMessage,
        ServerMessage,
        TableMessage,
        TableRequest,
        BotMessage,
        BotRequest
    ))
)]
struct Description;

pub(super) fn router(features: &Features, prefix: &str) -> Router {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .merge(accounts::routes(features.accounts.clone()))
        .merge(events::routes(features.events.clone()))
        .merge(admin::routes(features.admin.clone()))
        .merge(rankings::routes(features.rankings.clone()))
        .merge(records::routes(features.records.clone()))
        .merge(rooms::routes(features.rooms.clone()))
        .merge(saves::routes(features.saves.clone()))
        .split_for_parts();
    add_common_parts(&mut description, prefix);
    router
        .route("/openapi.json", get(Json(description)))
        .route_layer(from_fn(monitoring::log_request))
        .method_not_allowed_fallback(async |method: Method| {
            ApiError::new(ProblemCode::WrongMethod, format!("this route does not take {method}"))
        })
        .fallback(async || ApiError::not_found("route"))
        .layer(from_fn_with_state(features.admin.clone(), admin::check_invitation))
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-store"),
        ))
}

/// Adds the server's address, the ways to log in, and the error response of every operation.
fn add_common_parts(description: &mut utoipa::openapi::OpenApi, prefix: &str) {
    description.servers = Some(vec![Server::new(format!("{prefix}{ROOT}"))]);
    let session = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(SESSION_COOKIE)));
    let components = description.components.get_or_insert_default();
    components.add_security_scheme("session", session);
    components.add_security_scheme("bot", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let problem = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    let error = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", problem)
        .build();
    for path in description.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete]
                .into_iter()
                .flatten()
        {
            operation.responses.responses.insert("default".into(), error.clone().into());
        }
    }
}
