//! The `asobiba` command.

mod admin;
mod arena;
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

use clap::{CommandFactory, Parser, Subcommand};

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
    /// Measure the CPU players
    #[command(subcommand)]
    Arena(arena::Command),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    // Through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "asobiba", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Puyo(command) => puyo::run(command),
        Command::Stacker(command) => stacker::run(command),
        Command::Sevens(command) => sevens::run(command),
        Command::Pentomino(command) => pentomino::run(command),
        Command::Record(command) => record::run(command),
        Command::Admin(args) => admin::run(args),
        Command::Arena(command) => arena::run(command),
        Command::Completions { shell } => completions(shell),
    };
    result.unwrap_or_else(|error| {
        let reader_left =
            error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe);
        if reader_left {
            return ExitCode::SUCCESS;
        }
        eprintln!("asobiba: {error:#}");
        ExitCode::FAILURE
    })
}
