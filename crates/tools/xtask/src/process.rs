//! Running other programs.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Result, anyhow, ensure};

/// The checkout's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("it is in crates/tools")
}

/// Where cargo builds.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn web() -> PathBuf {
    root().join("web")
}

/// A command line of words without spaces, to run in the top folder.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or(line));
    command.args(words).current_dir(root());
    command
}

/// An npm command line, to run in the site's folder.
pub fn npm(arguments: &str) -> Command {
    let mut npm =
        command(&format!("{} {arguments}", if cfg!(windows) { "npm.cmd" } else { "npm" }));
    npm.current_dir(web());
    npm
}

/// Runs to the end. Its output goes to standard error: cargo reads a build script's standard output
/// as instructions.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.stdout(io::stderr()).status();
    let status = status.map_err(|error| anyhow!("cannot run {program}: {error}"))?;
    let arguments: Vec<_> = command.get_args().map(|word| word.to_string_lossy()).collect();
    ensure!(status.success(), "`{program} {}` failed", arguments.join(" "));
    Ok(())
}

/// What a command prints, if it exists and succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output =
        command.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Tells the person that something is being installed. Cargo shows only the warnings of a build script.
pub fn announce(message: &str) {
    if env::var_os("OUT_DIR").is_some() {
        println!("cargo::warning={message}");
    } else {
        eprintln!("{message}");
    }
}
