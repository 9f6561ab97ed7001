//! Reading files that people saved, in whichever encoding their editor chose.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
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

pub(crate) fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(max_bytes + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {path:?}"))?;
    let mebibytes = max_bytes >> 20;
    ensure!(
        bytes.len() as u64 <= max_bytes,
        "{path:?} is larger than the limit of {mebibytes} MiB"
    );
    let encoding = Encoding::for_label(encoding_of(&bytes).as_bytes()).unwrap_or(UTF_8);
    Ok(encoding.decode(&bytes).0.into())
}
