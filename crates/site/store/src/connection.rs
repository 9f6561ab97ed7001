//! A connection on which every query has a deadline. The store has no other way to the database
//! once it is open.

use std::{
    io,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use futures_util::{
    FutureExt, StreamExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Any, AnyPool, AssertSqlSafe, Either, Execute, Executor, SqlStr,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
    error::ErrorKind,
    pool::PoolConnection,
};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout, timeout_at},
};

use crate::{Outages, Result, Store};

/// The time that a query may take. For a connection's first query it includes the wait for the
/// connection, unless other queries succeed meanwhile: a queue that moves is not an outage.
pub(crate) const DEADLINE: Duration = Duration::from_secs(2);
/// The time for a query whose work grows with one account.
pub(crate) const ACCOUNT_DEADLINE: Duration = Duration::from_secs(30);
/// The time for a query whose work grows with the whole database.
pub(crate) const BULK_DEADLINE: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    pub(crate) connections: AnyPool,
    /// It has one permit for each connection.
    permits: Arc<Semaphore>,
    last_success: Arc<Mutex<Instant>>,
}

type Held = (PoolConnection<Any>, OwnedSemaphorePermit);

/// Dropping a connection rolls back whatever was not committed.
#[derive(Debug)]
pub(crate) struct Connection {
    /// It is `None` only while the connection is being dropped.
    inner: Option<Held>,
    timer: Timer,
    is_in_transaction: bool,
    pub(crate) is_sqlite: bool,
}

#[derive(Debug)]
struct Timer {
    /// When the connection was requested. The first query takes this value.
    asked_at: Option<Instant>,
    limit: Duration,
    has_timed_out: bool,
    pool: Pool,
    outages: Outages,
}

impl Store {
    pub(crate) async fn reader(&self) -> Result<Connection> {
        self.acquire(&self.readers).await
    }

    pub(crate) async fn writer(&self) -> Result<Connection> {
        self.acquire(&self.writers).await
    }

    pub(crate) async fn begin(&self) -> Result<Connection> {
        // A deferred transaction that has read cannot wait for another process's write.
        self.writer().await?.begin(if self.is_shared() { "BEGIN" } else { "BEGIN IMMEDIATE" }).await
    }

    /// Begins a transaction whose reads all see the database at one moment.
    pub(crate) async fn begin_snapshot(&self) -> Result<Connection> {
        let begin = match self.is_shared() {
            true => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            false => "BEGIN",
        };
        self.reader().await?.begin(begin).await
    }

    async fn acquire(&self, pool: &Pool) -> Result<Connection> {
        let (pool, outages) = (pool.clone(), self.outages().clone());
        let (asked_at, inner) = pool.acquire().await.inspect_err(|_| outages.record())?;
        let timer = Timer {
            asked_at: Some(asked_at),
            limit: DEADLINE,
            has_timed_out: false,
            pool,
            outages,
        };
        Ok(Connection {
            inner: Some(inner),
            timer,
            is_in_transaction: false,
            is_sqlite: !self.is_shared(),
        })
    }
}

impl Pool {
    pub(crate) fn new(connections: AnyPool) -> Self {
        let permits = Semaphore::new(connections.options().get_max_connections() as usize).into();
        Self { connections, permits, last_success: Mutex::new(Instant::now()).into() }
    }

    fn last_success(&self) -> MutexGuard<'_, Instant> {
        self.last_success.lock().expect("nothing panics under the lock")
    }

    /// Also returns the time from which the first query's deadline counts.
    async fn acquire(&self) -> sqlx::Result<(Instant, Held)> {
        let (mut since, mut waiting) = (Instant::now(), pin!(self.permits.clone().acquire_owned()));
        let permit = loop {
            let permit = timeout_at(since + DEADLINE, &mut waiting).await;
            since = since.max(*self.last_success());
            match permit {
                Ok(permit) => break permit.expect("it is never closed"),
                Err(_) if since.elapsed() < DEADLINE => {}
                Err(_) => return Err(timeout_error(DEADLINE)),
            }
        };
        let connection = timeout_at(since + DEADLINE, self.connections.acquire()).await;
        Ok((since, (connection.map_err(|_| timeout_error(DEADLINE))??, permit)))
    }
}

impl Connection {
    pub(crate) async fn begin(mut self, statement: &'static str) -> Result<Self> {
        self.is_in_transaction = true;
        self.execute(statement).await?;
        Ok(self)
    }

    /// Sets the deadline of each query in the rest of the transaction.
    pub(crate) async fn set_deadline(&mut self, time: Duration) -> Result<()> {
        if !self.is_sqlite {
            self.execute(AssertSqlSafe(postgres_timeouts("SET LOCAL", time))).await?;
        }
        self.timer.limit = time;
        Ok(())
    }

    pub(crate) async fn commit(mut self) -> Result<()> {
        self.execute("COMMIT").await?;
        self.is_in_transaction = false;
        Ok(())
    }

    /// Returns the clause that locks a `SELECT`'s rows until the transaction ends. SQLite needs
    /// none, since it has one writer at a time.
    pub(crate) fn for_update(&self) -> &'static str {
        if self.is_sqlite { "" } else { "FOR UPDATE" }
    }

    fn parts(&mut self) -> (&mut sqlx::AnyConnection, &mut Timer) {
        (&mut self.inner.as_mut().expect("it has not been dropped").0, &mut self.timer)
    }
}

/// PostgreSQL must time out too, or a transaction whose connection went silent would keep its
/// locks.
pub(crate) fn postgres_timeouts(set: &str, time: Duration) -> String {
    let ms = time.as_millis();
    format!("{set} statement_timeout = {ms}; {set} idle_in_transaction_session_timeout = {ms}")
}

pub(crate) fn timeout_error(time: Duration) -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, format!("no answer within {} s", time.as_secs())).into()
}

impl Timer {
    async fn run<T>(&mut self, query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        let deadline = self.asked_at.take().unwrap_or_else(Instant::now) + self.limit;
        let answer = timeout_at(deadline, query).await;
        self.has_timed_out |= answer.is_err();
        if let Ok(Ok(_)) = answer {
            *self.pool.last_success() = Instant::now();
        }
        answer.unwrap_or_else(|_| Err(timeout_error(self.limit))).inspect_err(|error| {
            // A violated constraint is not an outage.
            if error.as_database_error().is_none_or(|error| error.kind() == ErrorKind::Other) {
                self.outages.record();
            }
        })
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let (inner, timer) = self.parts();
        stream::try_unfold((inner.fetch_many(query), timer), |(mut rows, timer)| async move {
            Ok(timer.run(rows.try_next()).await?.map(|row| (row, (rows, timer))))
        })
        .boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        let (inner, timer) = self.parts();
        timer.run(inner.fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        let (inner, timer) = self.parts();
        timer.run(inner.prepare_with(sql, parameters)).boxed()
    }
}

/// Returns the connection with a timeout. The pool alone would wait for ever for a silent
/// connection to answer its ping.
impl Drop for Connection {
    fn drop(&mut self) {
        let Some((mut inner, permit)) = self.inner.take() else { return };
        if self.timer.has_timed_out {
            return drop(inner.detach());
        }
        let must_roll_back = self.is_in_transaction;
        tokio::spawn(async move {
            let _permit = permit;
            if must_roll_back && timeout(DEADLINE, inner.execute("ROLLBACK")).await.is_err() {
                return drop(inner.detach());
            }
            _ = timeout(DEADLINE, inner.return_to_pool()).await;
        });
    }
}
