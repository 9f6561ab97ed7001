//! `asobiba admin export`.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use asobiba_games::{Opened, Selection};
use asobiba_server::file_name;
use asobiba_store::{Filter, Store};

use super::{Folder, progress_bar};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    Kifu,
    Json,
}

impl Format {
    fn write(self, record: &Opened) -> Result<String, asobiba_games::Error> {
        match self {
            Self::Kifu => record.export("kifu", Selection::default()),
            Self::Json => Ok(record.to_json()),
        }
    }
}

const PAGE: usize = 500;

pub(super) async fn run(store: &Store, folder: &Folder, format: Format) -> Result<ExitCode> {
    fs::create_dir_all(&folder.folder)
        .with_context(|| format!("cannot create {:?}", folder.folder))?;
    let mut records = Vec::new();
    let mut filter = Some(Filter::default());
    while let Some(current) = filter {
        let page = store.records(&current, PAGE, None).await?;
        filter = current.after(&page);
        records.extend(page.records.into_iter().map(|entry| (entry.id, entry.played_at)));
    }

    let (zone, progress) = (folder.zone(), progress_bar(records.len()));
    let extension = if format == Format::Kifu { "txt" } else { "json" };
    let (mut taken, mut written, mut left_out, mut failures) = (HashSet::new(), 0, 0, Vec::new());
    for (id, played_at) in progress.wrap_iter(records.into_iter().rev()) {
        let stored = store.record(&id, None).await.and_then(|stored| stored.document());
        match stored.map_err(anyhow::Error::from).and_then(|document| Ok(document.open()?)) {
            Ok(opened) => match format.write(&opened) {
                Ok(text) => {
                    let stem = file_name::stem(played_at, &zone);
                    written +=
                        usize::from(write(&folder.folder, &stem, extension, &text, &mut taken)?);
                }
                Err(_) => left_out += 1,
            },
            Err(error) => failures.push(error.context(id)),
        }
    }
    progress.finish_and_clear();
    let mut out = io::stdout();
    let (there, failed) = (taken.len() - written, failures.len());
    writeln!(
        out,
        "Exported {written}, skipped {there} already there and {left_out} with no kifu, could not read {failed}."
    )?;
    failures.iter().try_for_each(|error| writeln!(out, "  {error:#}"))?;
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Never overwrites a file: rounds that ended in the same second get `-2`, `-3` and so on. Returns
/// `false` if the same file is there already.
fn write(
    folder: &Path,
    stem: &str,
    extension: &str,
    text: &str,
    taken: &mut HashSet<PathBuf>,
) -> Result<bool> {
    let is_free_or_same = |path: &PathBuf| {
        !taken.contains(path)
            && (!path.exists() || fs::read(path).is_ok_and(|old| old == text.as_bytes()))
    };
    let suffixes =
        std::iter::once(String::new()).chain((2_u64..).map(|number| format!("-{number}")));
    let mut paths = suffixes.map(|suffix| folder.join(format!("{stem}{suffix}.{extension}")));
    let path = paths.find(is_free_or_same).expect("the numbers never run out");
    let is_new = !path.exists();
    if is_new {
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
    }
    taken.insert(path);
    Ok(is_new)
}
