//! Opening a database.

use std::{
    fmt,
    fs::{DirBuilder, File},
    io,
    path::{Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, Executor, any::AnyPoolOptions,
    postgres::PgConnectOptions,
};
use tokio::time::timeout;

use crate::{
    Error, Outages, Result,
    connection::{BULK_DEADLINE, DEADLINE, Pool, postgres_timeouts, timeout_error},
    migrations::{SCHEMA, copy_database, migrate, schema_of},
    random_code, renaming,
};

pub const SQLITE_FILE: &str = "asobiba.sqlite";
/// With `FULL`, a commit survives a power cut. The wait for a lock ends just before the query's
/// deadline, so that the error names the lock.
const SQLITE_SETTINGS: &str =
    "PRAGMA busy_timeout = 1800; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";

pub enum Location {
    /// SQLite in this folder, which is created if need be.
    Folder(PathBuf),
    Url(String),
}

/// The text follows the word "database" in messages, and never contains a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let server = match self {
            Self::Folder(folder) => return write!(f, "in {folder:?}"),
            Self::Url(url) => url.starts_with("postgres").then(|| url.parse().ok()).flatten(),
        };
        // A password with an unescaped slash ends up in the name.
        let name = server.as_ref().and_then(PgConnectOptions::get_database);
        match server.as_ref().zip(name.filter(|name| !name.contains('@'))) {
            Some((server, name)) => {
                write!(f, "{name:?} on {}:{}", server.get_host(), server.get_port())
            }
            None => f.write_str("at --database"),
        }
    }
}

#[derive(Clone)]
pub struct Store {
    pub(crate) readers: Pool,
    /// SQLite has one writer at a time, and a queue for it is fairer than its lock.
    pub(crate) writers: Pool,
    /// The schema's version. It is older than the newest only after `open_without_migrating`.
    pub(crate) schema: usize,
    pub(crate) hash_cost: argon2::Params,
    is_sqlite: bool,
    outages: Outages,
    copy: Option<PathBuf>,
}

impl Store {
    /// Opens the database, and migrates it if necessary.
    pub async fn open(location: &Location) -> Result<Self> {
        let (store, mut db) = Self::connect(location).await?;
        let mut copy = None;
        if store.is_sqlite && (1..SCHEMA).contains(&store.schema) {
            let file = sqlite_file(&mut db).await?;
            copy = Some(copy_database(&mut db, &file, store.schema).await?);
        }
        let migration = timeout(BULK_DEADLINE, migrate(&mut db, store.is_sqlite));
        migration.await.map_err(|_| timeout_error(BULK_DEADLINE))??;
        db.close().await?;
        let store = Self { schema: SCHEMA, copy, ..store };
        store.fill_derived_data().await?;
        Ok(store)
    }

    /// Leaves the schema alone, so that the version that wrote the database can go on using it.
    /// Only [`Store::back_up`] works on an older schema.
    pub async fn open_without_migrating(location: &Location) -> Result<Self> {
        let (store, db) = Self::connect(location).await?;
        db.close().await?;
        if store.schema == 0 { Err(Error::NotFound("site in this database")) } else { Ok(store) }
    }

    /// Makes new password hashes cheap to compute, and so easy to crack. This is only for tests.
    pub fn with_insecure_password_hashing(self) -> Self {
        let cheapest = argon2::Params::new(argon2::Params::MIN_M_COST, 1, 1, None);
        Self { hash_cost: cheapest.expect("the minimum is valid"), ..self }
    }

    /// Waits for running queries, and leaves an SQLite database as one file.
    pub async fn close(&self) {
        self.readers.connections.close().await;
        self.writers.connections.close().await;
    }

    /// Returns whether several nodes can share the database.
    pub fn is_shared(&self) -> bool {
        !self.is_sqlite
    }

    /// Returns the log of outages, in which each failed query is recorded.
    pub fn outages(&self) -> &Outages {
        &self.outages
    }

    /// Returns where the database was copied to, if opening it migrated it.
    pub fn copy_before_migration(&self) -> Option<&Path> {
        self.copy.as_deref()
    }

