//! `asobiba puyo bot`.

use std::{io, process::ExitCode};

use anyhow::Result;
use asobiba_puyo_engine::{Level, Position, think_for};

use crate::{json_lines, threads::Threads};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// From 1, the easiest
    #[arg(long, value_name = "N", default_value_t = Level::TOP)]
    level: Level,
    /// Time for a move. Without it the search has a fixed size, and always gives the same answer
    #[arg(long, value_name = "MS")]
    think_ms: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    json_lines::serve(io::stdin(), |position: Position| {
        Ok(think_for(&position.checked()?, args.level, args.think_ms, args.threads.count))
    })
}
