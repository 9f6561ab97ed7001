//! Reads files that people saved, in whichever encoding their editor chose.

use std::{
    borrow::Cow,
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use asobiba_core::Foreign;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, SHIFT_JIS};

/// The limit for a board's file, and for one line of JSON.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

/// Opens a file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {path:?}"))?))
}

/// Reads a text file. If it is a picture, a game's link or the like, the error says so.
pub(crate) fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    read(path, max_bytes, asobiba_games::recognise)
}

/// Works like [`read_text`], but leaves every kind of link to the caller's parser.
pub(crate) fn read_notation(path: &Path, max_bytes: u64) -> Result<String> {
    read(path, max_bytes, Foreign::of_file)
}

fn read<Advice: Display>(
    path: &Path,
    max_bytes: u64,
    recognise: fn(&[u8]) -> Option<Advice>,
) -> Result<String> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(max_bytes + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {path:?}"))?;
    if let Some(advice) = recognise(&bytes) {
        bail!("{path:?}: {advice}");
    }
    let mebibytes = max_bytes >> 20;
    ensure!(
        bytes.len() as u64 <= max_bytes,
        "{path:?} is larger than the limit of {mebibytes} MiB"
    );
    Ok(decode(&bytes).into())
}

/// Decodes text by its byte order mark if it has one, and otherwise by detection.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // One short name is too little to detect from, without the hint that it is Japanese.
    let guess = detector.guess(Some(b"jp"), Utf8Detection::Allow);
    // A name in half-width katakana is also valid EUC-JP, which the detector then prefers.
    let encoding = if guess == EUC_JP { SHIFT_JIS } else { guess };
    encoding.decode(bytes).0
}
