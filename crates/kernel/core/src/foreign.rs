//! Recognises what people paste or open by mistake, so that an error can name it.

use serde::Serialize;
use ts_rs::TS;

/// A kind of file or link that no game reads. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Foreign {
    /// An image, or the address of one.
    #[error("this is a picture, and boards are not read from pictures")]
    Picture,
    /// A video file.
    #[error("this is a video, and games are not read from videos")]
    Video,
    /// A PDF document.
    #[error("this is a PDF document, which is not read here")]
    Pdf,
    /// A compressed file, which includes most office documents.
    #[error("this is a compressed file or an office document: unpack it, or save it as plain text")]
    Archive,
    /// A replay from TETR.IO.
    #[error("this is a TETR.IO replay, which is not read here")]
    Tetrio,
    /// A replay from Jstris.
    #[error("this is a Jstris replay, which is not read here")]
    Jstris,
    /// A link through a URL shortener.
    #[error("this is a shortened link: open it, and copy the address that it leads to")]
    ShortLink,
}

/// Each kind's markers, for [`has_marker`]. The first kind that matches counts.
const MARKERS: [(Foreign, &[&str]); 4] = [
    (Foreign::Tetrio, &["tetr.io/#r:"]),
    (Foreign::Jstris, &["jstris.jezevec10.com/replay"]),
    (Foreign::ShortLink, &["tinyurl.com/", "bit.ly/", "t.co/", "goo.gl/", "is.gd/", "x.gd/"]),
    (Foreign::Picture, &["data:image/", "<svg"]),
];
const PICTURE_EXTENSIONS: [&str; 5] = [".png", ".jpg", ".jpeg", ".gif", ".webp"];

impl Foreign {
    /// How many bytes at the start of a file are examined.
    pub const HEAD_BYTES: usize = 1 << 16;

    /// Recognises a file or a pasted text. Returns `None` for any record or typed board.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::of_file(bytes).or_else(|| Self::of_words(&plain_words(bytes)?))
    }

    /// Recognises only the kinds that fill a whole file, and so cannot have a game's link beside
    /// them.
    pub fn of_file(bytes: &[u8]) -> Option<Self> {
        let json = || head_text(bytes).filter(|text| text.starts_with('{'));
        Self::of_signature(bytes).or_else(|| Self::of_json(&json()?))
    }

    fn of_signature(head: &[u8]) -> Option<Self> {
        // Some signatures are plain letters, with which a text may begin too.
        let is_binary = head.iter().take(32).any(|&byte| byte == 0);
        let has = |at: usize, signatures: &[&[u8]]| {
            let rest = head.get(at..).unwrap_or_default();
            signatures.iter().any(|signature| rest.starts_with(signature))
        };
        let is_picture = has(0, &[b"GIF8", b"BM", b"II*\0", b"MM\0*"])
            || has(8, &[b"WEBP"])
            || has(4, &[b"ftypavif", b"ftypheic", b"ftypheix", b"ftypmif1"]);
        let kinds = [
            (has(0, &[b"\x89PNG\r\n", b"\xff\xd8\xff"]) || is_binary && is_picture, Self::Picture),
            (has(0, &[b"\x1a\x45\xdf\xa3"]) || is_binary && has(4, &[b"ftyp"]), Self::Video),
            (has(0, &[b"%PDF-"]) && has(8, &[b"\r", b"\n"]), Self::Pdf),
            (has(0, &[b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"]), Self::Archive),
        ];
        kinds.into_iter().find_map(|(holds, kind)| holds.then_some(kind))
    }

    /// Recognises JSON by its keys, without parsing it.
    fn of_json(text: &str) -> Option<Self> {
        let has = |key: &str| {
            text.split(&format!("\"{key}\"")).skip(1).any(|rest| rest.trim_start().starts_with(':'))
        };
        // TETR.IO's newer format has the last two keys.
        if has("ismulti") || has("endcontext") || has("gamemode") && has("users") {
            return Some(Self::Tetrio);
        }
        has("softDropId").then_some(Self::Jstris)
    }

    fn of_words(text: &str) -> Option<Self> {
        let marked = MARKERS.into_iter().find(|(_, markers)| has_word(text, markers));
        let is_picture = PICTURE_EXTENSIONS.iter().any(|end| text.ends_with(end));
        marked.map(|(kind, _)| kind).or(is_picture.then_some(Self::Picture))
    }
}

/// Returns whether a word of a text begins with one of the `markers`, which are in lower case.
///
/// JSON and tab-separated text never match, since a player's name in them may be anything.
pub fn has_marker(bytes: &[u8], markers: &[&str]) -> bool {
    plain_words(bytes).is_some_and(|text| has_word(&text, markers))
}

fn has_word(text: &str, markers: &[&str]) -> bool {
    let is_in_word = |at: usize| text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
    markers.iter().any(|marker| text.match_indices(marker).any(|(at, _)| !is_in_word(at)))
}

/// Returns the start of a text that is not JSON, in the form in which markers are written.
fn plain_words(bytes: &[u8]) -> Option<String> {
    let text = head_text(bytes).filter(|text| !text.starts_with('{'))?;
    Some(text.to_ascii_lowercase().replace("%40", "@"))
}

/// Returns the start of a text. Returns `None` if its first line has a tab, as the line of names in
/// an imported record does.
fn head_text(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(Foreign::HEAD_BYTES)]);
    let text = text.trim_start_matches('\u{feff}').trim();
    let is_tab_separated = text.lines().next()?.contains('\t');
    (!is_tab_separated).then(|| text.into())
}
