//! `asobiba arena puyo`.

use std::time::Duration;

use anyhow::Result;
use asobiba_arena::puyo::{Engine, Solo, train, train_odds, versus};
use asobiba_puyo::{RuleSet, Rules};
use asobiba_puyo_engine::{Baseline, Bot, learning};
use clap::value_parser;

use super::{MatchArgs, NetworkFile, SeriesArgs, external_command};
use crate::puyo::rule_set_parser;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    series: SeriesArgs,
    /// The rule set
    #[arg(long, global = true, default_value = "tsu", value_parser = rule_set_parser())]
    rules: RuleSet,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Two engines against each other, by real key presses
    Versus {
        /// The engine whose wins are counted: a level, "blind", "harasser", or a command that answers as `puyo bot` does
        engine: String,
        /// Its opponent
        against: String,
        #[command(flatten)]
        time: Time,
        #[command(flatten)]
        match_args: MatchArgs,
    },
    /// Each level against the one below
    Ladder(MatchArgs),
    /// Build alone, until a chain of 80,000 points
    Solo {
        /// A level, or a command that answers as `puyo bot` does
        #[arg(default_value = "10")]
        engine: String,
        #[command(flatten)]
        time: Time,
        /// Pairs in a game
        #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u16).range(1..))]
        pairs: u16,
        /// Pairs in sight, the one in hand included
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=3))]
        seen: u8,
    },
    /// Train a network on --games games of its own
    Train {
        network: Network,
        #[command(flatten)]
        file: NetworkFile,
    },
}

#[derive(Clone, clap::ValueEnum)]
enum Network {
    /// What a field will come to
    Building,
    /// Who will win a duel. It builds on the other one, as shipped
    Odds,
}

#[derive(clap::Args)]
struct Time {
    /// Time for a move, for levels 7 and up. Without it a level's search has a fixed size
    #[arg(long, value_name = "MS")]
    think_ms: Option<u32>,
}

impl Time {
    fn engine(&self, name: &str) -> Result<Engine> {
        if let Some(baseline) = Baseline::ALL.into_iter().find(|baseline| baseline.name() == name) {
            return Ok(Engine::Baseline(baseline));
        }
        Ok(match external_command(name)? {
            Some(words) => Engine::External(words),
            None => Engine::BuiltIn(
                name.parse()?,
                self.think_ms.map(|ms| Duration::from_millis(ms.into())),
            ),
        })
    }
}

pub(super) fn run(Args { command, series, rules }: Args) -> Result<()> {
    let rules = Rules { set: rules, ..Rules::default() };
    match command {
        Command::Versus { engine, against, time, match_args } => {
            let engines = [time.engine(&engine)?, time.engine(&against)?];
            series.report(&versus(rules, &engines, &series.match_series(&match_args))?)
        }
        Command::Ladder(match_args) => series.ladder::<Bot>(&rules, &match_args),
        Command::Solo { engine, time, pairs, seen } => {
            let (max_pairs, pairs_seen) = (pairs.into(), seen.into());
            let solo = Solo { rules, engine: time.engine(&engine)?, max_pairs, pairs_seen };
            series.report(&solo.play(&series.solo_series())?)
        }
        Command::Train { network, file } => {
            let (series, save) = (series.solo_series(), |weights: &[u8]| file.save(weights));
            match network {
                Network::Building => {
                    train(&series, file.resumed(learning::Network::from_bytes)?.as_ref(), save)
                }
                Network::Odds => {
                    let from = file.resumed(learning::OddsNetwork::from_bytes)?;
                    train_odds(&series, from.as_ref(), save)
                }
            }
        }
    }
}
