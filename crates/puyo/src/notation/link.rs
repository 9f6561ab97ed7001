//! Takes a pasted link apart and hands it to its site's reader.

use percent_encoding::percent_decode_str;

use super::{Cause, Diagram, ishikawa, nexus, puyop};

const PUYOP: &str = "puyop.com";
const ISHIKAWA: &str = "ishikawapuyo.net";
const IPS: &str = "ips.karou.jp";
const NEXUS: &str = "puyonexus.com";

pub(super) fn resembles(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["://", "www.", PUYOP, ISHIKAWA, IPS, NEXUS].iter().any(|mark| text.contains(mark))
}

pub(super) fn parse(text: &str) -> Result<Diagram, Cause> {
    let text = text.trim_matches(['<', '>', '"', '\'']);
    let text = text.split_once('#').map_or(text, |(link, _fragment)| link);
    if text.rsplit_once('%').is_some_and(|(_, escape)| escape.len() < 2) {
        return Err(Cause::CutOff("it ends in the middle of a % escape"));
    }
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (address, query) = text.split_once('?').map_or((&*text, None), |(a, q)| (a, Some(q)));
    let address = address.split_once("//").map_or(address, |(_scheme, rest)| rest);
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    match host.to_ascii_lowercase().trim_start_matches("www.") {
        PUYOP => puyop::parse(path),
        ISHIKAWA | IPS => ishikawa::parse(path, query),
        NEXUS => nexus::parse(path, query),
        _ => Err(Cause::UnknownSite),
    }
}
