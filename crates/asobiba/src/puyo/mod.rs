//! `asobiba puyo`.

mod bot;
mod deal;
mod simulate;

use std::process::ExitCode;

use anyhow::Result;
use asobiba_puyo::RuleSet;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run the chain in a field or a link
    Simulate(simulate::Args),
    /// Print the 128 pairs of one of the commercial game's deals, pivot first
    Deal(deal::Args),
    /// Answer positions with moves, one JSON object a line
    Bot(bot::Args),
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Simulate(args) => simulate::run(&args),
        Command::Deal(args) => deal::run(&args),
        Command::Bot(args) => bot::run(&args),
    }
}

pub(crate) fn rule_set_parser() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(["tsu", "classic"])
        .map(|name| if name == "classic" { RuleSet::Classic } else { RuleSet::Tsu })
}