    /// Returns the site's random name, which a restored backup keeps.
    pub async fn site_name(&self) -> Result<String> {
        Ok(sqlx::query_scalar("SELECT name FROM site").fetch_one(&mut self.reader().await?).await?)
    }

    /// Succeeds only if a write reaches the disk.
    pub async fn probe(&self) -> Result<()> {
        let write = "INSERT INTO probes (id, count) VALUES (1, 0)
             ON CONFLICT (id) DO UPDATE SET count = probes.count + 1";
        self.writer().await?.execute(write).await?;
        Ok(())
    }

    /// Also returns a plain connection outside the pools. A pool would hide why it cannot connect,
    /// and its settings would change a database that is too new.
    async fn connect(location: &Location) -> Result<(Self, AnyConnection)> {
        sqlx::any::install_default_drivers();
        let url = match location {
            Location::Url(url) => url.clone(),
            Location::Folder(folder) => {
                let file = create_file(folder).map_err(|e| Error::Folder(folder.clone(), e))?;
                let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}")
            }
        };
        let is_sqlite = match url.split_once(':') {
            Some(("sqlite", _)) => true,
            Some(("postgres" | "postgresql", _)) => false,
            _ => return Err(Error::BadLocation),
        };
        let inspect = async {
            let mut db = AnyConnection::connect(&url).await?;
            Ok::<_, Error>((schema_of(&mut db, is_sqlite).await?, db))
        };
        let (schema, mut db) =
            timeout(DEADLINE, inspect).await.map_err(|_| timeout_error(DEADLINE))??;
        #[cfg(unix)]
        if is_sqlite {
            make_private(&sqlite_file(&mut db).await?);
        }
        let pool = |size| {
            let options = AnyPoolOptions::new().max_connections(size);
            let options = options.after_connect(move |connection, _| {
                let settings = match is_sqlite {
                    true => SQLITE_SETTINGS.into(),
                    false => postgres_timeouts("SET", DEADLINE),
                };
                Box::pin(async move { connection.execute(AssertSqlSafe(settings)).await.map(drop) })
            });
            options.connect_lazy(&url).map(Pool::new)
        };
        let (readers, writers) = (pool(4)?, pool(if is_sqlite { 1 } else { 4 })?);
        let outages = Outages::default();
        Ok((
            Self {
                readers,
                writers,
                schema,
                hash_cost: argon2::Params::default(),
                is_sqlite,
                outages,
                copy: None,
            },
            db,
        ))
    }

    /// Fills in the data that a migration's SQL cannot compute.
    async fn fill_derived_data(&self) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.set_deadline(BULK_DEADLINE).await?;
        let name_site = "INSERT INTO site (id, name) VALUES (1, $1) ON CONFLICT DO NOTHING";
        sqlx::query(name_site).bind(random_code(12).to_lowercase()).execute(&mut tx).await?;
        renaming::add_missing_skeletons(&mut tx).await?;
        tx.commit().await
    }
}

/// Creates the folder and the file if they are missing, so that only their owner can read them.
fn create_file(folder: &Path) -> io::Result<PathBuf> {
    let (mut builder, mut options) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    builder.recursive(true).create(folder)?;
    let file = folder.join(SQLITE_FILE);
    // An existing file is not opened, because closing it would drop this process's locks on it.
    match options.write(true).create_new(true).open(&file) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(file),
    }
}

async fn sqlite_file(db: &mut AnyConnection) -> Result<PathBuf> {
    let find = sqlx::query_scalar("SELECT file FROM pragma_database_list WHERE name = 'main'");
    Ok(String::into(find.fetch_one(db).await?))
}

/// SQLite gives the files that it makes later the mode of the first.
#[cfg(unix)]
fn make_private(file: &Path) {
    use std::{fs, os::unix::fs::PermissionsExt};
    for ending in ["", "-wal", "-shm"] {
        let mut path = file.as_os_str().to_owned();
        path.push(ending);
        // The file may be missing, or may belong to another user.
        _ = fs::set_permissions(path, fs::Permissions::from_mode(0o600));
    }
}
