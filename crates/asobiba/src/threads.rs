//! The `--threads` flag.

use std::num::NonZero;

use clap::builder::{RangedU64ValueParser, TypedValueParser};

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Threads to search on
    #[arg(long = "threads", value_name = "N", default_value = "1", value_parser = parser())]
    pub(crate) count: NonZero<usize>,
}

fn parser() -> impl TypedValueParser<Value = NonZero<usize>> {
    RangedU64ValueParser::<usize>::new().range(1..=256).try_map(NonZero::try_from)
}
