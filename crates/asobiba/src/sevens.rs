//! `asobiba sevens`.

use std::{io, process::ExitCode};

use anyhow::Result;
use asobiba_core::{Digest, Rng, Seed, Stream};
use asobiba_sevens::View;
use asobiba_sevens_engine::Bot;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use crate::json_lines;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Answer a seat's views with moves, one JSON object a line
    Bot {
        /// A personality or a baseline
        #[arg(long, value_name = "NAME", default_value = "master", value_parser = bot_parser())]
        style: Bot,
    },
}

pub(crate) fn run(Command::Bot { style }: Command) -> Result<ExitCode> {
    json_lines::serve(io::stdin(), |given: Value| {
        let view = read_view(given)?;
        Ok(json!({ "move": style.choose(&view, &mut rng_of(&view)) }))
    })
}

fn bot_parser() -> impl TypedValueParser<Value = Bot> {
    PossibleValuesParser::new(Bot::all().map(Bot::name))
        .map(|name| Bot::all().find(|bot| bot.name() == name).expect("it is one of the names"))
}

/// Reads and checks a view. If the rules omit the number of seats, the list of players gives it.
fn read_view(given: Value) -> Result<View> {
    let names_seats = given["rules"].get("seats").is_some();
    let mut view: View = serde_path_to_error::deserialize(given)?;
    if !names_seats {
        view.rules.seats = view.players.len().try_into().unwrap_or(u8::MAX);
    }
    view.check()?;
    Ok(view)
}

/// Seeds a generator from the view, so that the same view gets the same answer.
fn rng_of(view: &View) -> Rng {
    let mut digest = Digest::default();
    for card in view.hand.iter().chain(view.table.iter()) {
        digest.add(card.index());
    }
    digest.add(view.passes_left());
    Rng::new(Seed::from(u64::from(digest.short())), Stream::Cpu)
}
