//! `asobiba arena sevens`.

use anyhow::{Context, Result};
use asobiba_arena::sevens::{Engine, styles, versus};
use asobiba_sevens_engine::{Baseline, Bot, Style};

use super::{SeriesArgs, external_command};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Without one, the master meets each baseline
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    series: SeriesArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// One player against three of a kind, without the joker
    Versus {
        /// The player whose first places are counted: a style of `sevens bot`, or an engine's command
        player: String,
        /// Without it: random, eager and blocker in turn
        against: Option<String>,
    },
    /// The personalities among each other, under the usual rules
    Styles,
}

fn engine(name: &str) -> Result<Engine> {
    match Bot::all().find(|bot| bot.name() == name) {
        Some(bot) => Ok(Engine::BuiltIn(bot)),
        None => external_command(name)?
            .map(Engine::External)
            .context("Sevens has styles, and no levels"),
    }
}

pub(super) fn run(Args { command, series }: Args) -> Result<()> {
    match command.unwrap_or(Command::Versus { player: Style::Master.name().into(), against: None })
    {
        Command::Versus { player, against } => {
            let baselines = Baseline::ALL.map(|one| Bot::Baseline(one).name().into());
            against.map_or(baselines.into(), |one| vec![one]).iter().try_for_each(|against| {
                let (player, against) = (engine(&player)?, engine(against)?);
                series.report(&versus(
                    &player,
                    &against,
                    series.games(),
                    series.seed,
                    series.progress(),
                )?)
            })
        }
        Command::Styles => {
            let reports = styles(series.games(), series.seed, series.progress());
            reports.iter().try_for_each(|report| series.report(report))
        }
    }
}
