//! Serving the built site: its one page, and its precompressed assets.

use std::{borrow::Cow, sync::Arc};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
};

/// Looks a file of the built site up by its relative path.
pub type Files = fn(&str) -> Option<Cow<'static, [u8]>>;

/// Files here have their content's hash in their name, so they never change.
const ASSETS: &str = "assets/";
/// The site's build lists the paths of its pages here, one a line. A last `*` stands for any name.
const PAGE_LIST: &str = "pages.txt";
/// These keep their names from one version to the next.
const UNHASHED: [&str; 2] = ["worker.js", "manifest.webmanifest"];
/// By preference: each encoding, and its files' ending.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

#[derive(Clone)]
pub(crate) struct Site {
    files: Files,
    page: Bytes,
    page_list: Arc<str>,
}

impl Site {
    pub(crate) fn new(files: Files, prefix: &str) -> Self {
        let text = |path| String::from_utf8_lossy(&files(path).unwrap_or_default()).into_owned();
        let page =
            text("index.html").replace("<base href=\"/\"", &format!("<base href=\"{prefix}/\""));
        Self { files, page: page.into(), page_list: text(PAGE_LIST).into() }
    }

    pub(crate) async fn answer(State(site): State<Self>, uri: Uri, headers: HeaderMap) -> Response {
        let path = uri.path().trim_matches('/');
        if path.starts_with(ASSETS) || UNHASHED.contains(&path) {
            return site
                .asset(path, &headers)
                .unwrap_or_else(|| StatusCode::NOT_FOUND.into_response());
        }
        // An unknown address gets the page too, which then says so in the visitor's language.
        let is_known = path.is_empty() || site.page_list.lines().any(|page| matches(page, path));
        let status = if is_known { StatusCode::OK } else { StatusCode::NOT_FOUND };
        (status, [(header::CACHE_CONTROL, "no-cache")], Html(site.page)).into_response()
    }

    fn asset(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let compressed = ENCODINGS.iter().filter(|(name, _)| accepts(request, name)).find_map(
            |(name, ending)| Some((Some(*name), (self.files)(&format!("{path}{ending}"))?)),
        );
        let (encoding, body) = compressed.or_else(|| Some((None, (self.files)(path)?)))?;
        let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
        let is_hashed = path.starts_with(ASSETS);
        let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
        ];
        let mut response = (headers, body).into_response();
        let encoding =
            encoding.map(|name| (header::CONTENT_ENCODING, HeaderValue::from_static(name)));
        response.headers_mut().extend(encoding);
        Some(response)
    }
}

fn matches(page: &str, path: &str) -> bool {
    let name = page.strip_suffix('*').and_then(|folder| path.strip_prefix(folder));
    page == path || name.is_some_and(|name| !name.contains('/'))
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lists =
        request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|offer| {
        let (name, quality) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = quality.trim().trim_start_matches("q=").parse() == Ok(0.0_f32);
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}
