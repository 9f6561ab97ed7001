//! Finds a client's address. Only the configured proxies are trusted to report it.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The proxies' addresses and networks. They parse from a list with commas, or from `none`.
#[derive(Clone, Debug)]
pub struct TrustedProxies(Vec<IpNet>);

/// By default, only this machine is trusted.
impl Default for TrustedProxies {
    fn default() -> Self {
        "127.0.0.0/8, ::1".parse().expect("the list is valid")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is neither an address such as 127.0.0.1 nor a network such as 10.0.0.0/8")]
pub struct ProxyError(String);

/// A client's address. All addresses of one IPv6 /64 network count as one, since that is one
/// household.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ClientIp(IpAddr);

impl From<IpAddr> for ClientIp {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl TrustedProxies {
    pub(crate) fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Returns the last hop that is not a trusted proxy. Each proxy appends its own peer to
    /// `X-Forwarded-For`, so the entries before that hop may be forged.
    pub(crate) fn client_ip(&self, peer: IpAddr, headers: &HeaderMap) -> ClientIp {
        let lists = headers.get_all("x-forwarded-for").iter();
        let mut hops = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b',')).rev();
        let mut client = peer;
        while self.contains(client)
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            client = hop;
        }
        client.into()
    }

    /// Returns whether the peer forwards for others without being trusted.
    pub(crate) fn is_untrusted_proxy(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        headers.contains_key("x-forwarded-for") && !self.contains(peer)
    }

    pub(crate) fn reports_tls(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        self.contains(peer) && headers.get("x-forwarded-proto").is_some_and(|own| own == "https")
    }
}

/// Parses an address, which some proxies follow with a port.
fn parse_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().ok().or_else(|| Some(text.parse::<SocketAddr>().ok()?.ip()))
}

impl FromStr for TrustedProxies {
    type Err = ProxyError;

    fn from_str(text: &str) -> Result<Self, ProxyError> {
        let read = |one: &str| {
            let network = one.parse().or_else(|_| one.parse::<IpAddr>().map(IpNet::from));
            network.map_err(|_| ProxyError(one.into()))
        };
        let parts = text.split([',', ' ']).filter(|one| !matches!(*one, "" | "none"));
        parts.map(read).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn the_client_is_the_last_hop_that_is_no_proxy() {
        let proxies: TrustedProxies = "127.0.0.1, 10.0.0.0/8".parse().unwrap();
        for (peer, forwarded, client) in [
            ("192.0.2.1", &b"192.0.2.9"[..], "192.0.2.1"),
            ("127.0.0.1", b"192.0.2.8, 192.0.2.9", "192.0.2.9"),
            ("::ffff:127.0.0.1", b"192.0.2.9:4000,10.1.2.3", "192.0.2.9"),
            ("127.0.0.1", b"\xff, 192.0.2.9", "192.0.2.9"),
            ("127.0.0.1", b"192.0.2.8, unknown", "127.0.0.1"),
            ("127.0.0.1", b"2001:db8::7", "2001:db8::"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", HeaderValue::from_bytes(forwarded).unwrap());
            assert_eq!(
                proxies.client_ip(peer.parse().unwrap(), &headers),
                ClientIp(client.parse().unwrap())
            );
        }
    }
}
