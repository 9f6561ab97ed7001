//! How many of something are open at once, in all and from each address.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use crate::{limits::MAX_OPEN_BY_ADDRESS, lock, proxies::Address};

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<Address, usize>,
}

pub(crate) struct Occupancy {
    most: usize,
    counts: Arc<Mutex<Counts>>,
}

/// Counts for as long as it is kept.
pub(crate) struct Slot {
    address: Option<Address>,
    counts: Arc<Mutex<Counts>>,
}

impl Occupancy {
    pub(crate) fn new(most: usize) -> Self {
        Self { most, counts: Arc::default() }
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.counts).all
    }

    pub(crate) fn is_full(&self) -> bool {
        self.count() >= self.most
    }

    /// A proxy has no `address` of its own to be counted by.
    pub(crate) fn admit(&self, address: Option<Address>) -> Option<Slot> {
        let mut counts = lock(&self.counts);
        let own = address.and_then(|address| counts.by_address.get(&address).copied()).unwrap_or(0);
        if counts.all >= self.most || own >= MAX_OPEN_BY_ADDRESS {
            return None;
        }
        counts.all += 1;
        counts.by_address.extend(address.map(|address| (address, own + 1)));
        Some(Slot { address, counts: self.counts.clone() })
    }
}

impl Drop for Slot {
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
    fn one_address_cannot_take_all_and_a_dropped_slot_is_free_again() {
        let occupancy = Occupancy::new(MAX_OPEN_BY_ADDRESS + 1);
        let from = |last| occupancy.admit(Some(IpAddr::from([192, 0, 2, last]).into()));
        let mut slots = Vec::from_iter(std::iter::from_fn(|| from(1)));
        assert_eq!(slots.len(), MAX_OPEN_BY_ADDRESS);
        let other = from(2);
        assert!(other.is_some() && occupancy.admit(None).is_none());
        slots.pop();
        assert!(from(1).is_some());
        drop((slots, other));
        assert!(occupancy.count() == 0 && lock(&occupancy.counts).by_address.is_empty());
    }
}
