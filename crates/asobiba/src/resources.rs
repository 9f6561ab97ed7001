//! The `--threads` and `--memory-mb` flags.

use std::num::NonZero;

use clap::builder::{RangedU64ValueParser, TypedValueParser};

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Threads to search on
    #[arg(long = "threads", value_name = "N", default_value = "1", value_parser = parser())]
    pub(crate) count: NonZero<usize>,
}

#[derive(clap::Args)]
pub(crate) struct Memory {
    /// The most that a search may use
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    memory_mb: u16,
}

impl Memory {
    pub(crate) fn bytes(&self) -> usize {
        usize::from(self.memory_mb).saturating_mul(1 << 20)
    }
}

fn parser() -> impl TypedValueParser<Value = NonZero<usize>> {
    RangedU64ValueParser::<usize>::new().range(1..=256).try_map(NonZero::try_from)
}
