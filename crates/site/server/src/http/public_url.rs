//! The address under which players reach the site, when that is not the one it listens on.

use std::{fmt, str::FromStr};

use axum::http::Uri;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    /// Empty, or with a leading slash and no trailing one.
    prefix: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected an address such as https://example.org/games, whose path has only letters, digits and -._~/"
)]
pub struct PublicUrlError;

impl PublicUrl {
    pub(crate) fn prefix(&self) -> &str {
        &self.prefix
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }

    /// Browsers leave a default port out.
    pub(crate) fn has_origin(&self, origin: &str) -> bool {
        let default_port = if self.is_secure() { ":443" } else { ":80" };
        self.origin.strip_suffix(default_port).unwrap_or(&self.origin).eq_ignore_ascii_case(origin)
    }
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, PublicUrlError> {
        let uri: Uri = text.parse().map_err(|_| PublicUrlError)?;
        let prefix = uri.path().trim_end_matches('/');
        // The prefix goes into pages as it is.
        let is_plain = prefix.chars().all(|c| c.is_ascii_alphanumeric() || "-._~/".contains(c));
        match (uri.scheme_str(), uri.authority(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), None) if is_plain => {
                Ok(Self { origin: format!("{scheme}://{host}"), prefix: prefix.into() })
            }
            _ => Err(PublicUrlError),
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.prefix)
    }
}
