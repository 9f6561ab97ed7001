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

/// For a query to answer. The first one's time includes the wait for a connection, unless others
/// are being answered meanwhile: a queue that moves is no outage.
pub(crate) const DEADLINE: Duration = Duration::from_secs(2);
/// For one whose work grows with an account, or with the whole database.
pub(crate) const ACCOUNT_DEADLINE: Duration = Duration::from_secs(30);
pub(crate) const BULK_DEADLINE: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    pub(crate) connections: AnyPool,
    /// One for each connection.
    turns: Arc<Semaphore>,
    last_answer: Arc<Mutex<Instant>>,
}

type Held = (PoolConnection<Any>, OwnedSemaphorePermit);

/// Dropping it rolls back what was not committed.
#[derive(Debug)]
pub(crate) struct Connection {
    /// `None` only as it is dropped.
    inner: Option<Held>,
    timer: Timer,
    is_in_transaction: bool,
    pub(crate) is_sqlite: bool,
}

#[derive(Debug)]
struct Timer {
    /// Until the first query.
    asked_at: Option<Instant>,
    allowed: Duration,
    has_run_out: bool,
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

    async fn acquire(&self, pool: &Pool) -> Result<Connection> {
        let (pool, outages) = (pool.clone(), self.outages().clone());
        let (asked_at, inner) = pool.acquire().await.inspect_err(|_| outages.note())?;
        let timer = Timer {
            asked_at: Some(asked_at),
            allowed: DEADLINE,
            has_run_out: false,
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
        let turns = Semaphore::new(connections.options().get_max_connections() as usize).into();
        Self { connections, turns, last_answer: Mutex::new(Instant::now()).into() }
    }

    fn last_answer(&self) -> MutexGuard<'_, Instant> {
        self.last_answer.lock().expect("nothing panics under the lock")
    }

    /// Also returns when the first query's time begins.
    async fn acquire(&self) -> sqlx::Result<(Instant, Held)> {
        let (mut since, mut waiting) = (Instant::now(), pin!(self.turns.clone().acquire_owned()));
        let turn = loop {
            let turn = timeout_at(since + DEADLINE, &mut waiting).await;
            since = since.max(*self.last_answer());
            match turn {
                Ok(turn) => break turn.expect("it is never closed"),
                Err(_) if since.elapsed() < DEADLINE => {}
                Err(_) => return Err(no_answer(DEADLINE)),
            }
        };
        let connection = timeout_at(since + DEADLINE, self.connections.acquire()).await;
        Ok((since, (connection.map_err(|_| no_answer(DEADLINE))??, turn)))
    }
}

impl Connection {
    pub(crate) async fn begin(mut self, statement: &'static str) -> Result<Self> {
        self.is_in_transaction = true;
        self.execute(statement).await?;
        Ok(self)
    }

    /// Gives each query in the rest of the transaction so long.
    pub(crate) async fn allow(&mut self, time: Duration) -> Result<()> {
        if !self.is_sqlite {
            self.execute(AssertSqlSafe(postgres_timeouts("SET LOCAL", time))).await?;
        }
        self.timer.allowed = time;
        Ok(())
    }

    pub(crate) async fn commit(mut self) -> Result<()> {
        self.execute("COMMIT").await?;
        self.is_in_transaction = false;
        Ok(())
    }

    /// Ends a `SELECT` whose rows no one else may change until the transaction ends. SQLite has one
    /// writer at a time anyway.
    pub(crate) fn for_update(&self) -> &'static str {
        if self.is_sqlite { "" } else { "FOR UPDATE" }
    }

    fn parts(&mut self) -> (&mut sqlx::AnyConnection, &mut Timer) {
        (&mut self.inner.as_mut().expect("it has not been dropped").0, &mut self.timer)
    }
}

/// The server must give up too, or a transaction whose connection went silent keeps its locks.
pub(crate) fn postgres_timeouts(set: &str, time: Duration) -> String {
    let ms = time.as_millis();
    format!("{set} statement_timeout = {ms}; {set} idle_in_transaction_session_timeout = {ms}")
}

pub(crate) fn no_answer(time: Duration) -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, format!("no answer within {} s", time.as_secs())).into()
}

impl Timer {
    async fn bound<T>(&mut self, query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        let deadline = self.asked_at.take().unwrap_or_else(Instant::now) + self.allowed;
        let answer = timeout_at(deadline, query).await;
        self.has_run_out |= answer.is_err();
        if let Ok(Ok(_)) = answer {
            *self.pool.last_answer() = Instant::now();
        }
        answer.unwrap_or_else(|_| Err(no_answer(self.allowed))).inspect_err(|error| {
            // A broken constraint is an answer.
            if error.as_database_error().is_none_or(|error| error.kind() == ErrorKind::Other) {
                self.outages.note();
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
            Ok(timer.bound(rows.try_next()).await?.map(|row| (row, (rows, timer))))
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
        timer.bound(inner.fetch_optional(query)).boxed()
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
        timer.bound(inner.prepare_with(sql, parameters)).boxed()
    }
}

/// Left to itself, the pool would wait for ever for a silent connection to answer its ping.
impl Drop for Connection {
    fn drop(&mut self) {
        let Some((mut inner, turn)) = self.inner.take() else { return };
        if self.timer.has_run_out {
            return drop(inner.detach());
        }
        let must_roll_back = self.is_in_transaction;
        tokio::spawn(async move {
            let _turn = turn;
            if must_roll_back && timeout(DEADLINE, inner.execute("ROLLBACK")).await.is_err() {
                return drop(inner.detach());
            }
            _ = timeout(DEADLINE, inner.return_to_pool()).await;
        });
    }
}
