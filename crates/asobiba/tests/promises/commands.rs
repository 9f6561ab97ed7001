//! The commands, by their `--help`.

use std::fs;

use crate::{
    asobiba, fixture, printed,
    snapshot::{Terms, hold},
};

const PROMPT: &str = "$ ";

/// The entries under a heading such as `Options:`, each joined into one line.
fn entries(help: &str, is_wanted: fn(&str) -> bool) -> Vec<String> {
    let (mut all, mut heading) = (Vec::<String>::new(), "");
    for line in help.lines().filter(|line| !line.trim().is_empty()) {
        let text = line.trim_start();
        match line.len() - text.len() {
            0 => heading = text,
            _ if !heading.ends_with(':') || !is_wanted(heading) => {}
            2 | 6 => all.push(text.into()),
            _ => *all.last_mut().unwrap() += &format!(" {text}"),
        }
    }
    all
}

fn subcommands(help: &str) -> Vec<String> {
    let all = entries(help, |heading| heading == "Commands:");
    let names = all.iter().map(|entry| entry.split(' ').next().unwrap());
    names.filter(|name| *name != "help").map(Into::into).collect()
}

/// The help of a command, and of all those under it.
fn all_help(words: &[&str]) -> String {
    let mut command = asobiba(&std::env::temp_dir());
    let help = printed(command.env_remove("ASOBIBA_DATA").args(&words[1..]).arg("--help"));
    let lines = Vec::from_iter(help.lines().map(str::trim_end));
    let below = subcommands(&help).into_iter().map(|name| all_help(&[words, &[&name]].concat()));
    format!("{PROMPT}{}\n{}\n\n{}", words.join(" "), lines.join("\n"), String::from_iter(below))
}

fn describe_value(terms: &mut Terms, place: &str, entry: &str) {
    terms.offer(place);
    let note = |label: &str| Some(entry.split_once(label)?.1.split(']').next()?.trim());
    for label in ["[default:", "[env:"] {
        // Several words are a description, which may be reworded.
        note(label)
            .filter(|text| !text.contains(' '))
            .inspect(|text| terms.offer(format!("{place} {label} {text}]")));
    }
    let inline = note("[possible values:").into_iter().flat_map(|all| all.split(", "));
    let listed = note("Possible values:").into_iter().flat_map(|all| all.split("- ").skip(1));
    for value in inline.chain(listed) {
        terms.offer(format!("{place} may be {}", value.split([':', ' ']).next().unwrap()));
    }
}

fn terms_of(text: &str) -> Terms {
    let mut terms = Terms::default();
    for part in format!("\n{text}").split(&format!("\n{PROMPT}")).skip(1) {
        let (command, help) = part.split_once('\n').unwrap();
        terms.offer(command);
        for (number, entry) in (1..).zip(entries(help, |heading| heading == "Arguments:")) {
            describe_value(&mut terms, &format!("{command} argument {number}"), &entry);
            if entry.starts_with('<') {
                terms.demand(command, format!("needs argument {number}"));
            }
        }
        for entry in entries(help, |heading| !["Arguments:", "Commands:"].contains(&heading)) {
            let mut words = entry.split([' ', ',']).filter(|word| !word.is_empty()).peekable();
            let flags =
                Vec::from_iter(std::iter::from_fn(|| words.next_if(|w| w.starts_with('-'))));
            let value =
                if words.next().is_some_and(|w| w.starts_with('<')) { " VALUE" } else { "" };
            for flag in flags {
                describe_value(&mut terms, &format!("{command} {flag}{value}"), &entry);
            }
        }
        let usage = help.lines().find(|line| line.starts_with("Usage:")).unwrap();
        for word in usage.split(' ').filter(|word| word.starts_with('-') || *word == "<COMMAND>") {
            terms.demand(command, format!("needs {word}"));
        }
    }
    terms
}

#[test]
fn the_commands_keep_to_their_snapshot() {
    hold("help.txt", &all_help(&["asobiba"]), terms_of);
}

#[test]
fn breaking_changes_are_told_from_additions() {
    let kept = fs::read_to_string(fixture("help.txt")).unwrap();
    let breaks = |old: &str, new: &str| {
        assert!(kept.contains(old), "{old}");
        terms_of(&kept).breaks_in(&terms_of(&kept.replace(old, new))).join("\n")
    };
    for (old, new, found) in [
        ("--think-ms", "--time", "lost: asobiba puyo bot --think-ms VALUE"),
        ("$ asobiba record show", "$ asobiba record print", "lost: asobiba record show"),
        ("127.0.0.1:8080]", "127.0.0.1:80]", "[default: 127.0.0.1:8080]"),
        ("ASOBIBA_NATS", "ASOBIBA_BUS", "[env: ASOBIBA_NATS]"),
        ("powershell", "nushell", "may be powershell"),
        ("serve [OPTIONS]", "serve [OPTIONS] --data <DIR>", "new: asobiba serve needs --data"),
    ] {
        assert!(breaks(old, new).contains(found), "{found}: {}", breaks(old, new));
    }
    assert_eq!(breaks("Options:\n", "Options:\n      --loud  Says more\n"), "");
    assert_eq!(breaks("Print help", "Show this"), "");
}
