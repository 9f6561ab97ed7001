//! The `asobiba` command.

mod admin;
mod arena;
mod bot;
mod database;
mod input;
mod json_lines;
mod pentomino;
mod picture;
mod puyo;
mod record;
mod resources;
mod review;
mod serve;
mod sevens;
mod stacker;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// A playground of puzzle games. Without a command, it serves the site.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve(serve::Args),
    /// Puyo tools
    #[command(subcommand)]
    Puyo(puyo::Command),
    /// Stacker tools
    #[command(subcommand)]
    Stacker(stacker::Command),
    /// Sevens tools
    #[command(subcommand)]
    Sevens(sevens::Command),
    /// Count and solve packing puzzles
    #[command(subcommand)]
    Pentomino(pentomino::Command),
    /// Read, convert and check records and kifu
    #[command(subcommand)]
    Record(record::Command),
    /// Look after players, records and backups
    Admin(admin::Args),
    /// Let a program play online
    #[command(subcommand)]
    Bot(bot::Command),
    /// Measure the CPU players
    #[command(subcommand)]
    Arena(arena::Command),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    // The generator panics on a closed pipe, so it writes to a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "asobiba", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Treats an empty environment variable as unset, since a settings file may have `ASOBIBA_NATS=`.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
    let unset = |arg: clap::Arg| match arg.get_env().map(ToOwned::to_owned).is_some_and(is_empty) {
        true => arg.env(None),
        false => arg,
    };
    command.mut_args(unset).mut_subcommands(without_empty_variables)
}

fn main() -> ExitCode {
    let matches = without_empty_variables(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // Most output may be cut short by its reader, as by `head`. A backup or a new password may not.
    let may_be_cut_short = !matches!(cli.command, Some(Command::Admin(_)));
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Puyo(command) => puyo::run(command),
        Command::Stacker(command) => stacker::run(command),
        Command::Sevens(command) => sevens::run(command),
        Command::Pentomino(command) => pentomino::run(command),
        Command::Record(command) => record::run(command),
        Command::Admin(args) => admin::run(args),
        Command::Bot(command) => bot::run(command),
        Command::Arena(command) => arena::run(command),
        Command::Completions { shell } => completions(shell),
    };
    result.unwrap_or_else(|error| {
        let reader_left =
            error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe);
        if reader_left && may_be_cut_short {
            return ExitCode::SUCCESS;
        }
        eprintln!("asobiba: {error:#}");
        ExitCode::FAILURE
    })
}
