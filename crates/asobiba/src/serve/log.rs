//! The server's log.

use std::io;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
#[group(id = "log")]
pub(super) struct Args {
    /// One event a line, on standard error
    #[arg(long, value_name = "FORMAT", env = "ASOBIBA_LOG_FORMAT", default_value = "text")]
    log_format: Format,
    /// With debug, each request and stored round too
    #[arg(long, value_name = "LEVEL", env = "ASOBIBA_LOG_LEVEL", default_value = "info", value_parser = levels())]
    log_level: Level,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["error", "warn", "info", "debug"])
        .try_map(|name| name.parse::<Level>())
}

impl Args {
    pub(super) fn start(&self) {
        // Reporting a log that cannot be written, as on a full disk, would panic.
        let lines =
            fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        // Libraries are left out, since they may log addresses with passwords in them.
        let own = Targets::new().with_target("asobiba", self.log_level);
        tracing_subscriber::registry().with(lines).with(own).init();
    }
}
