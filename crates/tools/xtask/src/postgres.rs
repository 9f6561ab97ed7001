//! A throw-away PostgreSQL server on loopback, for tests and benchmarks.

use std::{
    env, fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{
    install::{install, is_root, on_path},
    process::{output, root},
};

/// PostgreSQL refuses to run as root, so root runs it as this user.
const UNPRIVILEGED: &str = "nobody";

/// Stops the server and removes its files when dropped.
pub struct Postgres {
    programs: PathBuf,
    folder: PathBuf,
    port: u16,
}

impl Postgres {
    pub fn start() -> Result<Self> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let folder =
            env::temp_dir().join(format!("asobiba-postgres-{}-{port}", std::process::id()));
        let server = Self { programs: find_or_install()?, folder, port };
        server.run(
            "initdb",
            &["--username=asobiba", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"],
        )?;
        server.start_again()?;
        Ok(server)
    }

    /// As in a crash.
    pub fn stop(&self) -> Result<()> {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn start_again(&self) -> Result<()> {
        let options = format!("-h 127.0.0.1 -p {} -k '' -F", self.port);
        let log = self.folder.join("log").display().to_string();
        self.run("pg_ctl", &["start", "--wait", "-l", &log, "-o", &options])
    }

    pub fn url(&self) -> String {
        format!("postgres://asobiba@127.0.0.1:{}/postgres", self.port)
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(self.programs.join(program));
        #[cfg(unix)]
        if is_root() {
            use std::os::unix::process::CommandExt;
            let id = |flag| {
                output(&mut crate::process::command(&format!("id {flag} {UNPRIVILEGED}")))?
                    .parse()
                    .ok()
            };
            let (user, group) =
                id("-u").zip(id("-g")).context("there is no user to run PostgreSQL as")?;
            command.uid(user).gid(group);
        }
        command.current_dir(env::temp_dir()).env("PGDATA", &self.folder).args(arguments);
        let output = command.stdout(Stdio::null()).stderr(Stdio::piped()).output()?;
        ensure!(
            output.status.success(),
            "{program} failed: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        _ = self.stop();
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// The folder of PostgreSQL's programs.
pub fn find_or_install() -> Result<PathBuf> {
    let own = root().join("target/postgres");
    if find(&own).is_none() {
        install("postgresql", "postgresql", &own);
    }
    find(&own).context("the tests need PostgreSQL: install it, so that initdb is on the PATH")
}

fn find(own: &Path) -> Option<PathBuf> {
    // Debian keeps the server's programs off the PATH.
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let on_path =
        on_path("initdb").and_then(|file| Some(file.canonicalize().ok()?.parent()?.into()));
    let folders = versions.map(|version| version.path().join("bin")).chain(on_path);
    folders.chain([own.join("bin")]).find(|folder| folder.join("initdb").exists())
}
