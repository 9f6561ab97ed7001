//! Building a release, and trying each way of installing it.

use std::{env, fs, path::Path};

use crate::{
    package,
    process::{command, npm, root, run, target},
};
use anyhow::Result;

use super::browser;

pub(crate) fn build() -> Result<()> {
    run(&mut command("cargo build --locked --release"))?;
    let binary = target().join(format!("release/asobiba{}", env::consts::EXE_SUFFIX));
    let out = target().join("dist");
    println!("{}", package::archive(&binary, &out)?.display());
    match package::debian(&binary, &out)? {
        Some(file) => println!("{}", file.display()),
        None => eprintln!("There is no dpkg here, so there is no Debian package."),
    }
    Ok(())
}

/// Packs a binary both ways, and prints the two paths as a line of JSON.
pub(crate) fn print_packages(binary: &Path, folder: &Path) -> Result<()> {
    let archive = package::archive(binary, folder)?;
    let debian = package::debian(binary, folder)?;
    println!("{}", serde_json::json!({ "archive": archive, "debian": debian }));
    Ok(())
}

/// Installs what is committed as a user would, and plays all four games on it.
pub(crate) fn try_cargo_install() -> Result<()> {
    let folder = env::temp_dir().join(format!("asobiba-install-{}", std::process::id()));
    let result = install_and_play(&folder);
    _ = fs::remove_dir_all(&folder);
    result
}

fn install_and_play(folder: &Path) -> Result<()> {
    let clone = folder.join("clone");
    run(command("git clone --quiet").arg(root()).arg(&clone))?;
    let mut install = command("cargo install --locked --git");
    install.arg(format!("file://{}", clone.display())).arg("--root").arg(folder);
    // In the checkout's own folder, cargo would take the checkout's build for this one.
    run(install.arg("--target-dir").arg(folder.join("target")).current_dir(folder))?;
    fs::remove_dir_all(clone)?;
    let mut play = npm("run --silent test:browser -- install --grep=cargo");
    play.envs(browser::find_or_install()?.map(|path| (browser::VARIABLE, path)));
    run(play.env("ASOBIBA_INSTALLED", folder.join("bin/asobiba")))
}
