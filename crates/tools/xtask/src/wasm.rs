//! Compiling the browser's WebAssembly modules.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    process::{announce, command, output, root, run, web},
    site::Profile,
};

const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no WebAssembly library for 1.95.
const CONDA_RUST: &str = "1.96.0";

/// Writes each module, and its JavaScript, to `web/generated/wasm`.
pub(crate) fn build(profile: Profile) -> Result<()> {
    let profile = if profile == Profile::Release { "wasm" } else { "wasm-dev" };
    // The cargo that runs a build script holds the lock on its own target folder.
    let target_dir = root().join("target/site");
    let mut cargo = cargo_with_target(&target_dir.join("toolchain"))?;
    // The outer build's flags and wrappers (clippy's, for one) are not meant for this one.
    for name in
        ["CARGO_BUILD_TARGET", "CARGO_BUILD_BUILD_DIR", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"]
    {
        cargo.env_remove(name);
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128");
    cargo.args(["build", "--locked", "--lib", "--profile", profile, "--target", TARGET]);
    cargo.arg("--target-dir").arg(&target_dir);
    let modules = modules()?;
    cargo.args(modules.iter().map(|module| format!("--package=asobiba-wasm-{module}")));
    announce("Building the site: compiling the games to WebAssembly.");
    run(&mut cargo)?;

    let built = target_dir.join(TARGET).join(profile);
    modules.iter().try_for_each(|module| {
        Bindgen::new()
            .input_path(built.join(format!("asobiba_wasm_{}.wasm", module.replace('-', "_"))))
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(web().join("generated/wasm"))
    })
}

/// The modules' names: the site's two, and each game that has a `wasm` crate.
fn modules() -> Result<Vec<String>> {
    let mut names = vec!["online".into(), "study".into()];
    for game in fs::read_dir(root().join("crates/games"))? {
        let game = game?;
        if game.path().join("wasm").exists() {
            names.push(game.file_name().display().to_string());
        }
    }
    Ok(names)
}

/// Returns a cargo that can build for the browser: the usual one, or else conda-forge's in `spare`.
fn cargo_with_target(spare: &Path) -> Result<Command> {
    let libraries = output(&mut command(&format!("rustc --print target-libdir --target {TARGET}")));
    if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(command("cargo"));
    }
    if !spare.join("lib/rustlib").join(TARGET).exists() {
        announce(&format!("Building the site: installing Rust's {TARGET} target."));
        if run(&mut command(&format!("rustup target add {TARGET}"))).is_ok() {
            return Ok(command("cargo"));
        }
        let create = format!(
            "micromamba create -qy -c conda-forge rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}"
        );
        run(command(&create).arg("-p").arg(spare)).ok().with_context(|| {
            format!("Rust's WebAssembly target is missing: run `rustup target add {TARGET}`")
        })?;
    }
    let bin = spare.join("bin");
    let usual_path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(env::split_paths(&usual_path).chain([bin.clone()]))?;
    let mut cargo = Command::new(bin.join("cargo"));
    cargo.current_dir(root()).env("RUSTC", bin.join("rustc")).env("PATH", path);
    Ok(cargo)
}
