//! Reading files that people saved, in whichever encoding their editor chose.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use asobiba_core::Foreign;
use asobiba_games::encoding_of;
use encoding_rs::{Encoding, UTF_8};

/// For a field's file, or one line of JSON.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

/// A file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {path:?}"))?))
}

/// Refuses a picture, another game's replay and the like, by name.
pub(crate) fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    read(path, max_bytes, Foreign::of)
}

/// The same for a reader of links, which names those of the wrong kind itself.
pub(crate) fn read_notation(path: &Path, max_bytes: u64) -> Result<String> {
    read(path, max_bytes, Foreign::of_file)
}

fn read(path: &Path, max_bytes: u64, recognise: fn(&[u8]) -> Option<Foreign>) -> Result<String> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(max_bytes + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {path:?}"))?;
    if let Some(what) = recognise(&bytes) {
        bail!("{path:?}: {what}");
    }
    let mebibytes = max_bytes >> 20;
    ensure!(
        bytes.len() as u64 <= max_bytes,
        "{path:?} is larger than the limit of {mebibytes} MiB"
    );
    let encoding = Encoding::for_label(encoding_of(&bytes).as_bytes()).unwrap_or(UTF_8);
    Ok(encoding.decode(&bytes).0.into())
}
