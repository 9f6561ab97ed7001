//! Finding a Chromium for the browser tests.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use xtask::process::{command, npm, output, run};

/// Names the browser, for a person to set and for Playwright's configuration to read.
pub(crate) const VARIABLE: &str = "ASOBIBA_CHROMIUM";

/// The system's Chromium, or `None` for Playwright's own.
pub(crate) fn find_or_install() -> Result<Option<PathBuf>> {
    if let Some(found) = find() {
        return Ok(Some(found));
    }
    eprintln!("Installing Chromium.");
    let is_root = output(&mut command("id -u")).is_some_and(|id| id == "0");
    let apt = ["apt-get update -qq", "apt-get install -qqy --no-install-recommends chromium"];
    let install = |line: &&str| run(command(line).env("DEBIAN_FRONTEND", "noninteractive")).is_ok();
    if is_root && apt.iter().all(install) && find().is_some() {
        return Ok(find());
    }
    run(&mut npm("exec playwright install chromium"))
        .with_context(|| format!("install Chromium, or name its binary in {VARIABLE}"))?;
    Ok(None)
}

fn find() -> Option<PathBuf> {
    let on_path = |name| {
        env::split_paths(&env::var_os("PATH")?)
            .map(|dir| dir.join(name))
            .find(|file| file.is_file())
    };
    env::var_os(VARIABLE)
        .map(PathBuf::from)
        .or_else(|| ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path))
}
