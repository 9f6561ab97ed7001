//! Finding and installing the programs that tests and packaging need.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::process::{announce, command, output, root, run};

pub(crate) const NATS: Program =
    Program { name: "nats-server", sources: &[Debian("nats-server"), Conda("nats-server")] };
pub(crate) const NGINX: Program =
    Program { name: "nginx", sources: &[Debian("nginx-light"), Conda("nginx")] };
pub(crate) const OPENSSL: Program =
    Program { name: "openssl", sources: &[Debian("openssl"), Conda("openssl")] };
pub(crate) const PYTHON: Program =
    Program { name: "python3", sources: &[Debian("python3"), Conda("python")] };
pub(crate) const INITDB: Program =
    Program { name: "initdb", sources: &[Debian("postgresql"), Conda("postgresql")] };
pub(crate) const FIREFOX: Program =
    Program { name: "firefox-esr", sources: &[Debian("firefox-esr")] };
pub(crate) const WEBKIT_DRIVER: Program =
    Program { name: "WebKitWebDriver", sources: &[Debian("webkit2gtk-driver")] };
pub(crate) const XVFB: Program = Program { name: "Xvfb", sources: &[Debian("xvfb")] };
pub(crate) const NEXTEST: Program = Program {
    name: "cargo-nextest",
    sources: &[Conda("cargo-nextest"), Cargo("cargo-nextest@0.9.132")],
};
pub(crate) const CARGO_DEB: Program =
    Program { name: "cargo-deb", sources: &[Cargo("cargo-deb@3.8.0")] };

pub(crate) struct Program {
    name: &'static str,
    /// The packages that have it, in the order in which they are tried.
    sources: &'static [Source],
}

enum Source {
    Debian(&'static str),
    Conda(&'static str),
    Cargo(&'static str),
}
use Source::{Cargo, Conda, Debian};

impl Program {
    pub(crate) fn find_or_install(&self) -> Result<PathBuf> {
        let prefix = root().join("target/programs").join(self.name);
        let install = || {
            announce(&format!("Installing {}.", self.name));
            self.sources.iter().find(|source| source.install(&prefix))?;
            self.find(&prefix)
        };
        let found = self.find(&prefix).or_else(install);
        found.with_context(|| format!("{} is not on the PATH: install it", self.name))
    }

    fn find(&self, prefix: &Path) -> Option<PathBuf> {
        // Debian keeps servers' programs off the PATH.
        let postgres = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let folders = postgres.map(|version| version.path().join("bin"));
        let folders = folders.chain(["/usr/sbin".into(), prefix.join("bin")]);
        on_path(self.name)
            .or_else(|| folders.map(|folder| folder.join(self.name)).find(|file| file.is_file()))
    }
}

impl Source {
    /// Returns whether it worked. Debian installs for the whole system, and the others in `prefix`.
    fn install(&self, prefix: &Path) -> bool {
        let line = match self {
            Debian(package) => return apt_get(package),
            Conda(package) => format!("micromamba create -qy -c conda-forge {package} -p"),
            Cargo(package) => format!("cargo install --quiet --locked --debug {package} --root"),
        };
        run(command(&line).arg(prefix)).is_ok()
    }
}

pub(crate) fn on_path(program: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|file| file.is_file())
}

pub(crate) fn is_root() -> bool {
    output(&mut command("id -u")).is_some_and(|id| id == "0")
}

/// Returns whether it worked. It needs root, on Debian or a system derived from it.
pub(crate) fn apt_get(package: &str) -> bool {
    let lines = ["update -qq".into(), format!("install -qqy --no-install-recommends {package}")];
    let succeeds = |line: &String| {
        run(command(&format!("apt-get {line}")).env("DEBIAN_FRONTEND", "noninteractive")).is_ok()
    };
    is_root() && lines.iter().all(succeeds)
}
