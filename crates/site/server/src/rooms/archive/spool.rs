//! Finished rounds on disk, each in a file from its end until the database has it.

use std::{
    fs::{self, DirBuilder},
    io::{self, Write},
    path::{Path, PathBuf},
};

use asobiba_api::Rating;
use asobiba_games::Document;
use asobiba_store::random_code;
use serde::{Deserialize, Serialize};

/// Later versions must be able to read it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Finished {
    pub(super) document: Document,
    pub(super) ended_at: i64,
    /// By seat.
    pub(super) users: Vec<Option<i64>>,
    pub(super) mode: String,
    pub(super) room: String,
    pub(super) is_listed: bool,
    /// Empty unless it ends a rated match. Then by seat, what the registered players began with.
    pub(super) ratings: Vec<Option<Rating>>,
}

#[derive(Clone)]
pub(super) struct Spool(PathBuf);

impl Spool {
    /// Each site has its own, so that no round is stored in another's database.
    pub(super) fn new(folder: &Path, site: &str) -> Self {
        Self(folder.join(format!("unstored-{}", site.replace(std::path::is_separator, ""))))
    }

    pub(super) fn name_for(&self, round: &Finished) -> PathBuf {
        self.0.join(format!("{}-{}.json", round.ended_at, random_code(8)))
    }

    /// The file appears whole or not at all. It outlasts the process, and if it `is_synced` a power cut.
    pub(super) fn write(&self, file: &Path, round: &Finished, is_synced: bool) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)?;
        let mut unfinished = tempfile::NamedTempFile::new_in(&self.0)?;
        unfinished.write_all(&serde_json::to_vec(round)?)?;
        if is_synced {
            unfinished.as_file().sync_all()?;
        }
        unfinished.persist(file)?;
        Ok(())
    }

    pub(super) fn read(file: &Path) -> io::Result<Finished> {
        Ok(serde_json::from_slice(&fs::read(file)?)?)
    }

    /// Oldest first.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let all = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files =
            Vec::from_iter(all.filter(|file| file.extension() == Some("json".as_ref())));
        files.sort();
        files
    }

    pub(super) fn remove_if_empty(&self) {
        _ = fs::remove_dir(&self.0);
    }
}
