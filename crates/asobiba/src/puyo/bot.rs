//! `asobiba puyo bot`.

use std::{io, num::NonZero, process::ExitCode};

use anyhow::Result;
use asobiba_puyo_engine::{Level, Position, think_for};
use clap::builder::{RangedU64ValueParser, TypedValueParser};

use crate::json_lines;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// From 1, the easiest
    #[arg(long, value_name = "N", default_value_t = Level::TOP)]
    level: Level,
    /// Time for a move. Without it the search has a fixed size, and always gives the same answer
    #[arg(long, value_name = "MS")]
    think_ms: Option<u32>,
    /// Threads to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads_parser())]
    threads: NonZero<usize>,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    json_lines::serve(io::stdin(), |position: Position| {
        Ok(think_for(&position.checked()?, args.level, args.think_ms, args.threads))
    })
}

fn threads_parser() -> impl TypedValueParser<Value = NonZero<usize>> {
    RangedU64ValueParser::<usize>::new().range(1..=256).try_map(NonZero::try_from)
}
