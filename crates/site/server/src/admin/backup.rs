//! Downloading a backup.
//!
//! It is first written to a file without a name, on a thread of its own. So it takes little memory,
//! holds up no room, and keeps no snapshot of the database open for a slow reader.

use std::{
    fs::File,
    io::{self, Read, Seek},
    sync::Arc,
};

use asobiba_store::Error;
use axum::{
    body::{Body, Bytes},
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, stream};
use tokio::{runtime::Handle, task::spawn_blocking};

use super::{Admin, ByAdmin};
use crate::http::ApiResult;

const CHUNK_BYTES: u64 = 64 << 10;

/// Download a backup
///
/// It is the file that `asobiba admin backup` writes. While a node prepares one, it answers `busy`.
#[utoipa::path(
    get, path = "/admin/backup", security(("session" = [])),
    responses((status = OK, content((String = "application/gzip"))))
)]
pub(super) async fn download_backup(
    State(admin): State<Arc<Admin>>,
    ByAdmin(by): ByAdmin,
) -> ApiResult<Response> {
    let permit = admin.backups.clone().try_acquire_owned().map_err(|_| Error::Busy)?;
    let (store, folder) = (admin.store.clone(), admin.spool_folder.clone());
    let write = spawn_blocking(move || {
        let _permit = permit;
        let in_folder = folder.and_then(|folder| tempfile::tempfile_in(folder).ok());
        let mut file = in_folder.map_or_else(tempfile::tempfile, Ok)?;
        Handle::current().block_on(store.back_up_compressed(&file))?;
        let length = file.stream_position()?;
        file.rewind()?;
        Ok::<_, Error>((file, length))
    });
    let (file, length) = write.await.map_err(|_| Error::Panicked)??;
    admin.store.log_backup(by).await?;
    let name = jiff::Timestamp::now().strftime("asobiba-%Y%m%d-%H%M%S.gz");
    let headers = [
        (header::CONTENT_TYPE, "application/gzip".into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        (header::CONTENT_LENGTH, length.to_string()),
    ];
    Ok((headers, Body::from_stream(chunks(file))).into_response())
}

fn chunks(file: File) -> impl Stream<Item = io::Result<Bytes>> {
    stream::try_unfold(file, async |file| {
        let read = spawn_blocking(move || {
            let mut chunk = Vec::with_capacity(CHUNK_BYTES as usize);
            let length = (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            Ok((length > 0).then(|| (chunk.into(), file)))
        });
        read.await?
    })
}
