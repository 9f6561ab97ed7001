//! Finding and installing the system's programs.

use std::{env, path::PathBuf};

use crate::process::{command, output, run};

pub fn on_path(program: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|file| file.is_file())
}

pub(crate) fn is_root() -> bool {
    output(&mut command("id -u")).is_some_and(|id| id == "0")
}

/// Whether it worked. Only root on Debian or its kin gets that far.
pub fn apt_get(package: &str) -> bool {
    let lines = ["update -qq".into(), format!("install -qqy --no-install-recommends {package}")];
    let succeeds = |line: &String| {
        run(command(&format!("apt-get {line}")).env("DEBIAN_FRONTEND", "noninteractive")).is_ok()
    };
    is_root() && lines.iter().all(succeeds)
}
