//! The tasks behind `./x`.

mod browser;
mod dev;
mod dist;
mod fuzz;

use std::process::ExitCode;

use crate::{
    install,
    process::{command, npm, output, run, web},
    site,
};
use anyhow::{Result, bail};

const USAGE: &str = "usage: ./x run [FLAGS]  build the site and serve it
       ./x test         run every linter and test
       ./x dev          serve the site with hot reload
       ./x bench        measure chain simulation, perft, packing, lists, sizes and frame times
       ./x dist         build a release archive and a Debian package
       ./x try-install  install the last commit with cargo, and play on it
       ./x fuzz TARGET [SECONDS]  fuzz sockets, records, kifu, links, fumen or boards";

/// Runs the task that the command line names.
pub fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let result = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["test"] => test(),
        ["dev"] => prepare().and_then(|()| dev::serve(prepare)),
        ["bench"] => bench(),
        ["dist"] => dist::build(),
        ["try-install"] => site::prepare().and_then(|()| dist::try_cargo_install()),
        ["fuzz", name] => fuzz::run_target(name, "600"),
        ["fuzz", name, seconds] => fuzz::run_target(name, seconds),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("x: {error:#}");
        ExitCode::FAILURE
    })
}

/// Brings `web/generated` up to date.
fn prepare() -> Result<()> {
    site::prepare()?;
    let types = web().join("generated/types");
    // A type that no longer exists in Rust must not linger.
    _ = std::fs::remove_dir_all(&types);
    run(command("cargo run --quiet --locked --package=export-types").arg(types))
}

fn test() -> Result<()> {
    prepare()?;
    let chromium = browser::find_or_install()?;
    crate::postgres::find_or_install()?;
    for program in [install::NATS, install::NGINX, install::OPENSSL] {
        program.find_or_install()?;
    }
    if output(&mut command("cargo clippy --version")).is_none() {
        eprintln!("Installing clippy and rustfmt.");
        run(&mut command("rustup component add clippy rustfmt"))?;
    }
    // The server's tests mostly wait for real time to pass, hence more threads than cores.
    let steps = [
        ("rustfmt", command("cargo fmt --all --check")),
        (
            "clippy",
            command(
                "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings",
            ),
        ),
        ("ESLint and Prettier", npm("run --silent lint")),
        ("TypeScript and Svelte", npm("run --silent check")),
        (
            "Rust tests",
            command("cargo test --locked --workspace --no-fail-fast -- --test-threads=6"),
        ),
        ("Vitest", npm("run --silent test")),
        ("browser tests", npm("run --silent test:browser")),
    ];
    let mut failed = Vec::new();
    for (name, mut step) in steps {
        eprintln!("\n== {name}");
        step.envs(chromium.iter().map(|path| (browser::VARIABLE, path)));
        if run(&mut step).is_err() {
            failed.push(name);
        }
    }
    if !failed.is_empty() {
        bail!("these failed: {}", failed.join(", "));
    }
    eprintln!("\nAll checks passed.");
    Ok(())
}

fn bench() -> Result<()> {
    run(&mut command("cargo build --locked --release"))?;
    run(&mut command("cargo bench --locked --package=asobiba-puyo --bench=simulate"))?;
    run(&mut command("cargo bench --locked --package=asobiba-stacker --bench=perft"))?;
    run(&mut command("cargo bench --locked --package=asobiba-arena --bench=search"))?;
    run(&mut command("cargo bench --locked --package=asobiba-pentomino --bench=count"))?;
    run(&mut command("cargo bench --locked --package=asobiba-store --bench=lists"))?;
    let chromium = browser::find_or_install()?;
    run(npm("run --silent bench").envs(chromium.iter().map(|path| (browser::VARIABLE, path))))
}
