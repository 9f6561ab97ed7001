//! `asobiba arena`.

mod party;
mod puyo;
mod sevens;
mod stacker;

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use asobiba_arena::{Sprt, Tally, signatures, versus};
use asobiba_core::{Cpu, FrameGame};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::{json_lines, resources::Threads};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Puyo: engines against each other, chain building alone, or training
    Puyo(puyo::Args),
    /// The stacker: levels or engines against each other, attacking alone, or training
    Stacker(stacker::Args),
    /// Rounds between 2 to 16 CPUs of Puyo and the stacker, alone or in teams
    Party(party::Args),
    /// Sevens: a player against the baselines, or the personalities among each other
    Sevens(sevens::Args),
    /// Node counts that only a change to a search moves, and the searches' speed
    Signature {
        #[command(flatten)]
        threads: Threads,
        /// Print each result as a line of JSON
        #[arg(long)]
        json: bool,
    },
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Puyo(args) => puyo::run(args)?,
        Command::Stacker(args) => stacker::run(args)?,
        Command::Party(args) => party::run(args)?,
        Command::Sevens(args) => sevens::run(args)?,
        Command::Signature { threads, json } => {
            signatures(threads.count).iter().try_for_each(|one| report(one, json))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The flags that every arena command takes.
#[derive(clap::Args)]
struct SeriesArgs {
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

/// The flags of a match between two engines.
#[derive(clap::Args)]
struct MatchArgs {
    /// Stop once the first engine's lead is shown to be the one Elo or the other, such as 0,30
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Save each game there, as a record that the viewer opens
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
}

fn report(report: &(impl Display + Serialize), json: bool) -> Result<()> {
    if json { json_lines::print(report) } else { Ok(writeln!(io::stdout(), "{report}")?) }
}

/// Splits an external engine's command into words. Returns `None` for a level's number.
fn external_command(engine: &str) -> Result<Option<Vec<String>>> {
    let is_level = engine.bytes().all(|byte| byte.is_ascii_digit());
    let words =
        || shlex::split(engine).with_context(|| format!("{engine:?} has an unclosed quote"));
    (!is_level).then(words).transpose()
}

#[derive(clap::Args)]
struct NetworkFile {
    /// Where it is written, also on the way
    file: PathBuf,
    /// Go on training the network that is in FILE, instead of a new one
    #[arg(long)]
    resume: bool,
}

impl NetworkFile {
    /// Returns the network to resume, if that was asked for.
    fn resumed<N>(&self, from_bytes: fn(&[u8]) -> Option<N>) -> Result<Option<N>> {
        let file = &self.file;
        let read = || {
            let bytes = fs::read(file).with_context(|| format!("cannot read {file:?}"))?;
            from_bytes(&bytes).with_context(|| format!("{file:?} is not a network of this kind"))
        };
        self.resume.then(read).transpose()
    }

    fn save(&self, weights: &[u8]) -> Result<()> {
        fs::write(&self.file, weights).with_context(|| format!("cannot write {:?}", self.file))
    }
}

type Rules<C> = <<C as Cpu>::Game as FrameGame>::Rules;

impl SeriesArgs {
    fn games(&self) -> usize {
        self.games as usize
    }

    fn progress(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let bar = ProgressBar::new(self.games.into()).with_finish(ProgressFinish::AndClear);
        bar.with_style(style.expect("the template is valid"))
    }

    fn report(&self, result: &(impl Display + Serialize)) -> Result<()> {
        report(result, self.json)
    }

    fn solo_series(&self) -> asobiba_arena::Series {
        asobiba_arena::Series {
            progress: self.progress(),
            ..asobiba_arena::Series::quiet(self.games(), self.seed)
        }
    }

    fn match_series(&self, MatchArgs { sprt, records }: &MatchArgs) -> asobiba_arena::Series {
        asobiba_arena::Series { sprt: *sprt, records: records.clone(), ..self.solo_series() }
    }

    fn ladder<C: Cpu<Game: Tally<Rules: Sync>>>(
        &self,
        rules: &Rules<C>,
        match_args: &MatchArgs,
    ) -> Result<()> {
        (1..C::LEVELS).try_for_each(|below| {
            self.report(&versus::<C>(rules, [below + 1, below], &self.match_series(match_args))?)
        })
    }
}
