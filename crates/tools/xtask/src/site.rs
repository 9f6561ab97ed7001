//! Building the site from its sources, after installing what that needs.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Result, ensure};

use crate::{
    process::{announce, command, npm, output, root, run, web},
    wasm,
};

/// The oldest version that Vite runs on.
const OLDEST_NODE: [u32; 2] = [20, 19];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Quick to build, for tests and development.
    Debug,
    /// Small to download.
    Release,
}

/// The Rust code that ends up in the browser.
pub(crate) fn rust_sources() -> Vec<PathBuf> {
    let crates = ["kernel", "games", "site/wasm-online", "site/wasm-study"];
    let crates = crates.map(|folder| root().join("crates").join(folder));
    crates.into_iter().chain(["Cargo.toml", "Cargo.lock"].map(|path| root().join(path))).collect()
}

/// All the files and folders that the built site depends on.
pub fn sources() -> Vec<PathBuf> {
    let web_sources = ["src", "plugins", "index.html", "package-lock.json", "vite.config.ts"];
    rust_sources().into_iter().chain(web_sources.map(|path| web().join(path))).collect()
}

/// Builds the whole site into the folder `out`.
pub fn build(out: &Path, profile: Profile) -> Result<()> {
    // An editor's background build may run beside the person's own, in the same folders.
    fs::create_dir_all(root().join("target"))?;
    let lock = File::create(root().join("target/site.lock"))?;
    lock.lock()?;
    prepare(profile)?;
    announce("Building the site: bundling and compressing its pages.");
    let mode = if profile == Profile::Release { "production" } else { "test" };
    run(npm(&format!("run --silent build -- --mode {mode} --emptyOutDir --outDir")).arg(out))
}

/// Installs the npm packages and builds the WebAssembly modules, unless they are up to date.
pub(crate) fn prepare(profile: Profile) -> Result<()> {
    // A missing Node.js is reported now, and not after the modules have been compiled.
    check_node()?;
    thread::scope(|scope| {
        let packages = scope.spawn(install_packages);
        wasm::build(profile)?;
        packages.join().expect("installing does not panic")
    })
}

fn check_node() -> Result<()> {
    let version = output(&mut command("node --version")).unwrap_or_default();
    let numbers =
        version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    let [major, minor] = OLDEST_NODE;
    ensure!(
        numbers.ge(OLDEST_NODE),
        "the site needs Node.js {major}.{minor} or newer: install it from https://nodejs.org"
    );
    Ok(())
}

pub(crate) fn install_packages() -> Result<()> {
    check_node()?;
    let wanted = fs::read(web().join("package-lock.json"))?;
    let stamp = web().join("node_modules/.installed-lock.json");
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        announce("Building the site: installing its npm packages.");
        run(&mut npm("ci --include=dev --no-audit --no-fund"))?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}
