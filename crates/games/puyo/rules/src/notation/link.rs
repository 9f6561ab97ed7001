//! Finds a link in pasted text, and hands it to its site's parser.
//!
//! This is a search in free text rather than URL parsing. A pasted link may lack its scheme, be in
//! full-width letters, be percent-encoded inside a redirect, or run into the words after it.

use percent_encoding::percent_decode_str;

use super::{Cause, Diagram, ishikawa, nexus, pndsng, puyop, text::normalise};

/// Parses one site's link, given its path and its query.
pub(super) type Parser = fn(&str, Option<&str>) -> Result<Diagram, Cause>;

const SITES: [(&str, Parser); 6] = [
    ("puyop.com", puyop::parse),
    ("ishikawapuyo.net", ishikawa::parse),
    ("ips.karou.jp", ishikawa::parse),
    ("puyonexus.com", nexus::parse),
    ("inosendo.com", nexus::parse),
    ("pndsng.com", pndsng::parse),
];
/// Characters that a sentence or its markup leaves at a link's end. Some are also a site's digits.
const PUNCTUATION: &str = ".;:!?*_~}";
const MAX_PUNCTUATION: usize = 8;

pub(super) struct PastedLink {
    read: Parser,
    /// The part of the link after the host.
    address: String,
    is_in_brackets: bool,
    /// Whether nothing follows the link on its line.
    pub(super) ends_line: bool,
}

pub(super) fn resembles(text: &str) -> bool {
    let text = normalise(text).to_ascii_lowercase();
    text.contains("://") || text.contains("www.") || PastedLink::find(&text).is_some()
}

impl PastedLink {
    /// Finds the first link to a known site.
    pub(super) fn find(line: &str) -> Option<Self> {
        // The raw line is tried first, since normalised full-width words after a link would pass
        // for its digits.
        Self::find_in(line).or_else(|| Self::find_in(&normalise(line)))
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
        let is_in_brackets = line[..start].rfind('[') > line[..start].rfind(']');
        Some(Self { is_in_brackets, ..Self::to(read, &line[end..]) })
    }

    /// Takes the link from the start of `text`, which begins after the host.
    pub(super) fn to(read: Parser, text: &str) -> Self {
        let (address, rest) = text.split_at(length_of(text));
        let address = address.split_once('#').map_or(address, |(address, _fragment)| address);
        Self {
            read,
            address: address.trim_start_matches('/').into(),
            is_in_brackets: false,
            ends_line: rest.trim().is_empty(),
        }
    }

    /// Parses the link, removing as little trailing punctuation as it takes to succeed.
    pub(super) fn parse(&self) -> Result<Diagram, Cause> {
        let mut address = &*self.address;
        // The closing bracket would pass for one of puyop's digits.
        if self.is_in_brackets
            && let Some((inside, _)) = address.rsplit_once(']')
        {
            address = inside;
        }
        if address.rsplit_once('%').is_some_and(|(_, escape)| escape.len() < 2) {
            return Err(Cause::CutOff("it ends in the middle of a % escape"));
        }
        let read = |address: &str| match address.split_once('?') {
            Some((path, query)) => (self.read)(path, Some(query)),
            None => (self.read)(address, None),
        };
        let is_punctuation = |c: char| PUNCTUATION.contains(c);
        for _ in 0..MAX_PUNCTUATION {
            match (read(address), address.strip_suffix(is_punctuation)) {
                (Err(_), Some(shorter)) => address = shorter,
                (answer, _) => return answer,
            }
        }
        read(address)
    }
}

/// Returns the length up to the first character that no link has. Puyo Nexus links have commas, but
/// only in parentheses.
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
