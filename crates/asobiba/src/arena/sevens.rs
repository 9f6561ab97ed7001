//! `asobiba arena sevens`.

use anyhow::Result;
use asobiba_arena::sevens::{styles, versus};
use asobiba_sevens_engine::{Baseline, Bot, Style};

use super::Series;
use crate::sevens::bot_parser;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Without one, the master meets each baseline
    #[command(subcommand)]
    trial: Option<Trial>,
    #[command(flatten)]
    series: Series,
}

#[derive(clap::Subcommand)]
enum Trial {
    /// One player against three of a kind, without the joker
    Versus {
        /// The player whose first places are counted
        #[arg(value_parser = bot_parser())]
        player: Bot,
        /// Without it: random, eager and blocker in turn
        #[arg(value_parser = bot_parser())]
        against: Option<Bot>,
    },
    /// The personalities among each other, under the usual rules
    Styles,
}

pub(super) fn run(Args { trial, series }: Args) -> Result<()> {
    match trial.unwrap_or(Trial::Versus { player: Bot::Style(Style::Master), against: None }) {
        Trial::Versus { player, against } => {
            let opponents =
                against.map_or(Baseline::ALL.map(Bot::Baseline).into(), |one| vec![one]);
            opponents.into_iter().try_for_each(|against| {
                series.report(&versus(
                    player,
                    against,
                    series.games(),
                    series.seed,
                    series.progress(),
                ))
            })
        }
        Trial::Styles => {
            let reports = styles(series.games(), series.seed, series.progress());
            reports.iter().try_for_each(|report| series.report(report))
        }
    }
}
