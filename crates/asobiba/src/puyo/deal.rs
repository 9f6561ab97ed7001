//! `asobiba puyo deal`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use asobiba_puyo::numbered_deal;
use serde_json::json;

use crate::json_lines;

const PAIRS_A_LINE: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// From 0 to 65535
    number: u16,
    /// Print the pairs as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(&Args { number, json }: &Args) -> Result<ExitCode> {
    let pairs = Vec::from_iter(numbered_deal(number).into_iter().map(String::from));
    if json {
        json_lines::print(&json!({ "pairs": pairs }))?;
    } else {
        pairs
            .chunks(PAIRS_A_LINE)
            .try_for_each(|line| writeln!(io::stdout(), "{}", line.join(" ")))?;
    }
    Ok(ExitCode::SUCCESS)
}
