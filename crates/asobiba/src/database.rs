//! The flags that say where the data is.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use asobiba_store::{Location, SQLITE_FILE, Store};
use clap::{ArgMatches, Command, FromArgMatches, parser::ValueSource};

#[derive(clap::Args)]
struct Flags {
    /// The folder of the SQLite database [default: asobiba, in the user's data folder]
    #[arg(long, value_name = "DIR", env = "ASOBIBA_DATA")]
    data: Option<PathBuf>,
    /// A database to use instead, such as postgres://user:password@host/name
    #[arg(long, value_name = "URL", env = "ASOBIBA_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

/// A flag on the command line takes precedence over both environment variables.
pub(crate) struct Args(Flags);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    /// Creates an SQLite database that is not there. Otherwise a mistyped folder is an error, and
    /// not a new, empty site.
    Create,
    Migrate,
    WithoutMigrating,
}

impl FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_typed = |flag| matches.value_source(flag) == Some(ValueSource::CommandLine);
        let mut flags = Flags::from_arg_matches(matches)?;
        flags.database.take_if(|_| is_typed("data") && !is_typed("database"));
        Ok(Self(flags))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}

impl clap::Args for Args {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}

impl Args {
    pub(crate) fn folder(&self) -> Option<PathBuf> {
        self.0.data.clone().or_else(|| Some(dirs::data_dir()?.join("asobiba")))
    }

    /// Also returns a description of the database, because opening the wrong one causes no error.
    pub(crate) async fn open(&self, access: Access) -> Result<(Store, String)> {
        let (location, is_new) = match &self.0.database {
            Some(url) => (Location::Url(url.clone()), false),
            None => {
                let folder =
                    self.folder().context("this user has no data folder: name one with --data")?;
                ensure!(!folder.is_file(), "--data takes a folder, and {folder:?} is a file");
                let is_new = !folder.join(SQLITE_FILE).exists();
                ensure!(access == Access::Create || !is_new, "there is no database in {folder:?}");
                (Location::Folder(folder), is_new)
            }
        };
        let mut name = format!("{} database {location}", if is_new { "a new" } else { "the" });
        let store = match access {
            Access::Create | Access::Migrate => Store::open(&location).await,
            Access::WithoutMigrating => Store::open_without_migrating(&location).await,
        };
        let store = store.with_context(|| format!("cannot open {name}"))?;
        if let Some(copy) = store.copy_before_migration() {
            name += &format!(", which has been migrated after being copied to {copy:?}");
        }
        Ok((store, name))
    }
}
