//! `asobiba arena party`.

use std::path::PathBuf;

use anyhow::Result;
use asobiba_arena::{PartySeat, Series, party};

use super::SeriesArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// 2 to 16 CPUs, each such as puyo:7 or stacker:7, with @0, @1 … for a team
    #[arg(value_name = "SEAT", required = true)]
    seats: Vec<PartySeat>,
    /// Save each game there, as a record that the viewer opens
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
    #[command(flatten)]
    series: SeriesArgs,
}

pub(super) fn run(Args { seats, records, series }: Args) -> Result<()> {
    series.report(&party(&seats, &Series { records, ..series.solo_series() })?)
}
