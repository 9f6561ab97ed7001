//! Running other programs.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Result, anyhow, ensure};

/// The checkout's top folder.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("it is in crates/tools")
}

/// The folder that cargo builds in.
pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub(crate) fn web() -> PathBuf {
    root().join("web")
}

/// A command line of words without spaces, to run in the top folder.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or(line));
    command.args(words).current_dir(root());
    command
}

/// An npm command line, to run in the site's folder.
pub(crate) fn npm(arguments: &str) -> Command {
    let mut npm =
        command(&format!("{} {arguments}", if cfg!(windows) { "npm.cmd" } else { "npm" }));
    npm.current_dir(web());
    npm
}

/// Runs a command to its end. Its output goes to standard error, because cargo reads a build
/// script's standard output as instructions.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.stdout(io::stderr()).status();
    let status = status.map_err(|error| anyhow!("cannot run {program}: {error}"))?;
    let arguments: Vec<_> = command.get_args().map(|word| word.to_string_lossy()).collect();
    ensure!(status.success(), "`{program} {}` failed", arguments.join(" "));
    Ok(())
}

/// Returns what a command prints, or `None` if it is missing or fails.
pub(crate) fn output(command: &mut Command) -> Option<String> {
    let output =
        command.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Tells the person what the build is doing.
///
/// Cargo hides a build script's output, so `./x run` passes a file descriptor for these lines.
pub(crate) fn announce(message: &str) {
    let Ok(descriptor) = env::var("ASOBIBA_PROGRESS_FD") else { return eprintln!("{message}") };
    // On a terminal, the escape sequence first erases cargo's progress bar.
    let script = r#"exec >&"$1"; [ -t 1 ] && printf '\033[K'; echo "$0""#;
    _ = Command::new("sh").args(["-c", script, message, &descriptor]).status();
}
