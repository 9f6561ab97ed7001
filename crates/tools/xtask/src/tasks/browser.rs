//! Finding a Chromium for the browser tests.

use std::{env, path::PathBuf};

use crate::{
    install::{apt_get, on_path},
    process::{npm, run},
};
use anyhow::{Context, Result};

/// Names the browser, for a person to set and for Playwright's configuration to read.
pub(crate) const VARIABLE: &str = "ASOBIBA_CHROMIUM";

/// The system's Chromium, or `None` for Playwright's own.
pub(crate) fn find_or_install() -> Result<Option<PathBuf>> {
    if let Some(found) = find() {
        return Ok(Some(found));
    }
    eprintln!("Installing Chromium.");
    if apt_get("chromium") && find().is_some() {
        return Ok(find());
    }
    run(&mut npm("exec playwright install chromium"))
        .with_context(|| format!("install Chromium, or name its binary in {VARIABLE}"))?;
    Ok(None)
}

fn find() -> Option<PathBuf> {
    env::var_os(VARIABLE)
        .map(PathBuf::from)
        .or_else(|| ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path))
}
