//! `asobiba arena`.

mod puyo;
mod sevens;
mod stacker;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use asobiba_arena::versus;
use asobiba_core::{Cpu, FrameGame};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::json_lines;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Puyo: level against level, or chain building alone
    Puyo(puyo::Args),
    /// The stacker: levels or engines against each other, attacking alone, or tuning
    Stacker(stacker::Args),
    /// Sevens: a player against the baselines, or the personalities among each other
    Sevens(sevens::Args),
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Puyo(args) => puyo::run(args)?,
        Command::Stacker(args) => stacker::run(args)?,
        Command::Sevens(args) => sevens::run(args)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// What every trial takes.
#[derive(clap::Args)]
struct Series {
    /// Games for each result
    #[arg(long, global = true, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed; later games count up from it
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print each result as a line of JSON
    #[arg(long, global = true)]
    json: bool,
}

type Rules<C> = <<C as Cpu>::Game as FrameGame>::Rules;

impl Series {
    fn games(&self) -> usize {
        self.games as usize
    }

    fn progress(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let bar = ProgressBar::new(self.games.into()).with_finish(ProgressFinish::AndClear);
        bar.with_style(style.expect("the template is valid"))
    }

    fn report(&self, report: &(impl Display + Serialize)) -> Result<()> {
        if self.json { json_lines::print(report) } else { Ok(writeln!(io::stdout(), "{report}")?) }
    }

    fn versus<C: Cpu<Game: FrameGame<Rules: Sync>>>(
        &self,
        rules: &Rules<C>,
        levels: [u8; 2],
    ) -> Result<()> {
        self.report(&versus::<C>(rules, levels, self.games(), self.seed, self.progress())?)
    }

    fn ladder<C: Cpu<Game: FrameGame<Rules: Sync>>>(&self, rules: &Rules<C>) -> Result<()> {
        (1..C::LEVELS).try_for_each(|below| self.versus::<C>(rules, [below + 1, below]))
    }
}
