//! Serves the built site: its single page, and its precompressed assets.

use std::sync::Arc;

use axum::{
    body::{Body, Bytes},
    extract::{Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use tower_http::services::{ServeDir, fs::DefaultServeDirFallback};

use super::site_files::{Files, SiteFiles};

/// Files in this folder have their content's hash in their name, so they never change.
const ASSETS: &str = "assets/";
/// The site's build lists the paths of its pages here, one per line. A final `*` matches any name.
const PAGE_LIST: &str = "pages.txt";
/// These files keep their names from one version to the next.
const UNHASHED: [&str; 2] = ["worker.js", "manifest.webmanifest"];

#[derive(Clone)]
pub(crate) struct Site {
    /// It chooses the encoding, sets the `ETag`, and answers conditional requests.
    directory: ServeDir<DefaultServeDirFallback, SiteFiles>,
    page: Bytes,
    page_list: Arc<str>,
}

impl Site {
    pub(crate) fn new(files: Files, prefix: &str) -> Self {
        let text = |path| match files(path) {
            Some(file) => String::from_utf8_lossy(&file.bytes).into_owned(),
            None => String::new(),
        };
        let base = format!("<base href=\"{prefix}/\"");
        let page = Bytes::from(text("index.html").replace("<base href=\"/\"", &base));
        let directory = ServeDir::with_backend("", SiteFiles { files, page: page.clone() });
        Self {
            directory: directory.precompressed_br().precompressed_gzip(),
            page,
            page_list: text(PAGE_LIST).into(),
        }
    }

    pub(crate) async fn respond(State(site): State<Self>, mut request: Request) -> Response {
        let path = request.uri().path().trim_matches('/');
        if path.starts_with(ASSETS) {
            return site.file(request, "public, max-age=31536000, immutable").await;
        }
        if UNHASHED.contains(&path) {
            return site.file(request, "no-cache").await;
        }
        let html = [(header::CONTENT_TYPE, "text/html; charset=utf-8")];
        if path.is_empty() || site.page_list.lines().any(|pattern| matches(pattern, path)) {
            *request.uri_mut() = Uri::from_static("/index.html");
            // A precompressed copy of the page would not have the prefix.
            request.headers_mut().remove(header::ACCEPT_ENCODING);
            return (html, site.file(request, "no-cache").await).into_response();
        }
        // An unknown address gets the page too, which then says so in the visitor's language.
        (StatusCode::NOT_FOUND, html, [(header::CACHE_CONTROL, "no-cache")], site.page)
            .into_response()
    }

    async fn file(mut self, request: Request, cache_control: &'static str) -> Response {
        let Ok(mut response) = self.directory.try_call(request).await else {
            return StatusCode::NOT_FOUND.into_response();
        };
        if response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED {
            let headers = response.headers_mut();
            headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(cache_control));
            // `ServeDir` leaves this out of a 304 response.
            headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        }
        response.map(Body::new)
    }
}

fn matches(pattern: &str, path: &str) -> bool {
    let name = pattern.strip_suffix('*').and_then(|folder| path.strip_prefix(folder));
    pattern == path || name.is_some_and(|name| !name.contains('/'))
}
