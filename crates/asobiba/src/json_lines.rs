//! The protocol of `--batch` and of the bots: one JSON object a line in, one line out.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::input::{MAX_BYTES, decode};

/// Answers each line of `source`. A bad line gets an error line, and makes the exit status 1.
pub(crate) fn serve<Q: DeserializeOwned, A: Serialize>(
    source: impl Read,
    mut answer: impl FnMut(Q) -> Result<A>,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for question in read(source) {
        match question?.and_then(&mut answer) {
            Ok(answer) => print(&answer)?,
            Err(error) => {
                status = ExitCode::FAILURE;
                print(&json!({ "error": format!("{error:#}") }))?;
            }
        }
    }
    Ok(status)
}

/// Parses each line that is not blank. The outer error is the source's, and the inner one the
/// line's.
pub(crate) fn read<Q: DeserializeOwned>(
    source: impl Read,
) -> impl Iterator<Item = io::Result<Result<Q>>> {
    // UTF-16 is converted here, before it is split into lines. Other encodings are decoded by line.
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut source = io::BufReader::new(decoded);
    std::iter::from_fn(move || next(&mut source).transpose())
}

fn next<Q: DeserializeOwned>(source: &mut impl BufRead) -> io::Result<Option<Result<Q>>> {
    loop {
        let mut line = Vec::new();
        if source.by_ref().take(MAX_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let is_within_limit = line.len() as u64 <= MAX_BYTES;
        if !is_within_limit && !line.ends_with(b"\n") {
            source.skip_until(b'\n')?;
        }
        let line = decode(&line);
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if !is_within_limit || !line.is_empty() {
            return Ok(Some(parse(line, is_within_limit)));
        }
    }
}

fn parse<Q: DeserializeOwned>(line: &str, is_within_limit: bool) -> Result<Q> {
    ensure!(is_within_limit, "the line is longer than the limit of 1 MiB");
    let value: Value = serde_json::from_str(line).map_err(|error| anyhow!("not JSON: {error}"))?;
    ensure!(value.is_object(), "a line holds one JSON object");
    Ok(serde_path_to_error::deserialize(value)?)
}

/// Writes one line of JSON to standard output, which flushes at each line.
pub(crate) fn print(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
