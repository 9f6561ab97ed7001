//! Records on their way in or out. Each is admitted by the memory that it will hold, and is worked
//! on by the pool in its address's turn.

use std::{
    collections::HashMap,
    io::{self, Cursor, Read, Write},
    sync::{Arc, Mutex, Weak},
};

use asobiba_store::{Error, Queue};
use axum::body::Bytes;
use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use futures_util::{Stream, stream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    limits::{TRANSFER_BYTES, TRANSFER_BYTES_BY_ADDRESS},
    lock,
    problem::Answer,
    proxies::Address,
};

/// What any one holds, in its connection's buffers and the like.
const OVERHEAD_BYTES: usize = 128 << 10;
const CHUNK_BYTES: u64 = 32 << 10;

pub(crate) struct Transfers {
    bytes: Arc<Semaphore>,
    shares: Mutex<HashMap<Address, Weak<Share>>>,
}

/// One address's.
struct Share {
    bytes: Arc<Semaphore>,
    turn: tokio::sync::Mutex<()>,
}

/// Counts for as long as a clone of it is kept.
#[derive(Clone)]
pub(crate) struct Transfer {
    share: Arc<Share>,
    _bytes: Arc<[OwnedSemaphorePermit; 2]>,
}

/// A file that waits for its reader, who may be slow, at about a tenth of its size.
pub(crate) struct Deflated {
    bytes: Vec<u8>,
    pub(crate) full_length: usize,
}

impl Transfers {
    pub(crate) fn new() -> Self {
        Self { bytes: Semaphore::new(TRANSFER_BYTES).into(), shares: Mutex::default() }
    }

    pub(crate) fn admit(&self, address: Address, bytes: usize) -> Answer<Transfer> {
        let mut shares = lock(&self.shares);
        let share = shares.get(&address).and_then(Weak::upgrade).unwrap_or_else(|| {
            let bytes = Semaphore::new(TRANSFER_BYTES_BY_ADDRESS).into();
            Arc::new(Share { bytes, turn: Default::default() })
        });
        shares.insert(address, Arc::downgrade(&share));
        let bytes = (bytes + OVERHEAD_BYTES).min(TRANSFER_BYTES_BY_ADDRESS) as u32;
        let take = |from: &Arc<Semaphore>| from.clone().try_acquire_many_owned(bytes).ok();
        let Some(both) = take(&share.bytes).zip(take(&self.bytes)) else {
            metrics::counter!("asobiba_refused_total", "what" => "record").increment(1);
            return Err(Error::Busy.into());
        };
        Ok(Transfer { share, _bytes: Arc::new(both.into()) })
    }

    /// Forgets the addresses that have none.
    pub(crate) fn sweep(&self) {
        lock(&self.shares).retain(|_, share| share.strong_count() > 0);
    }
}

impl Transfer {
    /// An address has one piece of work in the pool at a time, so others never wait for all of its.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (_turn, counted) = (self.share.turn.lock().await, self.clone());
        Queue::Records.run(move || (work(), counted).0).await
    }

    pub(crate) fn send(self, file: Deflated) -> impl Stream<Item = io::Result<Bytes>> {
        let file = DeflateDecoder::new(Cursor::new(file.bytes));
        stream::try_unfold((file, self), |(mut file, counted)| async move {
            // A fast reader must not keep the thread from the rooms.
            tokio::task::yield_now().await;
            let mut chunk = Vec::with_capacity(CHUNK_BYTES as usize);
            let length = (&mut file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            Ok((length > 0).then(|| (chunk.into(), (file, counted))))
        })
    }
}

impl Deflated {
    pub(crate) fn of(parts: &[&str]) -> Self {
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
    fn one_address_cannot_take_all_and_all_together_are_bounded() {
        let transfers = Transfers::new();
        let admit = |last: u8| {
            transfers.admit(IpAddr::from([192, 0, 2, last]).into(), (8 << 20) - OVERHEAD_BYTES).ok()
        };
        let mut held = Vec::from_iter(std::iter::from_fn(|| admit(0)));
        assert_eq!(held.len(), 3);
        held.extend((1..100).map_while(admit));
        assert_eq!(held.len(), 12);
        held.clear();
        assert!(admit(0).is_some());
        transfers.sweep();
        assert!(lock(&transfers.shares).is_empty());
    }
}
