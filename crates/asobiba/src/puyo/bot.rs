//! `asobiba puyo bot`.

use std::{io, process::ExitCode, time::Duration};

use anyhow::Result;
use asobiba_puyo_engine::{Level, Position, SearchOptions, think};

use crate::{
    json_lines,
    resources::{Memory, Threads},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// From 1, the easiest
    #[arg(long, value_name = "N", default_value_t = Level::TOP)]
    level: Level,
    /// Time for a move. Without it the search has a fixed size, and always gives the same answer
    #[arg(long, value_name = "MS")]
    think_ms: Option<u32>,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    json_lines::serve(io::stdin(), |position: Position| {
        let time = args.think_ms.map(|ms| Duration::from_millis(ms.into()));
        let (threads, memory_bytes) = (args.threads.count, args.memory.bytes());
        let options = SearchOptions { threads, memory_bytes, ..SearchOptions::default() }
            .with_time_limit(time);
        Ok(think(&position.checked()?, args.level, &options).moves[0])
    })
}
