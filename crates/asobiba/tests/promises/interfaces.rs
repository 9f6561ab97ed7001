//! Snapshots of the API's description and of every command's `--help`.
//!
//! `INSTA_UPDATE=always cargo test --test promises` updates them. Read the difference before you
//! commit it: a route, field, flag, value or default may be added, but never removed or made required.

use asobiba_test_support::Node;

use crate::{asobiba, fixture, printed};

fn assert_snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(fixture(""));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn subcommands(help: &str) -> impl Iterator<Item = &str> {
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let entries = lines.map_while(|line| line.strip_prefix("  "));
    // A line that continues a description begins with more spaces.
    entries.filter_map(|entry| entry.split(' ').next()).filter(|name| !["", "help"].contains(name))
}

/// Returns the help of a command, and of all commands under it.
fn all_help(words: &[&str]) -> String {
    let mut command = asobiba(&std::env::temp_dir());
    let help = printed(command.env_remove("ASOBIBA_DATA").args(&words[1..]).arg("--help"));
    let lines = Vec::from_iter(help.lines().map(str::trim_end));
    let below = subcommands(&help).map(|name| all_help(&[words, &[name]].concat()));
    format!("$ {}\n{}\n\n{}", words.join(" "), lines.join("\n"), String::from_iter(below))
}

#[test]
fn the_commands_match_their_snapshot() {
    assert_snapshot("help", &all_help(&["asobiba"]));
}

#[tokio::test]
async fn the_api_matches_its_snapshot() {
    let home = tempfile::tempdir().unwrap();
    let node = Node::start(&mut asobiba(home.path()));
    let mut api = node.anonymous().get("openapi.json").await;
    api["info"]["version"] = "any".into();
    assert_snapshot("openapi", &format!("{api:#}"));
}
