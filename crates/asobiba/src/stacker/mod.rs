//! `asobiba stacker`.

mod attack;
mod bot;
mod fumen;
mod moves;

use std::process::ExitCode;

use anyhow::Result;

use crate::resources::{Memory, Threads};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the resting places that a piece can reach, one JSON object a line
    Placements {
        /// Read standard input, which is the only way
        #[arg(long, required = true)]
        batch: bool,
    },
    /// Count the ways to place a queue on an empty board, without hold
    Perft {
        /// Pieces in order, such as IOLJSZT
        queue: String,
        #[command(flatten)]
        threads: Threads,
    },
    /// Give the attack of each lock in a run, one JSON object a line
    Attack {
        /// Read standard input, which is the only way
        #[arg(long, required = true)]
        batch: bool,
    },
    /// Read a fumen
    Fumen(fumen::Args),
    /// Play by the Tetris Bot Protocol
    Bot {
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        memory: Memory,
    },
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Placements { .. } => moves::placements(),
        Command::Perft { queue, threads } => moves::perft(&queue, threads.count),
        Command::Attack { .. } => attack::run(),
        Command::Fumen(args) => fumen::run(&args),
        Command::Bot { threads, memory } => bot::run(threads.count, memory.bytes()),
    }
}
