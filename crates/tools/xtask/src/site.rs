//! Building the site from its sources, after installing what that needs.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::{
    process::{announce, command, npm, output, root, run, web},
    wasm,
};

/// What Vite needs.
const OLDEST_NODE: [u32; 2] = [20, 19];

/// The Rust code that ends up in the browser.
pub fn rust_sources() -> Vec<PathBuf> {
    let parts = ["kernel", "games", "site/wasm-online", "site/wasm-study", "tools/study"];
    let crates = parts.map(|part| root().join("crates").join(part));
    crates.into_iter().chain(["Cargo.toml", "Cargo.lock"].map(|path| root().join(path))).collect()
}

/// All that the built site depends on.
pub fn sources() -> Vec<PathBuf> {
    let web_sources = ["src", "plugins", "index.html", "package-lock.json", "vite.config.ts"];
    rust_sources().into_iter().chain(web_sources.map(|path| web().join(path))).collect()
}

/// Installs the npm packages and builds the WebAssembly module, unless they are up to date.
pub fn prepare() -> Result<()> {
    install_packages()?;
    wasm::build()
}

pub fn build(out: &Path) -> Result<()> {
    // An editor's background build may run beside the person's own, in the same folders.
    fs::create_dir_all(root().join("target"))?;
    let lock = File::create(root().join("target/site.lock"))?;
    lock.lock()?;
    prepare()?;
    run(npm("run --silent build -- --emptyOutDir --outDir").arg(out))
}

fn install_packages() -> Result<()> {
    let version = output(&mut command("node --version")).unwrap_or_default();
    let numbers =
        version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    let [major, minor] = OLDEST_NODE;
    ensure!(
        numbers.ge(OLDEST_NODE),
        "the site needs Node.js {major}.{minor} or newer: install it from https://nodejs.org"
    );

    let wanted = fs::read(web().join("package-lock.json"))?;
    let stamp = web().join("node_modules/.installed-lock.json");
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        announce("Installing the site's npm packages.");
        run(&mut npm("ci --include=dev --no-audit --no-fund"))?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}
