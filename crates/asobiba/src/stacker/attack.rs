//! `asobiba stacker attack`.

use std::{io, process::ExitCode};

use anyhow::{Result, ensure};
use asobiba_stacker::{Lock, RuleSet, Streak};
use serde::Deserialize;
use serde_json::json;

use crate::json_lines;

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    rules: RuleSet,
    locks: Vec<Lock>,
}

pub(super) fn run() -> Result<ExitCode> {
    json_lines::serve(io::stdin(), |Request { rules, locks }| {
        let mut streak = Streak::default();
        let attack = |(number, lock): (usize, Lock)| {
            ensure!(
                lock.lines <= 4,
                "lock {number} clears {} lines, and 4 is the most",
                lock.lines
            );
            Ok(streak.lock(rules, lock).attack)
        };
        Ok(json!({ "attack": (1..).zip(locks).map(attack).collect::<Result<Vec<_>>>()? }))
    })
}
