//! The address under which players reach the site, when that is not the one it listens on.

use std::{fmt, str::FromStr};

use url::Url;

/// An HTTP or HTTPS address whose path ends with one slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(Url);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected an address such as https://example.org/games, whose path has only letters, digits and -._~/"
)]
pub struct PublicUrlError;

impl PublicUrl {
    /// Returns the path without its trailing slash, so it is empty for the root.
    pub(crate) fn prefix(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }

    pub(crate) fn has_origin(&self, origin: &str) -> bool {
        self.0.origin().ascii_serialization().eq_ignore_ascii_case(origin)
    }
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, PublicUrlError> {
        let mut url = Url::parse(text).map_err(|_| PublicUrlError)?;
        // The path is inserted into the page without escaping.
        let is_plain = url.path().chars().all(|c| c.is_ascii_alphanumeric() || "-._~/".contains(c));
        if !matches!(url.scheme(), "http" | "https") || url.query().is_some() || !is_plain {
            return Err(PublicUrlError);
        }
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        url.set_fragment(None);
        Ok(Self(url))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_web_address_is_accepted() {
        let url: PublicUrl = "https://Example.org:443/club/games//".parse().unwrap();
        assert_eq!(url.to_string(), "https://example.org/club/games/");
        assert_eq!(url.prefix(), "/club/games");
        assert!(url.has_origin("https://example.org") && !url.has_origin("http://example.org"));
        assert_eq!("http://example.org".parse::<PublicUrl>().unwrap().prefix(), "");
        for text in
            ["example.org", "ftp://example.org", "http://a/?b", "http://a/\"b", "http://a/b c"]
        {
            assert_eq!(text.parse::<PublicUrl>(), Err(PublicUrlError), "{text}");
        }
    }
}
