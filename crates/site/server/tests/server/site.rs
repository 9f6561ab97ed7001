//! The site's files: encodings and conditional requests.

use std::time::{Duration, SystemTime};

use asobiba_server::{Files, SiteFile};
use axum::http::HeaderMap;

use crate::support::Site;

/// A site that was built so many seconds after 1970.
fn files<const BUILT_AT: u64>(path: &str) -> Option<SiteFile> {
    let text = match path {
        "index.html" => "<base href=\"/\">",
        "pages.txt" => "puyo",
        "worker.js" | "assets/a.js" | "assets/plain.js" => "identity",
        "assets/a.js.br" => "br",
        "assets/a.js.gz" => "gzip",
        _ => return None,
    };
    let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(BUILT_AT);
    Some(SiteFile { bytes: text.as_bytes().into(), modified })
}

async fn start(files: Files) -> Site {
    Site::with(|config| {
        config.files = files;
        config.public_url = "https://example.org/games".parse().ok();
    })
    .await
}

async fn get(site: &Site, path: &str, name: &str, value: &str) -> (u16, HeaderMap, String) {
    site.fetch_with_headers(path, &[(name, value)]).await
}

#[tokio::test]
async fn assets_come_in_the_best_encoding_that_is_accepted() {
    let site = start(files::<1>).await;
    for (path, accepted, chosen) in [
        ("assets/a.js", "gzip, br", Some("br")),
        ("assets/a.js", "gzip, br;q=0", Some("gzip")),
        ("assets/a.js", "identity", None),
        ("assets/plain.js", "gzip, br", None),
    ] {
        let (_, headers, body) = get(&site, path, "accept-encoding", accepted).await;
        let encoding = headers.get("content-encoding").map(|value| value.to_str().unwrap());
        assert_eq!((encoding, body.as_str()), (chosen, chosen.unwrap_or("identity")));
        assert_eq!(headers["content-type"], "text/javascript");
        assert_eq!(headers["vary"], "accept-encoding");
    }
    assert_eq!(site.fetch("assets/missing.js").await, (404, String::new()));
}

#[tokio::test]
async fn the_page_and_the_assets_are_sent_again_only_after_a_new_build() {
    let (site, rebuilt) = (start(files::<1>).await, start(files::<2>).await);
    for (path, content, caching) in [
        ("", "<base href=\"/games/\">", "no-cache"),
        ("games/puyo", "<base href=\"/games/\">", "no-cache"),
        ("worker.js", "identity", "no-cache"),
        ("games/assets/a.js", "identity", "public, max-age=31536000, immutable"),
    ] {
        let (status, headers, body) = site.fetch_with_headers(path, &[]).await;
        assert_eq!((status, body.as_str()), (200, content), "{path}");
        assert_eq!(headers["cache-control"], caching);
        let etag = headers["etag"].to_str().unwrap();

        let (status, headers, body) = get(&site, path, "if-none-match", etag).await;
        assert_eq!((status, body.as_str()), (304, ""), "{path}");
        assert_eq!(headers["cache-control"], caching);
        assert_eq!(get(&rebuilt, path, "if-none-match", etag).await.0, 200, "{path}");
    }
    for (path, expected) in [("puyo", 200), ("chess", 404)] {
        let (status, headers, _) = site.fetch_with_headers(path, &[]).await;
        assert_eq!(status, expected);
        assert_eq!(headers["content-type"], "text/html; charset=utf-8");
    }
    assert_eq!(get(&site, "chess", "if-none-match", "*").await.0, 404);
}
