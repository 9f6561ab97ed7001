//! Reading files that people saved, in whichever encoding their editor chose.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// For one file, or one line of JSON.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

/// A file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {path:?}"))?))
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {path:?}"))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{path:?} is larger than the limit of 1 MiB");
    Ok(guess_encoding(&bytes).decode(&bytes).0.into())
}

/// For text without a byte order mark; `decode` obeys one if it is there.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => SHIFT_JIS,
    }
}
