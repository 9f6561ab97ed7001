//! The flags that say where the data is.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use asobiba_store::{Location, SQLITE_FILE, Store};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder of the SQLite database [default: asobiba, in the user's data folder]
    #[arg(long, value_name = "DIR", env = "ASOBIBA_DATA")]
    data: Option<PathBuf>,
    /// A database to use instead, such as postgres://user:password@host/name
    #[arg(long, value_name = "URL", env = "ASOBIBA_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl Args {
    /// Also says which it is, since the wrong one works just as well. Unless it `may_create` one,
    /// a mistyped folder is an error and not a new, empty site.
    pub(crate) async fn open(&self, may_create: bool) -> Result<(Store, String)> {
        let (location, is_new) = match &self.database {
            Some(url) => (Location::Url(url.clone()), false),
            None => {
                let folder = self.data.clone().or_else(|| Some(dirs::data_dir()?.join("asobiba")));
                let folder =
                    folder.context("this user has no data folder: name one with --data")?;
                ensure!(!folder.is_file(), "--data takes a folder, and {folder:?} is a file");
                let is_new = !folder.join(SQLITE_FILE).exists();
                ensure!(may_create || !is_new, "there is no database in {folder:?}");
                (Location::Folder(folder), is_new)
            }
        };
        let name = format!("{} database {location}", if is_new { "a new" } else { "the" });
        Ok((Store::open(&location).await.with_context(|| format!("cannot open {name}"))?, name))
    }
}
