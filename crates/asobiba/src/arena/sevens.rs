//! `asobiba arena sevens`.

use anyhow::{Context, Result};
use asobiba_arena::sevens::{Engine, styles, versus};
use asobiba_sevens_engine::{Baseline, Bot, Style};

use super::{SeriesArgs, external_command};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Without one, the master meets each baseline
    #[command(subcommand)]
    trial: Option<Trial>,
    #[command(flatten)]
    series: SeriesArgs,
}

#[derive(clap::Subcommand)]
enum Trial {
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
        Some(bot) => Ok(Engine::Own(bot)),
        None => {
            external_command(name)?.map(Engine::Outside).context("Sevens has styles, and no levels")
        }
    }
}

pub(super) fn run(Args { trial, series }: Args) -> Result<()> {
    match trial.unwrap_or(Trial::Versus { player: Style::Master.name().into(), against: None }) {
        Trial::Versus { player, against } => {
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
        Trial::Styles => {
            let reports = styles(series.games(), series.seed, series.progress());
            reports.iter().try_for_each(|report| series.report(report))
        }
    }
}
