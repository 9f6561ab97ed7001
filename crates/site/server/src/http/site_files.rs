//! Presents the embedded site to tower-http's `ServeDir` as a file system.

use std::{
    borrow::Cow,
    future::{Ready, ready},
    io::{self, Cursor, SeekFrom},
    path::{Path, PathBuf},
    pin::Pin,
    task::{Context, Poll},
    time::SystemTime,
};

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

/// Looks up a file of the built site by its relative path.
pub type Files = fn(&str) -> Option<SiteFile>;

/// A file of the built site.
pub struct SiteFile {
    pub bytes: Cow<'static, [u8]>,
    /// When the file was built. Its `ETag` is made from this time and its length.
    pub modified: SystemTime,
}

#[derive(Clone)]
pub(super) struct SiteFiles {
    pub(super) files: Files,
    /// The content of `index.html`, with the site's prefix in it.
    pub(super) page: Bytes,
}

#[derive(Clone)]
pub(super) struct OpenFile {
    content: Cursor<Bytes>,
    modified: SystemTime,
}

impl SiteFiles {
    fn find(&self, path: &Path) -> io::Result<OpenFile> {
        let path = path.strip_prefix(".").unwrap_or(path).to_string_lossy().replace('\\', "/");
        let SiteFile { bytes, modified } = (self.files)(&path).ok_or(io::ErrorKind::NotFound)?;
        let content =
            if path == "index.html" { self.page.clone() } else { Bytes::from_owner(bytes) };
        Ok(OpenFile { content: Cursor::new(content), modified })
    }
}

impl Backend for SiteFiles {
    type File = OpenFile;
    type Metadata = OpenFile;
    type OpenFuture = Ready<io::Result<OpenFile>>;
    type MetadataFuture = Ready<io::Result<OpenFile>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path))
    }
}

impl File for OpenFile {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl Metadata for OpenFile {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.content.get_ref().len() as u64
    }
}

impl AsyncRead for OpenFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.content).poll_read(context, buffer)
    }
}

impl AsyncSeek for OpenFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.content).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.content).poll_complete(context)
    }
}
