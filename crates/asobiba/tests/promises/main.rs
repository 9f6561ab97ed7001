//! What a release promises: its routes and commands go on working, and what it stored still opens.

mod interfaces;
mod stored;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(name)
}

/// Returns the binary's command, with `home` for its data and none of this machine's settings.
fn asobiba(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_asobiba"));
    command.env_clear().env("ASOBIBA_DATA", home).current_dir(home);
    command
}

/// Runs a command that must succeed, and returns its standard output.
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
