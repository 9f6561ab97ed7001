//! The direction of imports between the server's top-level modules.

use std::{fs, path::Path};

/// A module may use only those before it, so they form no cycle.
const MODULES: [&str; 14] = [
    "sync", "clock", "timeouts", "http", "cluster", "settings", "accounts", "rankings", "records",
    "saves", "rooms", "events", "admin", "app",
];

/// Returns the text of a file, or of all files under a folder.
fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// Returns the first segment of each path that follows `prefix`, also inside braces.
fn names_after<'a>(prefix: &str, source: &'a str) -> Vec<&'a str> {
    let first_word =
        |text: &'a str| text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let mut names = Vec::new();
    for (at, _) in source.match_indices(prefix) {
        let rest = &source[at + prefix.len()..];
        names.push(first_word(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.into_iter().flatten().filter(|name| !name.is_empty()).collect()
}

#[test]
fn paths_are_found_inside_braces() {
    let source = "use crate::{a::{x, y}, b,\n}; use crate::c::{z}; crate::d();";
    assert_eq!(names_after("crate::", source), ["a", "b", "c", "d"]);
}

#[test]
fn each_module_uses_only_those_before_it() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let position = MODULES.iter().position(|&known| known == module);
        let allowed = &MODULES[..=position.unwrap_or_else(|| panic!("add {module} to MODULES"))];
        let source = read_all(&path);
        let by_super =
            names_after("super::", &source).into_iter().filter(|name| MODULES.contains(name));
        // A re-export of the crate's root would hide its module, so it is refused too.
        for name in names_after("crate::", &source).into_iter().chain(by_super) {
            assert!(allowed.contains(&name), "{module} must not use crate::{name}");
        }
    }
}
