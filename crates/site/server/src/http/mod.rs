//! The HTTP plumbing that all features share. It knows no feature.

mod connection_limit;
mod connections;
mod error;
mod extract;
mod origin;
mod proxies;
mod public_url;
mod rate_limit;
mod site;
mod site_files;

pub(crate) use self::{
    connection_limit::ConnectionLimit,
    connections::{ClientInfo, HttpServer},
    error::{ApiError, ApiResult},
    extract::{BodyReader, JsonBody, Path, Query, Upgrade},
    origin::{check_origin, is_at_loopback},
    proxies::ClientIp,
    rate_limit::{RateLimit, quota},
    site::Site,
};
pub use self::{
    proxies::{ProxyError, TrustedProxies},
    public_url::{PublicUrl, PublicUrlError},
    site_files::{Files, SiteFile},
};
