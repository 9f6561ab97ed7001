//! `./x test` and `./x test slow`.

use std::{env, path::PathBuf, process::Command};

use anyhow::Result;

use super::{
    browser, remove_types,
    steps::{Step, run_all},
};
use crate::{
    install::{
        CARGO_DEB, FIREFOX, INITDB, NATS, NEXTEST, NGINX, OPENSSL, PYTHON, WEBKIT_DRIVER, XVFB,
    },
    package,
    process::{announce, command, npm, output, root, run, target},
    site,
};

const SITE: &str = "site";
const BUILD: &str = "Rust build";
const TYPES: &str = "TypeScript types";
const RUST_TESTS: &str = "Rust tests";
const DOC_TESTS: &str = "doc tests";
const CLIPPY: &str = "clippy";
const TYPE_CHECK: &str = "TypeScript and Svelte";

/// Every cargo command selects the same packages, so that all share one build of each crate.
/// `x` is left out because it is the program that is running.
const PACKAGES: &str = "--locked --workspace --exclude=x";

pub(super) fn quick() -> Result<()> {
    // The example bots need it.
    PYTHON.find_or_install()?;
    if output(&mut command("cargo clippy --version")).is_none() {
        announce("Installing clippy and rustfmt.");
        run(&mut command("rustup component add clippy rustfmt"))?;
    }
    let mut export_types = Command::new(target().join("debug/export-types"));
    export_types.arg(remove_types());
    let clippy = "cargo clippy --quiet --locked --workspace --all-targets --all-features -- \
        -D warnings";
    let doc_tests = format!("cargo test --quiet {PACKAGES} --doc --no-fail-fast");

    let mut steps = build_steps()?;
    steps.extend([
        Step::new("rustfmt", command("cargo fmt --all --check")),
        Step::new("ESLint and Prettier", npm("run --silent lint")),
        Step::new("Vitest", npm("run --silent test")).needs(TYPES),
        Step::new(TYPES, export_types).needs(BUILD),
        Step::new(TYPE_CHECK, npm("run --silent check")).needs(TYPES),
        Step::new(RUST_TESTS, rust_tests("default")?).needs(BUILD),
        Step::new(DOC_TESTS, cargo(&doc_tests)).needs(BUILD).after(TYPE_CHECK),
        Step::new(CLIPPY, cargo(clippy)).needs(SITE).after(DOC_TESTS),
        // Games in a browser suffer most from a busy machine, so they have it to themselves.
        Step::new("browser tests", browser_tests("--grep-invert=@slow")?)
            .needs(BUILD)
            .after(RUST_TESTS)
            .after(CLIPPY),
    ]);
    run_all(steps)
}

pub(super) fn slow() -> Result<()> {
    for program in [NGINX, OPENSSL, FIREFOX, WEBKIT_DRIVER, XVFB] {
        program.find_or_install()?;
    }
    if package::has_dpkg() {
        CARGO_DEB.find_or_install()?;
    }
    let mut steps = build_steps()?;
    steps.extend([
        Step::new(RUST_TESTS, rust_tests("slow")?).needs(BUILD),
        Step::new("browser tests", browser_tests("--grep=@slow")?).needs(BUILD).after(RUST_TESTS),
    ]);
    run_all(steps)
}

/// The steps that build the site once, and then the binary with that site inside, and all tests.
fn build_steps() -> Result<Vec<Step>> {
    site::install_packages()?;
    let mut site = Command::new(env::current_exe()?);
    site.arg("site").arg(site_folder());
    let build = cargo(&format!("cargo build --quiet {PACKAGES} --bins --tests"));
    Ok(vec![Step::new(SITE, site), Step::new(BUILD, build).needs(SITE)])
}

fn site_folder() -> PathBuf {
    target().join("test-site")
}

/// A cargo command that builds the binary with the site that is already built.
fn cargo(line: &str) -> Command {
    let mut cargo = command(line);
    cargo.env("ASOBIBA_SITE", site_folder());
    cargo
}

fn rust_tests(profile: &str) -> Result<Command> {
    for program in [INITDB, NATS] {
        program.find_or_install()?;
    }
    let mut nextest = Command::new(NEXTEST.find_or_install()?);
    nextest.args(["nextest", "run", "--cargo-quiet", "--tests", "--profile", profile]);
    nextest.args(PACKAGES.split(' ')).current_dir(root()).env("ASOBIBA_SITE", site_folder());
    Ok(nextest)
}

fn browser_tests(filter: &str) -> Result<Command> {
    let mut playwright = npm(&format!("run --silent test:browser -- {filter}"));
    playwright.envs(browser::find_or_install()?.map(|path| (browser::VARIABLE, path)));
    Ok(playwright)
}
