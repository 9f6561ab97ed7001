//! Holds the layout of the crates and the direction of their dependencies.
//!
//! A crate's role follows from its folder alone, so a new game needs no change here.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

const MAX_FOLDERS: usize = 7;
/// The crates that a game may have. Each may use only those before it.
const LAYERS: [&str; 4] = ["rules", "engine", "study", "wasm"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role<'a> {
    Kernel,
    Game {
        name: &'a str,
        layer: usize,
    },
    Registry,
    Site,
    Tool,
    Binary,
    /// A tool's `main` function, in a hidden folder.
    Launcher,
}

impl<'a> Role<'a> {
    /// Takes a folder relative to the workspace's root.
    fn of(folder: &'a str) -> Result<Self, String> {
        let unknown = || format!("{folder} is not a place for a crate");
        Ok(match Vec::from_iter(folder.split('/'))[..] {
            ["crates", "kernel", _] => Self::Kernel,
            ["crates", "games", "registry"] => Self::Registry,
            ["crates", "games", name, layer] => {
                let layer = LAYERS.iter().position(|&known| known == layer).ok_or_else(unknown)?;
                Self::Game { name, layer }
            }
            ["crates", "site", _] => Self::Site,
            ["crates", "tools", _] => Self::Tool,
            ["crates", "asobiba"] => Self::Binary,
            [".bin", _] => Self::Launcher,
            _ => return Err(unknown()),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// A normal or a build dependency.
    Code,
    /// A dev-dependency.
    Tests,
}

/// Returns the rule that a dependency between two folders breaks, if it breaks one.
fn check_edge(from: &str, to: &str, kind: Use) -> Result<(), String> {
    use Role::*;
    let rule = match (Role::of(from)?, Role::of(to)?) {
        (Launcher, Tool) => return Ok(()),
        (Launcher, _) => "a launcher uses only a tool",
        (_, Binary | Launcher) => "nothing uses a binary",
        // A party round is made of the real-time games.
        (Game { name: "party", layer }, Game { layer: used, .. }) if used <= layer => return Ok(()),
        (Game { name, .. }, Game { name: other, .. }) if name != other => {
            "a game never uses another game"
        }
        // Tests need real games to play.
        _ if kind == Use::Tests => return Ok(()),
        (Tool | Binary, _) | (_, Kernel) => return Ok(()),
        (Kernel, _) => "the kernel uses only the kernel",
        (Game { layer, .. }, Game { layer: used, .. }) if used < layer => return Ok(()),
        (Game { .. }, Game { .. }) => "in a game, the order is rules <- engine <- study <- wasm",
        (Game { .. }, _) => "a game uses only the kernel and itself",
        (Registry, Game { layer, .. }) if LAYERS[layer] != "wasm" => return Ok(()),
        (Registry, _) => "the registry uses only the kernel, and the games without their bindings",
        (Site, Site | Registry) => return Ok(()),
        (Site, Game { .. }) => "the site reaches games only through the registry",
        (Site, Tool) => "the site uses no tool",
    };
    Err(format!("{from} must not use {to}: {rule}"))
}

struct Package {
    name: String,
    folder: String,
    has_binary: bool,
    /// The folders of the workspace's crates that it uses.
    dependencies: Vec<(String, Use)>,
}

/// Returns the workspace's root and its packages.
fn workspace() -> (PathBuf, Vec<Package>) {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--no-deps", "--offline"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let path = |value: &Value| PathBuf::from(value.as_str().unwrap());
    let list = |value: &Value| value.as_array().unwrap().clone().into_iter();
    let root = path(&metadata["workspace_root"]);
    let relative =
        |folder: &Path| folder.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
    let dependency = |dependency: Value| {
        let kind = if dependency["kind"] == "dev" { Use::Tests } else { Use::Code };
        Some((relative(&path(dependency.get("path")?)), kind))
    };
    let package = |package: Value| Package {
        name: package["name"].as_str().unwrap().into(),
        folder: relative(path(&package["manifest_path"]).parent().unwrap()),
        has_binary: list(&package["targets"]).any(|target| target["kind"][0] == "bin"),
        dependencies: list(&package["dependencies"]).filter_map(dependency).collect(),
    };
    let packages = list(&metadata["packages"]).map(package).collect();
    (root, packages)
}

fn violations(packages: &[Package]) -> Vec<String> {
    let mut found = Vec::new();
    for Package { folder, dependencies, .. } in packages {
        found.extend(Role::of(folder).err());
        found.extend(
            dependencies.iter().filter_map(|(to, kind)| check_edge(folder, to, *kind).err()),
        );
    }
    found
}

#[test]
fn dependencies_point_the_way_of_the_design() {
    let (_, packages) = workspace();
    assert!(packages.iter().any(|package| !package.dependencies.is_empty()));
    let violations = violations(&packages);
    assert!(violations.is_empty(), "{}", violations.join("\n"));
}

#[test]
fn a_wrong_dependency_in_the_real_workspace_is_found() {
    let (_, mut packages) = workspace();
    let core = packages.iter_mut().find(|package| package.name == "asobiba-core").unwrap();
    core.dependencies.push(("crates/games/chess/rules".into(), Use::Code));
    let expected = "crates/kernel/core must not use crates/games/chess/rules: \
        the kernel uses only the kernel";
    assert!(violations(&packages).contains(&expected.into()));
}

#[test]
fn each_rule_rejects_a_made_up_dependency() {
    for (from, to, kind, rule) in [
        ("kernel/core", "games/registry", Use::Code, "only the kernel"),
        ("games/chess/engine", "games/go/rules", Use::Code, "never uses another game"),
        ("games/chess/rules", "games/party/rules", Use::Code, "never uses another game"),
        ("games/party/rules", "games/go/engine", Use::Code, "never uses another game"),
        ("games/chess/engine", "games/go/rules", Use::Tests, "never uses another game"),
        ("games/chess/rules", "games/chess/engine", Use::Code, "the order is"),
        ("games/chess/study", "games/chess/wasm", Use::Code, "the order is"),
        ("games/chess/wasm", "games/registry", Use::Code, "only the kernel and itself"),
        ("games/chess/rules", "site/api", Use::Code, "only the kernel and itself"),
        ("games/registry", "games/chess/wasm", Use::Code, "without their bindings"),
        ("games/registry", "site/store", Use::Code, "the registry uses only"),
        ("site/server", "games/chess/rules", Use::Code, "only through the registry"),
        ("site/server", "tools/arena", Use::Code, "no tool"),
        ("tools/arena", "asobiba", Use::Code, "nothing uses a binary"),
        ("tools/arena", "games/chess/helpers", Use::Code, "not a place for a crate"),
    ] {
        let error =
            check_edge(&format!("crates/{from}"), &format!("crates/{to}"), kind).unwrap_err();
        assert!(error.contains(rule), "{error}");
    }
}

#[test]
fn no_group_has_more_than_seven_folders() {
    let mut groups = vec![workspace().0.join("crates")];
    while let Some(group) = groups.pop() {
        let entries = fs::read_dir(&group).unwrap().map(|entry| entry.unwrap().path());
        let folders = Vec::from_iter(entries.filter(|path| path.is_dir()));
        assert!(folders.len() <= MAX_FOLDERS, "{group:?} has {} folders", folders.len());
        groups.extend(folders.into_iter().filter(|folder| !folder.join("Cargo.toml").exists()));
    }
}

/// `cargo install --git` needs exactly one, and does not look in hidden folders.
#[test]
fn asobiba_is_the_only_binary_outside_hidden_folders() {
    let (_, packages) = workspace();
    let is_hidden = |package: &Package| package.folder.split('/').any(|part| part.starts_with('.'));
    let binaries = packages.iter().filter(|package| package.has_binary && !is_hidden(package));
    assert_eq!(Vec::from_iter(binaries.map(|package| &package.name)), ["asobiba"]);
}
