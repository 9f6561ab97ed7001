//! Compiling the browser binding.

use std::{env, path::Path, process::Command};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{announce, command, output, root, run, web};

const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no WebAssembly library for 1.95.
const CONDA_RUST: &str = "1.96.0";

/// Writes each module, and its JavaScript, to `web/generated/wasm`.
pub(crate) fn build() -> Result<()> {
    for name in ["puyo", "stacker", "sevens", "pentomino", "online", "study"] {
        build_module(&format!("asobiba-wasm-{name}"))?;
    }
    Ok(())
}

fn build_module(package: &str) -> Result<()> {
    // The cargo that runs a build script holds the lock on its own target folder.
    let target_dir = root().join("target/site");
    let mut cargo = cargo_with_target(&target_dir.join("toolchain"))?;
    // The outer build's flags and wrappers (clippy's, for one) are not meant for this one.
    for name in
        ["CARGO_BUILD_TARGET", "CARGO_BUILD_BUILD_DIR", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"]
    {
        cargo.env_remove(name);
    }
    run(cargo
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .args([
            "build",
            "--locked",
            "--lib",
            "--package",
            package,
            "--profile=wasm",
            "--target",
            TARGET,
        ])
        .arg("--target-dir")
        .arg(&target_dir))?;
    Bindgen::new()
        .input_path(
            target_dir.join(TARGET).join(format!("wasm/{}.wasm", package.replace('-', "_"))),
        )
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(web().join("generated/wasm"))
}

/// A cargo that can build for the browser: the usual one, or else conda-forge's in `spare`.
fn cargo_with_target(spare: &Path) -> Result<Command> {
    let libraries = output(&mut command(&format!("rustc --print target-libdir --target {TARGET}")));
    if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(command("cargo"));
    }
    if !spare.join("lib/rustlib").join(TARGET).exists() {
        announce(&format!("Installing Rust's {TARGET} target."));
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
