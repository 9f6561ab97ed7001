//! One node among several. The database says who runs what, and NATS carries sockets there.

mod bus;
#[path = "peers.rs"]
mod trunks;

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use asobiba_store::{Lease, NodeId, Store, random_seed};
use tokio::{sync::mpsc, task::JoinSet, time::sleep};

pub(crate) use self::trunks::{Call, Link};
use self::{bus::Bus, trunks::Trunks};
use crate::{StartError, lock, problem::Answer};

const LEASE_TERM: Duration = Duration::from_secs(10);
const RENEWAL_INTERVAL: Duration = Duration::from_secs(2);

/// Who runs something, as far as this node can tell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    This,
    Peer(NodeId),
    /// It is not heard, and may yet come back.
    Silent,
    /// It is not heard, and its lease has lapsed.
    Dead,
    NoOne,
}

pub(crate) struct Cluster {
    pub(crate) trunks: Arc<Trunks>,
    id: NodeId,
    store: Store,
    bus: Bus,
    /// Leases to give up with the next renewal.
    unwanted: Mutex<Vec<String>>,
}

impl Cluster {
    /// Also returns the links that other nodes open to this one.
    pub(crate) async fn join(
        nats: &str,
        store: Store,
        tasks: &mut JoinSet<()>,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<Call>), StartError> {
        if !store.is_shared() {
            return Err(StartError::NothingShared);
        }
        let id = i64::from_le_bytes(std::array::from_fn(|at| random_seed().0[at])) & i64::MAX;
        let bus = Bus::connect(nats).await.map_err(StartError::Bus)?;
        let (trunks, outgoing, calls) = Trunks::new(id);
        let carry = bus.carry(id, trunks.clone(), outgoing).await.map_err(StartError::Bus)?;
        store.forget_long_dead_nodes().await?;
        let cluster = Arc::new(Self { trunks, id, store, bus, unwanted: Mutex::default() });
        cluster.renew().await?;
        tasks.spawn(carry);
        tasks.spawn(cluster.clone().keep_leases());
        tracing::info!(node = id, "joined the other nodes");
        Ok((cluster, calls))
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        !self.bus.is_connected()
    }

    pub(crate) async fn owner(&self, name: &str) -> Answer<Owner> {
        Ok(self.judge(self.store.lease(name).await?))
    }

    /// Becomes the owner, unless a living node is.
    pub(crate) async fn claim(&self, name: &str) -> Answer<Owner> {
        Ok(self.judge(self.store.claim(name, self.id).await?))
    }

    pub(crate) fn release(&self, name: String) {
        lock(&self.unwanted).push(name);
    }

    /// Lets all its leases lapse at once.
    pub(crate) async fn leave(&self) {
        if let Err(error) = self.store.renew_leases(self.id, Duration::ZERO).await {
            tracing::warn!(%error, "cannot give up this node's leases, which will lapse");
        }
    }

    /// A lease also lapses while the database is away, so a node that is heard counts as alive.
    fn judge(&self, lease: Option<Lease>) -> Owner {
        match lease {
            None => Owner::NoOne,
            Some(Lease { node, .. }) if node == self.id => Owner::This,
            Some(Lease { node, .. }) if self.trunks.hears(node) => Owner::Peer(node),
            Some(Lease { has_lapsed: true, .. }) if !self.is_cut_off() => Owner::Dead,
            Some(_) => Owner::Silent,
        }
    }

    async fn keep_leases(self: Arc<Self>) {
        let mut is_failing = false;
        loop {
            sleep(RENEWAL_INTERVAL).await;
            let result = self.renew().await;
            match (&result, is_failing) {
                (Err(error), false) => tracing::error!(%error, "cannot renew this node's leases"),
                (Ok(()), true) => tracing::info!("this node's leases are renewed again"),
                _ => {}
            }
            is_failing = result.is_err();
        }
    }

    async fn renew(&self) -> asobiba_store::Result<()> {
        self.store.renew_leases(self.id, LEASE_TERM).await?;
        self.trunks.expect(&self.store.live_nodes().await?, Instant::now());
        let unwanted = lock(&self.unwanted).clone();
        if !unwanted.is_empty() {
            self.store.release(&unwanted, self.id).await?;
            lock(&self.unwanted).drain(..unwanted.len());
        }
        Ok(())
    }
}
