//! Running as one of several nodes. Leases in the database say which node owns what, and NATS
//! relays sockets to that node.

mod bus;
mod peers;

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use asobiba_store::{Lease, NodeId, Result, Store, random_seed};
use tokio::{sync::mpsc, task::JoinSet, time::sleep};

pub(crate) use self::peers::Link;
use self::{bus::Bus, peers::Peers};
use crate::{sync::lock, timeouts::Timeouts};

const RENEWALS_PER_LEASE: u32 = 5;

/// The links that other nodes open to this one, each with its request.
pub(crate) type IncomingLinks = mpsc::UnboundedReceiver<(String, Link)>;

pub(crate) enum JoinError {
    NothingShared,
    Bus(String),
    Store(asobiba_store::Error),
}

/// The owner of a lease, as far as this node can tell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    This,
    Peer(NodeId),
    /// The owner sends no heartbeats, but may still come back.
    Silent,
    /// The owner sends no heartbeats, and its lease has expired.
    Dead,
    Unowned,
}

pub(crate) struct Cluster {
    pub(crate) peers: Arc<Peers>,
    id: NodeId,
    store: Store,
    bus: Bus,
    lease_term: Duration,
    /// The leases to release with the next renewal.
    to_release: Mutex<Vec<String>>,
}

impl Cluster {
    pub(crate) async fn join(
        nats: &str,
        store: Store,
        timeouts: &Timeouts,
        tasks: &mut JoinSet<()>,
    ) -> std::result::Result<(Arc<Self>, IncomingLinks), JoinError> {
        if !store.is_shared() {
            return Err(JoinError::NothingShared);
        }
        let id = i64::from_le_bytes(std::array::from_fn(|at| random_seed().0[at])) & i64::MAX;
        let bus = Bus::connect(nats).await.map_err(JoinError::Bus)?;
        let (peers, outgoing, incoming_links) =
            Peers::new(id, Duration::from_millis(timeouts.node_silence));
        let relay_task =
            bus.subscribe(id, peers.clone(), outgoing).await.map_err(JoinError::Bus)?;
        store.forget_long_dead_nodes().await.map_err(JoinError::Store)?;
        let cluster = Arc::new(Self {
            peers,
            id,
            store,
            bus,
            lease_term: Duration::from_millis(timeouts.lease),
            to_release: Mutex::default(),
        });
        cluster.renew().await.map_err(JoinError::Store)?;
        tasks.spawn(relay_task);
        tasks.spawn(cluster.clone().renew_periodically());
        tracing::info!(node = id, "joined the other nodes");
        Ok((cluster, incoming_links))
    }

    pub(crate) fn is_bus_down(&self) -> bool {
        !self.bus.is_connected()
    }

    pub(crate) async fn owner(&self, name: &str) -> Result<Owner> {
        Ok(self.owner_from(self.store.lease(name).await?))
    }

    /// Takes the lease unless a live node holds it, and returns the owner.
    pub(crate) async fn claim(&self, name: &str) -> Result<Owner> {
        Ok(self.owner_from(self.store.claim(name, self.id).await?))
    }

    pub(crate) fn release(&self, name: String) {
        lock(&self.to_release).push(name);
    }

    /// Lets all of this node's leases expire at once.
    pub(crate) async fn leave(&self) {
        if let Err(error) = self.store.renew_leases(self.id, Duration::ZERO).await {
            tracing::warn!(%error, "cannot give up this node's leases, which will lapse");
        }
    }

    /// Leases also expire while the database is down, so a node that sends heartbeats counts as
    /// alive.
    fn owner_from(&self, lease: Option<Lease>) -> Owner {
        match lease {
            None => Owner::Unowned,
            Some(Lease { node, .. }) if node == self.id => Owner::This,
            Some(Lease { node, .. }) if self.peers.is_reachable(node) => Owner::Peer(node),
            Some(Lease { has_expired: true, .. }) if !self.is_bus_down() => Owner::Dead,
            Some(_) => Owner::Silent,
        }
    }

    async fn renew_periodically(self: Arc<Self>) {
        let mut is_failing = false;
        loop {
            sleep(self.lease_term / RENEWALS_PER_LEASE).await;
            let result = self.renew().await;
            match (&result, is_failing) {
                (Err(error), false) => tracing::error!(%error, "cannot renew this node's leases"),
                (Ok(()), true) => tracing::info!("this node's leases are renewed again"),
                _ => {}
            }
            is_failing = result.is_err();
        }
    }

    async fn renew(&self) -> Result<()> {
        self.store.renew_leases(self.id, self.lease_term).await?;
        self.peers.set_live_nodes(&self.store.live_nodes().await?, Instant::now());
        let to_release = lock(&self.to_release).clone();
        if !to_release.is_empty() {
            self.store.release(&to_release, self.id).await?;
            lock(&self.to_release).drain(..to_release.len());
        }
        Ok(())
    }
}
