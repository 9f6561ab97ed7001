//! Limits the memory that uploads and downloads take, in total and for each address.

use std::{
    collections::HashMap,
    io::{self, Cursor, Read, Write},
    sync::{Arc, Mutex, Weak},
};

use asobiba_store::{Error, WorkQueue};
use axum::body::Bytes;
use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use futures_util::{Stream, stream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    http::{ApiResult, ClientIp},
    sync::lock,
};

const TOTAL_BYTES: usize = 96 << 20;
const BYTES_PER_ADDRESS: usize = 24 << 20;

/// The memory that every transfer takes besides its record, such as its connection's buffers.
const OVERHEAD_BYTES: usize = 128 << 10;
const CHUNK_BYTES: u64 = 32 << 10;

pub(super) struct Transfers {
    bytes: Arc<Semaphore>,
    budgets: Mutex<HashMap<ClientIp, Weak<AddressBudget>>>,
}

struct AddressBudget {
    bytes: Arc<Semaphore>,
    worker_lock: tokio::sync::Mutex<()>,
}

/// A reservation of memory, which lasts until its last clone is dropped.
#[derive(Clone)]
pub(super) struct Transfer {
    budget: Arc<AddressBudget>,
    _bytes: Arc<[OwnedSemaphorePermit; 2]>,
}

/// A file that is compressed to about a tenth of its size while it waits for a slow reader.
pub(super) struct Deflated {
    bytes: Vec<u8>,
    pub(super) full_length: usize,
}

impl Transfers {
    pub(super) fn new() -> Self {
        Self { bytes: Semaphore::new(TOTAL_BYTES).into(), budgets: Mutex::default() }
    }

    pub(super) fn reserve(&self, address: ClientIp, bytes: usize) -> ApiResult<Transfer> {
        let mut budgets = lock(&self.budgets);
        let budget = budgets.get(&address).and_then(Weak::upgrade).unwrap_or_else(|| {
            let bytes = Semaphore::new(BYTES_PER_ADDRESS).into();
            Arc::new(AddressBudget { bytes, worker_lock: Default::default() })
        });
        budgets.insert(address, Arc::downgrade(&budget));
        let bytes = (bytes + OVERHEAD_BYTES).min(BYTES_PER_ADDRESS) as u32;
        let take = |from: &Arc<Semaphore>| from.clone().try_acquire_many_owned(bytes).ok();
        let Some(both) = take(&budget.bytes).zip(take(&self.bytes)) else {
            metrics::counter!("asobiba_refused_total", "what" => "record").increment(1);
            return Err(Error::Busy.into());
        };
        Ok(Transfer { budget, _bytes: Arc::new(both.into()) })
    }

    /// Forgets the addresses that have no transfer.
    pub(super) fn prune(&self) {
        lock(&self.budgets).retain(|_, budget| budget.strong_count() > 0);
    }
}

impl Transfer {
    /// Runs `work` in the worker pool. An address has only one job there at a time, so that it
    /// cannot make others wait for long.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let _guard = self.budget.worker_lock.lock().await;
        let reservation = self.clone();
        WorkQueue::Records
            .run(move || {
                // The memory stays reserved even if the request is cancelled meanwhile.
                let _reservation = reservation;
                work()
            })
            .await
    }

    pub(super) fn send(self, file: Deflated) -> impl Stream<Item = io::Result<Bytes>> {
        let file = DeflateDecoder::new(Cursor::new(file.bytes));
        stream::try_unfold((file, self), |(mut file, reservation)| async move {
            // Without this yield, a fast reader would starve the rooms on this thread.
            tokio::task::yield_now().await;
            let mut chunk = Vec::with_capacity(CHUNK_BYTES as usize);
            let length = (&mut file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            Ok((length > 0).then(|| (chunk.into(), (file, reservation))))
        })
    }
}

impl Deflated {
    pub(super) fn of(parts: &[&str]) -> Self {
        let mut out = DeflateEncoder::new(Vec::new(), Compression::fast());
        let written = parts.iter().try_for_each(|part| out.write_all(part.as_bytes()));
        let bytes = written.and_then(|()| out.finish()).expect("it is written to memory");
        Self { bytes, full_length: parts.iter().map(|part| part.len()).sum() }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn memory_is_limited_for_each_address_and_in_total() {
        let transfers = Transfers::new();
        let reserve = |last: u8| {
            transfers
                .reserve(IpAddr::from([192, 0, 2, last]).into(), (8 << 20) - OVERHEAD_BYTES)
                .ok()
        };
        let mut held = Vec::from_iter(std::iter::from_fn(|| reserve(0)));
        assert_eq!(held.len(), 3);
        held.extend((1..100).map_while(reserve));
        assert_eq!(held.len(), 12);
        held.clear();
        assert!(reserve(0).is_some());
        transfers.prune();
        assert!(lock(&transfers.budgets).is_empty());
    }
}
