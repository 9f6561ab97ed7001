//! The banner that tells the host where the site is.

use std::net::{IpAddr, SocketAddr};

use anstyle::{AnsiColor, Style};
use asobiba_server::{Listener, PublicUrl};
use qrcode::{QrCode, render::unicode::Dense1x2};

pub(super) struct Banner {
    local: String,
    public: Option<String>,
    /// The addresses for other devices, the likeliest first.
    lan: Vec<String>,
}

impl Banner {
    pub(super) fn of(listener: &Listener, public: Option<&PublicUrl>) -> Self {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let own = interfaces.iter().filter(|one| one.is_oper_up()).map(|one| one.ip());
        Self {
            local: listener.local_url(),
            public: public.map(PublicUrl::to_string),
            lan: lan_urls(listener.address, own.collect()),
        }
    }

    pub(super) fn lan_url(&self) -> Option<String> {
        self.lan.first().cloned()
    }

    /// `admin_secret` is that of the link for the first admin.
    pub(super) fn text(&self, metrics: Option<&str>, admin_secret: Option<&str>) -> String {
        let Self { local, public, lan } = self;
        let mut lines = vec![match public {
            Some(url) => format!("Asobiba is open at {url} (listening at {local})"),
            None => format!("Asobiba is open at {local}"),
        }];
        if let Some(url) = metrics {
            lines.push(format!("Metrics are at {url}"));
        }
        if let (None, [first, ..]) = (public, &lan[..]) {
            lines.push(format!("On this network it is at {}", lan.join(" or ")));
            lines.extend(qr_code(first));
        }
        if let Some(secret) = admin_secret {
            let site = public.as_ref().unwrap_or(local);
            lines.push(
                "This site has no admin yet. To become it, open this link, which works once:"
                    .into(),
            );
            lines.push(format!("{site}admin#{secret}"));
        }
        lines.join("\n") + "\n"
    }
}

fn lan_urls(listening: SocketAddr, mut own: Vec<IpAddr>) -> Vec<String> {
    if !listening.ip().is_unspecified() {
        own = vec![listening.ip()];
    }
    own.retain(|ip| !ip.is_loopback() && (ip.is_ipv4() || listening.is_ipv6()));
    // Containers' bridges are mostly in 172.16.0.0/12, and no phone reaches those.
    own.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => [192, 10].iter().position(|&first| first == ip.octets()[0]).unwrap_or(2),
        IpAddr::V6(_) => 3,
    });
    own.into_iter().map(|ip| format!("http://{}/", SocketAddr::new(ip, listening.port()))).collect()
}

/// The blocks draw the light parts, so that the code also scans on a dark terminal without colours.
fn qr_code(url: &str) -> Vec<String> {
    let ink = Style::new().fg_color(Some(AnsiColor::BrightWhite.into()));
    let ink = ink.bg_color(Some(AnsiColor::Black.into()));
    let code = QrCode::new(url).expect("an address is short");
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    picture.lines().map(|line| format!("{ink}{line}{ink:#}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(listening: &str) -> Vec<String> {
        let own = ["127.0.0.1", "172.17.0.1", "fd00::2", "192.168.1.5"];
        lan_urls(listening.parse().unwrap(), own.map(|ip| ip.parse().unwrap()).into())
    }

    #[test]
    fn phones_are_offered_the_addresses_that_are_listened_on_and_a_code_for_the_likeliest() {
        assert_eq!(urls("0.0.0.0:80"), ["http://192.168.1.5:80/", "http://172.17.0.1:80/"]);
        assert_eq!(urls("[::]:80")[2], "http://[fd00::2]:80/");
        assert_eq!(urls("10.0.0.2:80"), ["http://10.0.0.2:80/"]);
        let text = |listening| {
            Banner { local: "L".into(), public: None, lan: urls(listening) }.text(None, None)
        };
        assert_eq!(text("127.0.0.1:80"), "Asobiba is open at L\n");
        assert!(text("0.0.0.0:80").contains(&qr_code("http://192.168.1.5:80/").join("\n")));
    }
}
