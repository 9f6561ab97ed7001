//! The store's errors.

use crate::{
    MAX_BLOCKS, MAX_BOTS, MAX_NAME_LENGTH, Quota,
    secrets::{MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH},
};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a name has 1 to {MAX_NAME_LENGTH} characters, with a letter or digit among them")]
    BadName,
    #[error("that name is taken")]
    NameTaken,
    #[error("a password has {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters")]
    BadPassword,
    #[error("the name, password or recovery code is wrong")]
    WrongCredentials,
    #[error("the account has been deleted, or its password has changed")]
    LoggedOut,
    #[error("this account is banned")]
    Banned,
    #[error("this takes an admin")]
    NotAdmin,
    #[error("this is the site's last admin: make another one first")]
    LastAdmin,
    #[error("a player can block at most {MAX_BLOCKS} others")]
    TooManyBlocks,
    #[error("a player can have at most {MAX_BOTS} bots")]
    TooManyBots,
    #[error("{0}")]
    Invalid(&'static str),
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("the quota of {} records and {} MiB is full", .0.records, .0.bytes >> 20)]
    QuotaFull(Quota),
    #[error("the server has too much to do: try again shortly")]
    Busy,
    #[error("a worker has panicked")]
    Panicked,
    #[error("a stored record is damaged: {0}")]
    Damaged(String),
    #[error("a database's address begins with postgres:// or sqlite:")]
    BadLocation,
    #[error("cannot create the data folder {0:?}, or the database in it: {1}")]
    Folder(std::path::PathBuf, std::io::Error),
    #[error("it must be migrated, and cannot be copied to {0:?} first: {1}")]
    NoCopy(std::path::PathBuf, Box<Error>),
    #[error("the database was written by a newer Asobiba")]
    TooNew,
    #[error("a backup is restored only into an empty database, and this one has users or records")]
    NotEmpty,
    #[error("{0}")]
    BadBackup(String),
    #[error("{0}")]
    BadMatch(&'static str),
    #[error("{0}")]
    Io(std::io::Error),
    // PostgreSQL's full text ends with a line number in its source, which hosts mistake for one in
    // a settings file.
    #[error("{}", .0.as_database_error().map_or(.0.to_string(), |error| error.message().into()))]
    Database(sqlx::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}
