//! Recognises what people paste or open by mistake, so that a refusal can name it.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Foreign {
    #[error("this is a picture, and boards are not read from pictures")]
    Picture,
    #[error("this is a video, and games are not read from videos")]
    Video,
    #[error("this is a PDF document, which is not read here")]
    Pdf,
    #[error("this is a compressed file or an office document: unpack it, or save it as plain text")]
    Archive,
    #[error("this is a TETR.IO replay, which is not read here")]
    Tetrio,
    #[error("this is a Jstris replay, which is not read here")]
    Jstris,
    #[error("this is a shortened link: open it, and copy the address that it leads to")]
    ShortLink,
    #[error("this is an old fumen, of v105 or earlier: only v110 and v115 are read")]
    OldFumen,
    #[error("this is a fumen, which `asobiba stacker fumen` reads")]
    Fumen,
    #[error("this is a Puyo simulator's link, which `asobiba puyo simulate` reads")]
    PuyoLink,
}

/// Words in lower case that give a text away. The first that it holds counts.
const MARKS: [(Foreign, &[&str]); 7] = [
    (Foreign::Fumen, &["v115@", "m115@", "d115@", "v110@", "m110@", "d110@"]),
    (Foreign::OldFumen, &["v105@", "m105@", "d105@", "v100@", "m100@", "v095@", "v090@"]),
    (Foreign::PuyoLink, &["puyop.com/s", "simu/p", "chainsim/", "rensim/", "pndsng.com/puyo"]),
    (Foreign::Tetrio, &["tetr.io/#r:"]),
    (Foreign::Jstris, &["jstris.jezevec10.com/replay"]),
    (Foreign::ShortLink, &["tinyurl.com/", "bit.ly/", "t.co/", "goo.gl/", "is.gd/", "x.gd/"]),
    (Foreign::Picture, &["data:image/", "<svg"]),
];
/// How a picture's name or address ends.
const PICTURES: [&str; 5] = [".png", ".jpg", ".jpeg", ".gif", ".webp"];

impl Foreign {
    /// How much of a file's beginning is looked at.
    pub const HEAD_BYTES: usize = 1 << 16;

    /// A record, a kifu or a typed board is never taken for one.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::of_file(bytes).or_else(|| {
            let text = head_text(bytes).filter(|text| !text.starts_with('{'))?;
            Self::of_words(&text.to_ascii_lowercase().replace("%40", "@"))
        })
    }

    /// Only the kinds that are a whole file, and so cannot have a link or a fumen beside them.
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

    /// By its keys, without parsing it.
    fn of_json(text: &str) -> Option<Self> {
        let has = |key: &str| {
            text.split(&format!("\"{key}\"")).skip(1).any(|rest| rest.trim_start().starts_with(':'))
        };
        // Its newer format has the last two.
        if has("ismulti") || has("endcontext") || has("gamemode") && has("users") {
            return Some(Self::Tetrio);
        }
        has("softDropId").then_some(Self::Jstris)
    }

    fn of_words(text: &str) -> Option<Self> {
        let is_in_word = |at: usize| text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
        let holds = |mark: &&str| text.match_indices(mark).any(|(at, _)| !is_in_word(at));
        let marked = MARKS.into_iter().find(|(_, marks)| marks.iter().any(holds));
        let is_picture = PICTURES.iter().any(|end| text.ends_with(end));
        marked.map(|(kind, _)| kind).or(is_picture.then_some(Self::Picture))
    }
}

/// `None` for a kifu, which has tabs after its names, and whose names may be anything.
fn head_text(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(Foreign::HEAD_BYTES)]);
    let text = text.trim_start_matches('\u{feff}').trim();
    let is_kifu = text.lines().next()?.contains('\t');
    (!is_kifu).then(|| text.into())
}
