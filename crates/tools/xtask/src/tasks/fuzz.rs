//! Runs a fuzz target under libFuzzer, on stable Rust.

use std::{fs, process::Command};

use crate::process::{command, output, root, run, target};
use anyhow::{Context, Result, ensure};

/// These flags tell libFuzzer which paths an input took, and make an overflow panic.
const FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks";

pub(crate) fn run_target(name: &str, seconds: &str) -> Result<()> {
    let corpus = root().join("crates/tools/fuzz/corpus").join(name);
    ensure!(corpus.is_dir(), "there is no fuzz target {name:?}: {} is missing", corpus.display());
    // With an explicit `--target`, the flags do not apply to build scripts.
    let host = output(&mut command("rustc --print host-tuple")).context("rustc does not run")?;
    let folder = target().join("fuzz");
    let mut build = command("cargo build --locked --package=asobiba-fuzz --example=fuzz");
    build.args(["--features=libfuzzer", "--profile=fuzz", "--target", &host, "--target-dir"]);
    run(build.arg(&folder).env("RUSTFLAGS", FLAGS))?;
    // libFuzzer reads both folders, and adds the inputs that it generates to the first only.
    let generated = folder.join("corpus").join(name);
    fs::create_dir_all(&generated)?;
    let mut fuzz = Command::new(folder.join(host).join("fuzz/examples/fuzz"));
    fuzz.env("FUZZ_TARGET", name).env("FUZZ_CORPUS", &generated).args([&generated, &corpus]);
    // An input that breaks the target joins the committed corpus, where a test runs it.
    fuzz.arg(format!("-artifact_prefix={}", corpus.join("found-").display()));
    run(fuzz.args(["-timeout=10", "-max_len=16384", &format!("-max_total_time={seconds}")]))
}
