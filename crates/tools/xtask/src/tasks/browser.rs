//! Finding a Chromium for the browser tests.

use std::{env, path::PathBuf};

use crate::{
    install::{apt_get, on_path},
    process::{announce, npm, run},
};
use anyhow::{Context, Result};

/// Names the browser, for a person to set and for Playwright's configuration to read.
pub(crate) const VARIABLE: &str = "ASOBIBA_CHROMIUM";
/// Chromium without its windows and toolbars. It opens a page in less than half the time.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

/// Returns the system's Chromium, or `None` for Playwright's own.
pub(crate) fn find_or_install() -> Result<Option<PathBuf>> {
    let found = env::var_os(VARIABLE)
        .map(PathBuf::from)
        .or_else(|| on_path(HEADLESS_SHELL))
        .or_else(|| apt_get(HEADLESS_SHELL).then(|| on_path(HEADLESS_SHELL)).flatten())
        .or_else(|| {
            ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path)
        });
    if found.is_none() {
        announce("Installing Chromium.");
        run(&mut npm("exec playwright install chromium"))
            .with_context(|| format!("install Chromium, or name its binary in {VARIABLE}"))?;
    }
    Ok(found)
}
