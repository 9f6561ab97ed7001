//! Keeps each finished round in a file until the database has it.

use std::{
    fs::{self, DirBuilder},
    io::{self, Write},
    path::{Path, PathBuf},
};

use asobiba_api::{MatchScore, Rating, RoundOfMatch, Scoring};
use asobiba_games::Document;
use asobiba_store::random_code;
use serde::{Deserialize, Serialize};

/// A round that is ready to be stored. Later versions must be able to read its JSON.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FinishedRound {
    pub(crate) document: Document,
    pub(crate) ended_at: i64,
    /// The user in each seat.
    pub(crate) users: Vec<Option<i64>>,
    pub(crate) mode: String,
    pub(crate) room: String,
    pub(crate) is_listed: bool,
    /// The rating with which each seat's registered player began, if the round ends a rated match.
    /// Otherwise it is empty.
    pub(crate) ratings: Vec<Option<Rating>>,
    /// It is `None` in the files of versions that had no matches, which also lack the rest.
    #[serde(default)]
    pub(crate) match_id: Option<String>,
    #[serde(default)]
    pub(crate) ends_match: bool,
    #[serde(default)]
    pub(crate) scoring: Scoring,
    /// The wins, or the rounds, that end the match.
    #[serde(default)]
    pub(crate) goal: u32,
    /// Each seat's score after this round, with any that was kept from the match before.
    #[serde(default)]
    pub(crate) scores: Vec<MatchScore>,
    /// Each seat's place in the match, if the round ends it.
    #[serde(default)]
    pub(crate) final_places: Vec<usize>,
}

impl FinishedRound {
    pub(super) fn round_of_match(&self) -> Option<RoundOfMatch> {
        Some(RoundOfMatch {
            id: self.match_id.clone()?,
            scoring: self.scoring,
            goal: Some(self.goal),
            ends_match: self.ends_match,
            scores: self.scores.clone(),
        })
    }
}

#[derive(Clone)]
pub(super) struct Spool(PathBuf);

impl Spool {
    /// Each site has its own spool, so that no round is stored in another site's database.
    pub(super) fn new(folder: &Path, site: &str) -> Self {
        Self(folder.join(format!("unstored-{}", site.replace(std::path::is_separator, ""))))
    }

    pub(super) fn path_for(&self, round: &FinishedRound) -> PathBuf {
        self.0.join(format!("{}-{}.json", round.ended_at, random_code(8)))
    }

    /// Writes the file atomically. It survives a crash of the process, and with `sync` also a power
    /// cut.
    pub(super) fn write(&self, file: &Path, round: &FinishedRound, sync: bool) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)?;
        let mut unfinished = tempfile::NamedTempFile::new_in(&self.0)?;
        unfinished.write_all(&serde_json::to_vec(round)?)?;
        if sync {
            unfinished.as_file().sync_all()?;
        }
        unfinished.persist(file)?;
        Ok(())
    }

    pub(super) fn read(file: &Path) -> io::Result<FinishedRound> {
        Ok(serde_json::from_slice(&fs::read(file)?)?)
    }

    /// Returns the spooled files, oldest first.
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
