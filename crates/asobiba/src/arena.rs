//! `asobiba arena`.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use asobiba_arena::{SoloTrial, puyo_solo, versus};
use asobiba_puyo::{RuleSet, Rules};
use asobiba_puyo_engine::{Level, Pilot};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::{json_lines, puyo::rule_set_parser};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Puyo: level against level, or chain building alone
    Puyo(PuyoArgs),
}

#[derive(clap::Args)]
pub(crate) struct PuyoArgs {
    #[command(subcommand)]
    trial: Trial,
    /// Games for each result
    #[arg(long, global = true, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed; later games count up from it
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The rule set
    #[arg(long, global = true, default_value = "tsu", value_parser = rule_set_parser())]
    rules: RuleSet,
    /// Print each result as a line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Trial {
    /// Two levels against each other, by real key presses at their own pace
    Versus {
        /// The level whose wins are counted
        level: Level,
        /// Its opponent
        against: Level,
    },
    /// Each level against the one below
    Ladder,
    /// Build alone, until a chain of 10 or more
    Solo {
        /// From 1, the easiest
        #[arg(long, value_name = "N", default_value_t = Level::TOP)]
        level: Level,
        /// Time for a move. Without it the search has the level's fixed size
        #[arg(long, value_name = "MS")]
        think_ms: Option<u32>,
        /// Pairs in a game
        #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u16).range(1..))]
        pairs: u16,
        /// Pairs in sight, the one in hand included
        #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..=3))]
        seen: u8,
    },
}

pub(crate) fn run(Command::Puyo(args): Command) -> Result<ExitCode> {
    let (rules, games) = (Rules { set: args.rules, ..Rules::default() }, args.games as usize);
    let play = |levels: [Level; 2]| {
        let levels = levels.map(Level::number);
        report(&versus::<Pilot>(&rules, levels, games, args.seed, progress(games))?, args.json)
    };
    match args.trial {
        Trial::Versus { level, against } => play([level, against])?,
        Trial::Ladder => {
            Level::all().skip(1).zip(Level::all()).try_for_each(|(a, b)| play([a, b]))?
        }
        Trial::Solo { level, think_ms, pairs, seen } => {
            let (first_seed, max_pairs, pairs_seen) = (args.seed, pairs.into(), seen.into());
            let trial =
                SoloTrial { rules, level, games, first_seed, max_pairs, pairs_seen, think_ms };
            report(&puyo_solo(&trial, progress(games)), args.json)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn progress(games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(games as u64).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid"))
}

fn report(report: &(impl Display + Serialize), json: bool) -> Result<()> {
    if json { json_lines::print(report) } else { Ok(writeln!(io::stdout(), "{report}")?) }
}
