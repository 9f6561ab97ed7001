//! A fuzz target for each parser. A target uses whatever its parser accepts as the site would,
//! checks that it reads back the same once it is written, and panics if anything is wrong.
//!
//! `./x fuzz TARGET` starts from the files in `corpus/TARGET`, and `tests/corpus.rs` runs them all.
//! A file's name says what the test expects:
//!
//! | Name | Expected result |
//! |---|---|
//! | `accept-*` | The target accepts it. |
//! | `refuse-*` | The target refuses it. |
//! | `found-*` | The target does not panic. `./x fuzz` saves an input that breaks it under such a name. |
//!
//! Once a `found-*` input is fixed, rename it to say what it is and whether it is accepted.

mod files;
mod notations;
mod sockets;

use std::path::Path;

/// A named entry point for the fuzzer.
pub struct Target {
    /// The name that `./x fuzz` takes, which is also that of its folder in `corpus`.
    pub name: &'static str,
    /// Runs one input, and returns whether any parser accepted it.
    pub run: fn(&[u8]) -> bool,
    /// Generates more valid inputs to start from, out of other crates' test cases and real clients.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 6] = [
    Target { name: "sockets", run: sockets::run, seeds: sockets::seeds },
    Target { name: "records", run: files::run, seeds: files::records },
    Target { name: "kifu", run: files::run, seeds: files::kifu },
    Target { name: "links", run: notations::link, seeds: notations::links },
    Target { name: "fumen", run: notations::fumen, seeds: notations::fumens },
    Target { name: "boards", run: notations::board, seeds: notations::boards },
];

/// Reads a test file of one of the games, by its path under `crates/games`.
fn sample(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").join(path))
        .unwrap()
}
