//! Vite's development server, with the WebAssembly module rebuilt whenever its Rust changes.

use std::{
    path::Path,
    thread,
    time::{Duration, SystemTime},
};

use anyhow::{Result, ensure};
use xtask::{process::npm, site};

const POLL: Duration = Duration::from_millis(400);

pub(crate) fn serve(rebuild: fn() -> Result<()>) -> Result<()> {
    let last_change = || site::rust_sources().iter().filter_map(|path| newest(path)).max();
    let mut built = last_change();
    let mut vite = npm("run --silent dev").spawn()?;
    loop {
        if let Some(status) = vite.try_wait()? {
            ensure!(status.success(), "Vite stopped: {status}");
            return Ok(());
        }
        let changed = last_change();
        if changed != built {
            built = changed;
            // Vite sees the new module and reloads the page. A compile error just waits for its fix.
            rebuild().unwrap_or_else(|error| eprintln!("x: {error:#}"));
        }
        thread::sleep(POLL);
    }
}

fn newest(path: &Path) -> Option<SystemTime> {
    match path.read_dir() {
        Ok(entries) => entries.flatten().filter_map(|entry| newest(&entry.path())).max(),
        Err(_) => path.metadata().ok()?.modified().ok(),
    }
}
