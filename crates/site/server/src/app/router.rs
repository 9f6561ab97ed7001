//! Which address leads where, and the headers on every answer.

use axum::{
    Router,
    http::{HeaderName, HeaderValue, header},
    middleware::from_fn_with_state,
    routing::get,
};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::{api, app::App, operations, origin, site::Site};

/// The site loads nothing from anyone else.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'";

pub(crate) fn router(app: &App) -> Router {
    let prefix = app.prefix();
    let site = Site::new(app.config.files, prefix);
    let api = api::router(prefix).layer(from_fn_with_state(app.clone(), origin::check));
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(operations::readiness).with_state(app.clone()))
        .nest(api::ROOT, api.with_state(app.clone()))
        .fallback_service(get(Site::answer).with_state(site));
    // A proxy may pass the prefix on or strip it.
    let routes =
        if prefix.is_empty() { routes } else { routes.clone().nest_service(prefix, routes) };
    routes
        .layer(always(header::CONTENT_SECURITY_POLICY, POLICY))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(header::REFERRER_POLICY, "same-origin"))
}

fn always(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}
