//! The top-level routes, and the headers that every response has.

use std::sync::Arc;

use asobiba_store::Store;
use axum::{
    Router,
    http::{HeaderName, HeaderValue, header},
    middleware::from_fn_with_state,
    routing::get,
};
use tower_http::set_header::SetResponseHeaderLayer;

use super::{Config, Features, api, monitoring::Readiness};
use crate::{
    http::{Site, check_origin},
    rooms::Lobby,
};

/// The content security policy, which lets the site load nothing from other origins.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'";

pub(super) fn router(
    config: &Config,
    features: &Features,
    store: &Store,
    lobby: &Arc<Lobby>,
) -> Router {
    let prefix = config.prefix();
    let readiness = Arc::new(Readiness::new(lobby.clone(), store.clone()));
    let origin_check = from_fn_with_state(config.public_url.clone(), check_origin);
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(Readiness::respond).with_state(readiness))
        .nest(api::ROOT, api::router(features, prefix).layer(origin_check))
        .fallback_service(get(Site::respond).with_state(Site::new(config.files, prefix)));
    // A proxy may pass the prefix on or strip it.
    let routes =
        if prefix.is_empty() { routes } else { routes.clone().nest_service(prefix, routes) };
    routes
        .layer(set_header(header::CONTENT_SECURITY_POLICY, POLICY))
        .layer(set_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(set_header(header::REFERRER_POLICY, "same-origin"))
}

fn set_header(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}
