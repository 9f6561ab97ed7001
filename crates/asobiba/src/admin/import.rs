//! `asobiba admin import`.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
    time::UNIX_EPOCH,
};

use anyhow::{Context, Result, ensure};
use asobiba_games::Opened;
use asobiba_server::file_name;
use asobiba_store::{NewRecord, Store, date_of};
use jiff::tz::TimeZone;
use walkdir::{DirEntry, WalkDir};

use super::{Folder, progress_bar, stored_rounds::StoredRounds};
use crate::record;

pub(super) async fn run(store: &Store, folder: &Folder) -> Result<ExitCode> {
    ensure!(folder.folder.exists(), "there is no folder {:?}", folder.folder);
    let is_hidden = |entry: &DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    // Files are sorted by stem, so that a name comes before the same name with "-2".
    let walk = WalkDir::new(&folder.folder)
        .follow_links(true)
        .sort_by_key(|e| e.path().with_extension(""));
    let mut files: Vec<_> = walk.into_iter().filter_entry(|entry| !is_hidden(entry)).collect();
    files.retain(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()));

    let (zone, progress) = (folder.zone(), progress_bar(files.len()));
    let (mut added, mut duplicates, mut failures) = (0, 0, Vec::new());
    let mut stored = StoredRounds::list(store).await?;
    for file in files {
        match file.map_err(anyhow::Error::from).and_then(|file| read(file.path(), &zone)) {
            Ok((opened, _)) if stored.contains(&opened).await? => duplicates += 1,
            Ok((_, record)) if store.save(&record, None).await?.is_new => added += 1,
            Ok(_) => duplicates += 1,
            Err(error) => failures.push(error),
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    let mut out = io::stdout();
    writeln!(
        out,
        "Imported {added}, skipped {duplicates} already there, could not read {}.",
        failures.len()
    )?;
    failures.iter().try_for_each(|error| writeln!(out, "  {error:#}"))?;
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A record has its own date. A kifu's is in its name, or failing that is when it was last changed.
fn read(path: &Path, zone: &TimeZone) -> Result<(Opened, NewRecord)> {
    ensure!(path.is_file(), "{path:?} is not an ordinary file");
    let opened = record::open(path)?;
    let named = || file_name::date(path.file_name()?.to_str()?, zone);
    let changed = || {
        Some(path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_millis()
            as i64)
    };
    let date = date_of(&opened).or_else(named).or_else(changed);
    let record =
        NewRecord::imported(&opened, date.with_context(|| format!("{path:?} has no date"))?);
    Ok((opened, record))
}
