//! Limits how many connections or sockets are open at once, in total and from each address.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::ClientIp;
use crate::sync::lock;

const MAX_PER_ADDRESS: usize = 500;

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<ClientIp, usize>,
}

/// Clones share their counts.
#[derive(Clone)]
pub(crate) struct ConnectionLimit {
    max: usize,
    counts: Arc<Mutex<Counts>>,
}

/// Counts as one open connection until it is dropped.
pub(crate) struct Permit {
    address: Option<ClientIp>,
    counts: Arc<Mutex<Counts>>,
}

impl ConnectionLimit {
    pub(crate) fn new(max: usize) -> Self {
        Self { max, counts: Arc::default() }
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.counts).all
    }

    pub(crate) fn is_full(&self) -> bool {
        self.count() >= self.max
    }

    /// Returns `None` if a limit is reached. A trusted proxy has no `address`, and counts only
    /// toward the total.
    pub(crate) fn try_acquire(&self, address: Option<ClientIp>) -> Option<Permit> {
        let mut counts = lock(&self.counts);
        let own = address.and_then(|address| counts.by_address.get(&address).copied()).unwrap_or(0);
        if counts.all >= self.max || own >= MAX_PER_ADDRESS {
            return None;
        }
        counts.all += 1;
        if let Some(address) = address {
            counts.by_address.insert(address, own + 1);
        }
        Some(Permit { address, counts: self.counts.clone() })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.all -= 1;
        if let Some(address) = self.address
            && let Some(own @ 2..) = counts.by_address.remove(&address)
        {
            counts.by_address.insert(address, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn one_address_cannot_take_all_permits_and_a_dropped_permit_is_free_again() {
        let limit = ConnectionLimit::new(MAX_PER_ADDRESS + 1);
        let from = |last| limit.try_acquire(Some(IpAddr::from([192, 0, 2, last]).into()));
        let mut permits = Vec::from_iter(std::iter::from_fn(|| from(1)));
        assert_eq!(permits.len(), MAX_PER_ADDRESS);
        let other = from(2);
        assert!(other.is_some() && limit.try_acquire(None).is_none());
        permits.pop();
        assert!(from(1).is_some());
        drop((permits, other));
        assert!(limit.count() == 0 && lock(&limit.counts).by_address.is_empty());
    }
}
