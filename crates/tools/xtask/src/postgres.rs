//! A throw-away PostgreSQL server on loopback, for tests and benchmarks.

use std::{
    env, fs,
    net::TcpListener,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{
    install::{INITDB, is_root},
    process::{command, output, run, target},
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
        let mut programs = INITDB.find_or_install()?.canonicalize()?;
        programs.pop();
        let server = Self { programs, folder, port };
        server.create_cluster()?;
        server.start_again()?;
        Ok(server)
    }

    /// Copies an empty cluster that an earlier test left, since `initdb` takes about a second.
    fn create_cluster(&self) -> Result<()> {
        let version = output(Command::new(self.programs.join("postgres")).arg("--version"));
        let version = version.context("postgres does not run")?.replace(['/', ' '], "-");
        let template = target().join("tmp").join(version);
        if template.exists() {
            return run(command("cp -a").arg(template).arg(&self.folder));
        }
        let flags = "--username=asobiba --auth=trust --encoding=UTF8 --no-locale --no-sync \
            --wal-segsize=1";
        self.run("initdb", &Vec::from_iter(flags.split(' ')))?;
        // Other tests may do the same at once. They see only a whole copy, and the first one wins.
        let copy = target().join(format!("tmp/postgres-{}", self.port));
        fs::create_dir_all(target().join("tmp"))?;
        run(command("cp -a").arg(&self.folder).arg(&copy))?;
        Ok(fs::rename(&copy, template).or_else(|_| fs::remove_dir_all(&copy))?)
    }

    /// Stops the server as a crash would.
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
                output(&mut self::command(&format!("id {flag} {UNPRIVILEGED}")))?.parse().ok()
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
