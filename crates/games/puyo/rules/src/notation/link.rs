//! Finds a link in what was pasted, and hands it to its site's reader.

use percent_encoding::percent_decode_str;

use super::{Cause, Diagram, ishikawa, nexus, pndsng, puyop, text::tidy};

/// Takes the path and the query.
pub(super) type Reader = fn(&str, Option<&str>) -> Result<Diagram, Cause>;

const SITES: [(&str, Reader); 6] = [
    ("puyop.com", puyop::parse),
    ("ishikawapuyo.net", ishikawa::parse),
    ("ips.karou.jp", ishikawa::parse),
    ("puyonexus.com", nexus::parse),
    ("inosendo.com", nexus::parse),
    ("pndsng.com", pndsng::parse),
];
/// What a sentence or its markup leaves at a link's end. Some are digits of a site too.
const PUNCTUATION: &str = ".;:!?*_~}";
const MOST_PUNCTUATION: usize = 8;

pub(super) struct Link {
    read: Reader,
    /// From after the host.
    address: String,
    is_in_brackets: bool,
    /// Nothing follows it on its line.
    pub(super) ends_line: bool,
}

pub(super) fn resembles(text: &str) -> bool {
    let text = tidy(text).to_ascii_lowercase();
    text.contains("://") || text.contains("www.") || Link::find(&text).is_some()
}

impl Link {
    /// The first to a known site.
    pub(super) fn find(line: &str) -> Option<Self> {
        // As it stands first, since full-width words after a link would pass for its digits.
        Self::find_in(line).or_else(|| Self::find_in(&tidy(line)))
    }

    fn find_in(line: &str) -> Option<Self> {
        let line = percent_decode_str(line).decode_utf8_lossy().replace(['\u{200b}', '\u{ad}'], "");
        let lower = &line.to_ascii_lowercase();
        let mentions = SITES.iter().flat_map(|&(host, read)| {
            lower.match_indices(host).map(move |(at, _)| (at, at + host.len(), read))
        });
        let in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let (start, end, read) = mentions
            .filter(|&(start, ..)| !lower[..start].ends_with(in_name))
            .min_by_key(|&(start, end, _)| (!lower[end..].starts_with('/'), start))?;
        Some(Self { is_in_brackets: line[..start].contains('['), ..Self::to(read, &line[end..]) })
    }

    /// `text` begins after the host.
    pub(super) fn to(read: Reader, text: &str) -> Self {
        let (address, rest) = text.split_at(length_of(text));
        let address = address.split_once('#').map_or(address, |(address, _fragment)| address);
        Self {
            read,
            address: address.trim_start_matches('/').into(),
            is_in_brackets: false,
            ends_line: rest.trim().is_empty(),
        }
    }

    /// With as little punctuation taken off its end as it takes to read it.
    pub(super) fn parse(&self) -> Result<Diagram, Cause> {
        let mut address = &*self.address;
        if address.rsplit_once('%').is_some_and(|(_, escape)| escape.len() < 2) {
            return Err(Cause::CutOff("it ends in the middle of a % escape"));
        }
        let read = |address: &str| match address.split_once('?') {
            Some((path, query)) => (self.read)(path, Some(query)),
            None => (self.read)(address, None),
        };
        let is_punctuation = |c: char| PUNCTUATION.contains(c) || c == ']' && self.is_in_brackets;
        for _ in 0..MOST_PUNCTUATION {
            match (read(address), address.strip_suffix(is_punctuation)) {
                (Err(_), Some(shorter)) => address = shorter,
                (answer, _) => return answer,
            }
        }
        read(address)
    }
}

/// Up to the first thing that no link holds. Puyo Nexus has commas, but only in parentheses.
fn length_of(text: &str) -> usize {
    let mut is_in_parentheses = false;
    let is_end = |&(at, letter): &(usize, char)| match letter {
        '(' => {
            is_in_parentheses = true;
            !text[..at].ends_with(['?', '='])
        }
        ')' => !std::mem::take(&mut is_in_parentheses),
        ',' => !is_in_parentheses,
        '[' => text[at..].starts_with("[/"),
        '<' | '>' | '"' | '\'' | '`' | '|' => true,
        _ => !letter.is_ascii_graphic(),
    };
    text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)
}
