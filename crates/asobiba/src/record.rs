//! `asobiba record`: reads, converts and checks the records of any game.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use asobiba_core::FRAMES_PER_SECOND;
use asobiba_games::{
    MAX_FILE_BYTES, Opened, Participant, Selection, find, format_names, json_for_terminals,
    printable,
};
use clap::builder::PossibleValuesParser;
use serde_json::json;

use crate::{input, review};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Say who played, and how it ended
    Show {
        /// A record or a kifu, or - for standard input
        file: PathBuf,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write a record or a kifu in another format
    Convert {
        /// A record or a kifu, or - for standard input
        file: PathBuf,
        /// A kifu is of Puyo, and a fumen of the stacker
        #[arg(long, value_parser = PossibleValuesParser::new(format_names()))]
        to: String,
        /// Whose game a fumen is of, from 0
        #[arg(long, value_name = "N", default_value_t = 0)]
        seat: usize,
    },
    /// Judge every move, and say what was better
    Review(review::Args),
    /// Replay a record, and check that it leads where it says
    Verify {
        /// A record or a kifu, or - for standard input
        file: PathBuf,
    },
}

fn convert(record: &Opened, format: &str, seat: usize) -> Result<String> {
    let mut text = record.export(format, Selection { seat, frame: None })?;
    if !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

pub(crate) fn open(path: &Path) -> Result<Opened> {
    Opened::parse(&input::read_text(path, MAX_FILE_BYTES as u64)?)
        .with_context(|| format!("{path:?}"))
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    let text = match command {
        Command::Show { file, json: true } => describe_as_json(&open(&file)?),
        Command::Show { file, json: false } => describe(&open(&file)?),
        Command::Convert { file, to, seat } => convert(&open(&file)?, &to, seat)?,
        Command::Review(args) => review::run(&args)?,
        Command::Verify { file } => describe_check(&open(&file)?),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn describe_as_json(record: &Opened) -> String {
    let summary = record.replay.summary();
    let json = json!({
        "game": record.game.info.name,
        "players": record.players.iter().map(|player| &player.name).collect::<Vec<_>>(),
        "winner": summary.winner,
        "places": (!summary.places.is_empty()).then_some(&summary.places),
        "scores": summary.seats.iter().map(|seat| seat.score).collect::<Vec<_>>(),
        "positions": record.replay.positions(),
    });
    json_for_terminals(&json.to_string()) + "\n"
}

/// Returns a player's name in a form that is safe to print on a terminal.
pub(crate) fn name_of(player: &Participant) -> String {
    match (player.name.is_empty(), player.cpu) {
        (true, Some(cpu)) => format!("CPU {cpu}"),
        (true, None) => "Anonymous".into(),
        (false, _) => printable(&player.name),
    }
}

fn describe(record: &Opened) -> String {
    let summary = record.replay.summary();
    let seconds = summary.frames / FRAMES_PER_SECOND;
    let date =
        record.date.as_ref().map(|date| format!(", {}", printable(date))).unwrap_or_default();
    let (game, positions) = (record.game.info.name, record.replay.positions());
    let mut text =
        format!("{game}, {}:{:02}, {positions} positions{date}\n", seconds / 60, seconds % 60);
    for (number, (player, seat)) in record.players.iter().zip(&summary.seats).enumerate() {
        let name = name_of(player);
        let place = summary.places.get(number).filter(|_| summary.seats.len() > 1);
        let result = match place {
            Some(1) if summary.by_forfeit => ", wins by forfeit".into(),
            Some(1) => ", wins".into(),
            Some(place) if summary.seats.len() > 2 => format!(", place {place}"),
            _ => String::new(),
        };
        let own_game = if seat.game == game { String::new() } else { format!(" ({})", seat.game) };
        let team = seat.team.map(|team| format!(", team {team}")).unwrap_or_default();
        let chain = find(seat.game)
            .ok()
            .and_then(|game| game.info.best_chain_name)
            .map(|name| format!(", {name} {}", seat.best_chain));
        text += &format!(
            "  {name}{own_game}: score {}{}{team}{result}\n",
            seat.score,
            chain.unwrap_or_default()
        );
    }
    text
}

fn describe_check(record: &Opened) -> String {
    match record.replay.summary() {
        summary if summary.has_inputs => {
            format!("ok: {} frames replay to the recorded hash\n", summary.frames)
        }
        _ => format!(
            "ok: {} well-formed positions, with no inputs to replay\n",
            record.replay.positions()
        ),
    }
}
