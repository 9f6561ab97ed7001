//! `asobiba arena puyo`.

use anyhow::Result;
use asobiba_arena::{SoloTrial, puyo_solo};
use asobiba_puyo::{RuleSet, Rules};
use asobiba_puyo_engine::{Level, Pilot};
use clap::value_parser;

use super::Series;
use crate::puyo::rule_set_parser;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    trial: Trial,
    #[command(flatten)]
    series: Series,
    /// The rule set
    #[arg(long, global = true, default_value = "tsu", value_parser = rule_set_parser())]
    rules: RuleSet,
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

pub(super) fn run(Args { trial, series, rules }: Args) -> Result<()> {
    let (rules, games) = (Rules { set: rules, ..Rules::default() }, series.games());
    match trial {
        Trial::Versus { level, against } => {
            series.versus::<Pilot>(&rules, [level, against].map(Level::number))
        }
        Trial::Ladder => series.ladder::<Pilot>(&rules),
        Trial::Solo { level, think_ms, pairs, seen } => {
            let (first_seed, max_pairs, pairs_seen) = (series.seed, pairs.into(), seen.into());
            let trial =
                SoloTrial { rules, level, games, first_seed, max_pairs, pairs_seen, think_ms };
            series.report(&puyo_solo(&trial, series.progress()))
        }
    }
}
