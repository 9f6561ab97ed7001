//! Running a fuzz target under libFuzzer, on stable Rust.

use std::{fs, process::Command};

use crate::process::{command, output, root, run, target};
use anyhow::{Context, Result};

/// What tells libFuzzer which paths an input took, and what makes an overflow a finding.
const FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks";

pub(crate) fn run_target(name: &str, seconds: &str) -> Result<()> {
    // With a target named, the flags leave build scripts alone.
    let host = output(&mut command("rustc --print host-tuple")).context("rustc does not run")?;
    let folder = target().join("fuzz");
    let mut build = command("cargo build --locked --package=asobiba-fuzz --example=fuzz");
    build.args(["--features=libfuzzer", "--profile=fuzz", "--target", &host, "--target-dir"]);
    run(build.arg(&folder).env("RUSTFLAGS", FLAGS))?;
    let (corpus, findings) =
        (folder.join("corpus").join(name), root().join("crates/tools/fuzz/findings").join(name));
    [&corpus, &findings].into_iter().try_for_each(fs::create_dir_all)?;
    let mut fuzz = Command::new(folder.join(host).join("fuzz/examples/fuzz"));
    fuzz.env("FUZZ_TARGET", name).env("FUZZ_CORPUS", &corpus).arg(corpus);
    fuzz.arg(format!("-artifact_prefix={}/", findings.display()));
    run(fuzz.args(["-timeout=10", "-max_len=16384", &format!("-max_total_time={seconds}")]))
}
