//! A fuzz target for each parser. Whatever a parser takes is then used as the site would use it,
//! and must read back the same once it is written.

mod files;
mod notations;
mod sockets;

use std::path::Path;

pub struct Target {
    pub name: &'static str,
    /// Whether any parser took the input.
    pub run: fn(&[u8]) -> bool,
    /// Sound inputs to start from.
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

/// A file of another crate's tests.
fn sample(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").join(path))
        .unwrap()
}
