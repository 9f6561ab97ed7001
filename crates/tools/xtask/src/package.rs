//! The release archive and the Debian package.

use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    install::{CARGO_DEB, on_path},
    process::{command, output, root, run},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const DOCUMENTS: [&str; 7] = [
    "README.md",
    "README.ja.md",
    "CHANGELOG.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs",
    "examples",
];
const SAMPLES: [&str; 3] = ["asobiba.env", "asobiba.service", "nginx.conf"];

/// Packs the binary into an archive in the folder `out`, and returns the archive's path.
pub(crate) fn archive(binary: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("asobiba-{VERSION}-{ARCH}-{OS}");
    let tree = out.join(&name);
    _ = fs::remove_dir_all(&tree);
    fs::create_dir_all(tree.join("packaging"))?;
    run(command("cp -R").arg(binary).args(DOCUMENTS).arg(&tree))?;
    let samples = SAMPLES.map(|sample| root().join("packaging").join(sample));
    run(command("cp").args(samples).arg(tree.join("packaging")))?;
    let file = out.join(format!("{name}.tar.gz"));
    let mut tar = command("tar --owner=0 --group=0 --numeric-owner -czf");
    run(tar.arg(&file).arg("-C").arg(out).arg(name))?;
    fs::remove_dir_all(tree)?;
    Ok(file)
}

pub(crate) fn has_dpkg() -> bool {
    on_path("dpkg").is_some()
}

/// Packs a binary in cargo's target folder as the binary's `Cargo.toml` describes, and returns the
/// package's path. Returns `None` on a machine without dpkg.
pub(crate) fn debian(binary: &Path, out: &Path) -> Result<Option<PathBuf>> {
    if !has_dpkg() {
        return Ok(None);
    }
    let built = binary.parent().context("the binary is in no folder")?;
    fs::create_dir_all(built.join("completions"))?;
    for shell in ["bash", "fish", "zsh"] {
        let script = output(Command::new(binary).args(["completions", shell]));
        let script = script.context("the binary does not run")?;
        fs::write(built.join("completions").join(shell), script + "\n")?;
    }
    let architecture = output(&mut command("dpkg --print-architecture")).context("dpkg failed")?;
    let file = out.join(format!("asobiba_{VERSION}_{architecture}.deb"));
    let mut cargo_deb = Command::new(CARGO_DEB.find_or_install()?);
    cargo_deb.current_dir(root()).args(["--package=asobiba", "--no-build", "--no-strip"]);
    if built.ends_with("debug") {
        cargo_deb.args(["--profile=dev", "--fast"]);
    }
    run(cargo_deb.arg("--output").arg(&file))?;
    Ok(Some(file))
}
