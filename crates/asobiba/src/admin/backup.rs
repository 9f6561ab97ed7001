//! `asobiba admin backup` and `restore`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use asobiba_store::{Contents, Store};
use flate2::bufread::MultiGzDecoder;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Writes the file atomically, so that only its owner can read it.
pub(super) async fn back_up(store: &Store, file: &Path) -> Result<()> {
    if file == "-" {
        ensure!(!io::stdout().is_terminal(), "a backup is compressed: send it to a file or a pipe");
        #[cfg(unix)]
        make_output_private();
        report(
            "Saved",
            store.back_up_compressed(io::stdout()).await.context("the backup is not whole")?,
        );
        return Ok(());
    }
    ensure!(!file.exists(), "{file:?} is already there, and a backup overwrites nothing");
    let write = async {
        let folder = std::path::absolute(file)?.parent().context("it is no file")?.to_owned();
        ensure!(folder.is_dir(), "there is no folder {folder:?}");
        let unfinished = tempfile::Builder::new().prefix(".asobiba-backup").tempfile_in(folder)?;
        let contents = store.back_up_compressed(unfinished.as_file()).await?;
        unfinished.as_file().sync_all()?;
        unfinished.persist_noclobber(file).map_err(|failure| failure.error)?;
        anyhow::Ok(contents)
    };
    report("Saved", write.await.with_context(|| format!("cannot write {file:?}"))?);
    Ok(())
}

/// Makes standard output private if it is a file, which a shell creates readable by all. This fails
/// harmlessly if the file is another user's.
#[cfg(unix)]
fn make_output_private() {
    use std::os::{fd::AsFd, unix::fs::PermissionsExt};
    let output = io::stdout().as_fd().try_clone_to_owned().map(File::from);
    if let Some(file) = output.ok().filter(|file| file.metadata().is_ok_and(|it| it.is_file())) {
        _ = file.set_permissions(std::fs::Permissions::from_mode(0o600));
    }
}

/// Restores a backup, compressed or not.
pub(super) async fn restore(store: &Store, file: &Path) -> Result<()> {
    let read = async {
        let mut input: Box<dyn BufRead> = match file == "-" {
            true => Box::new(BufReader::new(io::stdin())),
            false => Box::new(BufReader::new(File::open(file)?)),
        };
        if input.fill_buf()?.starts_with(&GZIP_MAGIC) {
            input = Box::new(BufReader::new(MultiGzDecoder::new(input)));
        }
        anyhow::Ok(store.restore(input).await?)
    };
    report("Restored", read.await.with_context(|| format!("cannot restore {file:?}"))?);
    Ok(())
}

fn report(verb: &str, Contents { users, records, .. }: Contents) {
    eprintln!("{verb} {users} users and {records} records.");
}
