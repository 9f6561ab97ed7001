//! The release archive and the Debian package.

use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::process::{command, output, root, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PAPERS: [&str; 6] =
    ["README.md", "README.ja.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "docs"];
/// Each shell, and where Debian's looks for completions.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/asobiba"),
    ("fish", "fish/vendor_completions.d/asobiba.fish"),
    ("zsh", "zsh/vendor-completions/_asobiba"),
];

/// Packs that binary into the folder `out`, and returns the archive's path.
pub fn archive(binary: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("asobiba-{VERSION}-{ARCH}-{OS}");
    let tree = Tree::new(out.join(&name))?;
    tree.copy(binary, &binary.file_name().context("it is no file")?.to_string_lossy())?;
    for paper in PAPERS {
        tree.copy(&root().join(paper), paper)?;
    }
    for example in ["asobiba.env", "asobiba.service", "nginx.conf"] {
        tree.copy(&root().join("packaging").join(example), &format!("packaging/{example}"))?;
    }
    let file = out.join(format!("{name}.tar.gz"));
    let mut tar = command("tar --owner=0 --group=0 --numeric-owner -czf");
    run(tar.arg(&file).arg("-C").arg(out).arg(name))?;
    Ok(file)
}

/// The same for a package. `None` on a machine without dpkg.
pub fn debian(binary: &Path, out: &Path) -> Result<Option<PathBuf>> {
    let Some(architecture) = output(&mut command("dpkg --print-architecture")) else {
        return Ok(None);
    };
    let name = format!("asobiba_{VERSION}_{architecture}");
    let (tree, packaging) = (Tree::new(out.join(&name))?, root().join("packaging"));
    tree.copy(binary, "usr/bin/asobiba")?;
    for (from, to) in [
        ("asobiba-admin", "usr/sbin/asobiba-admin"),
        ("asobiba.env", "etc/default/asobiba"),
        ("asobiba.service", "lib/systemd/system/asobiba.service"),
        ("nginx.conf", "usr/share/doc/asobiba/examples/nginx.conf"),
        ("debian", "DEBIAN"),
    ] {
        tree.copy(&packaging.join(from), to)?;
    }
    for paper in PAPERS {
        tree.copy(&root().join(paper), &format!("usr/share/doc/asobiba/{paper}"))?;
    }
    for (shell, place) in COMPLETIONS {
        let script = output(Command::new(binary).args(["completions", shell]));
        tree.write(&format!("usr/share/{place}"), &script.context("the binary does not run")?)?;
    }
    // The binary runs on the C library that it was built against, and on later ones.
    let libc = output(&mut command("getconf GNU_LIBC_VERSION")).context("there is no glibc")?;
    let control = fs::read_to_string(packaging.join("debian/control"))?
        .replace("{version}", VERSION)
        .replace("{architecture}", &architecture)
        .replace("{libc}", libc.trim_start_matches("glibc "))
        .replace("{size}", &(binary.metadata()?.len() / 1024).to_string());
    tree.write("DEBIAN/control", control.trim_end())?;
    run(command("chmod -R u=rwX,go=rX").arg(&tree.0))?;
    let file = out.join(format!("{name}.deb"));
    run(command("dpkg-deb --root-owner-group -Zgzip --build").arg(&tree.0).arg(&file))?;
    Ok(Some(file))
}

/// A folder to lay files out in. It is removed when dropped.
struct Tree(PathBuf);

impl Tree {
    fn new(folder: PathBuf) -> Result<Self> {
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder)?;
        Ok(Self(folder))
    }

    fn place(&self, path: &str) -> Result<PathBuf> {
        let place = self.0.join(path);
        fs::create_dir_all(place.parent().expect("it is inside the tree"))?;
        Ok(place)
    }

    fn copy(&self, from: &Path, to: &str) -> Result<()> {
        run(command("cp -R").arg(from).arg(self.place(to)?))
    }

    fn write(&self, path: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.place(path)?, format!("{text}\n"))?)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
