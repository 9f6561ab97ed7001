//! Finding and installing the system's programs.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::process::{announce, command, output, root, run};

pub const NATS: Program = Program { name: "nats-server", debian: "nats-server" };
pub const NGINX: Program = Program { name: "nginx", debian: "nginx-light" };
pub const OPENSSL: Program = Program { name: "openssl", debian: "openssl" };

/// One that the tests need. Its package on conda-forge has its own name.
pub struct Program {
    name: &'static str,
    debian: &'static str,
}

impl Program {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        let own = root().join("target").join(self.name);
        let elsewhere =
            [PathBuf::from("/usr/sbin"), own.join("bin")].map(|bin| bin.join(self.name));
        let find = || on_path(self.name).or_else(|| elsewhere.iter().find(|f| f.exists()).cloned());
        if find().is_none() {
            install(self.debian, self.name, &own);
        }
        find().with_context(|| format!("the tests need {} on the PATH: install it", self.name))
    }
}

/// From Debian, or else from conda-forge into the folder `own`.
pub(crate) fn install(debian: &str, conda: &str, own: &Path) {
    announce(&format!("Installing {conda}."));
    if !apt_get(debian) {
        _ = run(command(&format!("micromamba create -qy -c conda-forge {conda} -p")).arg(own));
    }
}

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
