//! Vite's development server beside the real one, with the WebAssembly module rebuilt whenever its Rust changes.

use std::{
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, SystemTime},
};

use crate::{
    process::{command, npm, run},
    site,
};
use anyhow::{Result, ensure};

const POLL: Duration = Duration::from_millis(400);

pub(crate) fn serve(rebuild: fn() -> Result<()>) -> Result<()> {
    let last_change = || site::rust_sources().iter().filter_map(|path| newest(path)).max();
    let mut built = last_change();
    // Where Vite's configuration sends the API. Ctrl-C stops it along with the rest.
    run(&mut command("cargo build --locked"))?;
    let serve = "cargo run --quiet --locked -- --listen 127.0.0.1:8081 --data target/dev-data";
    let mut server = command(serve).stdout(Stdio::null()).spawn()?;
    let mut vite = npm("run --silent dev").spawn()?;
    loop {
        if let Some(status) = vite.try_wait()? {
            server.kill()?;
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
