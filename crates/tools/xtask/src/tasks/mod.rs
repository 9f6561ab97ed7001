//! The tasks of `./x`.

mod browser;
mod dev;
mod dist;
mod fuzz;
mod services;
mod steps;
mod test;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;

use crate::{
    process::{command, npm, run, web},
    site::{self, Profile},
};

const USAGE: &str = "usage: ./x run [FLAGS]  build the site and serve it
       ./x test         run the linters and the quick tests
       ./x test slow    run the tests of kills, nodes, packages, CPU ladders and whole games
       ./x dev          serve the site with hot reload
       ./x generate     write the WebAssembly modules and TypeScript types to web/generated
       ./x bench        measure chain simulation, perft, packing, lists, sizes and frame times
       ./x dist         build a release archive and a Debian package
       ./x try-install  install the last commit with cargo, and play on it
       ./x fuzz TARGET [SECONDS]  fuzz sockets, records, kifu, links, fumen or boards";

/// Runs the task that the command line names.
pub fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let result = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["test"] => test::quick(),
        ["test", "slow"] => test::slow(),
        ["dev"] => generate().and_then(|()| dev::serve(generate)),
        ["generate"] => generate(),
        ["bench"] => bench(),
        ["dist"] => dist::build(),
        ["try-install"] => site::install_packages().and_then(|()| dist::try_cargo_install()),
        ["fuzz", name] => fuzz::run_target(name, "600"),
        ["fuzz", name, seconds] => fuzz::run_target(name, seconds),
        // The tests call these three.
        ["site", folder] => site::build(Path::new(folder), Profile::Debug),
        ["services"] => services::serve(),
        ["package", binary, folder] => dist::print_packages(Path::new(binary), Path::new(folder)),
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
fn generate() -> Result<()> {
    site::prepare(Profile::Debug)?;
    run(command("cargo run --quiet --locked --package=export-types").arg(remove_types()))
}

/// Removes the generated TypeScript types, so that none outlives its Rust type, and returns their
/// folder.
fn remove_types() -> PathBuf {
    let folder = web().join("generated/types");
    _ = std::fs::remove_dir_all(&folder);
    folder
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
