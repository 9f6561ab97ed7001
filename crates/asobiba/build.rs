//! Builds the site, so that a plain `cargo build` gives a binary with the site inside.

use std::{env, path::Path, process::ExitCode};

fn main() -> ExitCode {
    for source in xtask::site::sources() {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    if let Err(error) = xtask::site::build(&Path::new(&out).join("site")) {
        println!("cargo::error={error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
