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
    /// Unless it `may_create` one, a mistyped folder is an error and not a new, empty site.
    pub(crate) async fn open(&self, may_create: bool) -> Result<Store> {
        // The address may hold a password, so no message repeats it.
        let (location, place) = match &self.database {
            Some(url) => (Location::Url(url.clone()), "at --database".into()),
            None => {
                let folder = self.data.clone().or_else(|| Some(dirs::data_dir()?.join("asobiba")));
                let folder =
                    folder.context("this user has no data folder: name one with --data")?;
                ensure!(
                    may_create || folder.join(SQLITE_FILE).exists(),
                    "there is no database in {folder:?}"
                );
                (Location::Folder(folder.clone()), format!("in {folder:?}"))
            }
        };
        Store::open(&location).await.with_context(|| format!("cannot open the database {place}"))
    }
}
