//! Links between nodes. A link either delivers all its messages in order, or breaks.
//!
//! The frames of all links to one peer are numbered in one sequence. A gap in the numbers, or
//! silence, breaks all those links. Their clients then reconnect and start from a snapshot.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use asobiba_netplay::{decode, encode};
use asobiba_store::NodeId;
use axum::extract::ws::Message;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::IncomingLinks;
use crate::sync::lock;

const OUTGOING_FRAMES: usize = 1 << 16;
/// A link holds as many messages as a socket may deliver in one burst.
const LINK_MESSAGES: usize = 1024;

pub(super) type Outgoing = mpsc::Receiver<(NodeId, Vec<u8>)>;

#[derive(Serialize, Deserialize)]
enum Frame {
    /// A heartbeat carries the node's status.
    Heartbeat(String),
    /// The sender has dropped all its links.
    Reset,
    Open(u64, String),
    Text(u64, String),
    Binary(u64, Vec<u8>),
    Close(u64),
}

#[derive(Default)]
struct Peer {
    sent: u64,
    received: u64,
    /// When the last frame arrived. It is `None` while the peer is silent.
    last_frame_at: Option<Instant>,
    /// Whether the peer has released its leases. A node that crashes keeps them for a while.
    has_left: bool,
    status: Option<Arc<str>>,
    links: HashMap<u64, LinkEnd>,
    opened: u64,
}

struct LinkEnd(mpsc::Sender<Option<Message>>);

pub(crate) struct Peers {
    id: NodeId,
    silence_timeout: Duration,
    nodes: Mutex<HashMap<NodeId, Peer>>,
    outgoing: mpsc::Sender<(NodeId, Vec<u8>)>,
    incoming_links: mpsc::UnboundedSender<(String, Link)>,
}

/// One end of a link. Dropping it closes the link.
pub(crate) struct Link {
    peers: Arc<Peers>,
    node: NodeId,
    number: u64,
    /// `None` means that the other end has closed the link.
    incoming: mpsc::Receiver<Option<Message>>,
    is_broken: bool,
}

impl Peers {
    pub(super) fn new(
        id: NodeId,
        silence_timeout: Duration,
    ) -> (Arc<Self>, Outgoing, IncomingLinks) {
        let (outgoing, frames) = mpsc::channel(OUTGOING_FRAMES);
        let (incoming_links, links) = mpsc::unbounded_channel();
        let peers = Self { id, silence_timeout, nodes: Mutex::default(), outgoing, incoming_links };
        (Arc::new(peers), frames, links)
    }

    pub(super) fn is_reachable(&self, node: NodeId) -> bool {
        lock(&self.nodes).get(&node).is_some_and(|peer| peer.last_frame_at.is_some())
    }

    /// Returns the last status of each reachable peer.
    pub(crate) fn statuses(&self) -> Vec<(NodeId, Arc<str>)> {
        let peers = lock(&self.nodes);
        peers.iter().filter_map(|(&node, peer)| Some((node, peer.status.clone()?))).collect()
    }

    /// Sets the nodes that hold leases. Any other peer is kept only while it is reachable.
    pub(super) fn set_live_nodes(&self, nodes: &[NodeId], now: Instant) {
        for (node, peer) in lock(&self.nodes).iter_mut() {
            peer.has_left = !nodes.contains(node);
        }
        self.check_silence(now);
        let mut peers = lock(&self.nodes);
        peers.retain(|node, peer| peer.last_frame_at.is_some() || nodes.contains(node));
        for &node in nodes.iter().filter(|&&node| node != self.id) {
            peers.entry(node).or_default();
        }
    }

    pub(crate) fn send_heartbeat(&self, status: &str, now: Instant) {
        self.check_silence(now);
        for (&node, peer) in lock(&self.nodes).iter_mut() {
            self.send_frame(node, peer, Frame::Heartbeat(status.into()));
        }
    }

    /// Opens a link. If the node is not reachable, the link is broken from the start.
    pub(crate) fn open(self: &Arc<Self>, node: NodeId, request: String) -> Link {
        let mut peers = lock(&self.nodes);
        let Some(peer) = peers.get_mut(&node).filter(|peer| peer.last_frame_at.is_some()) else {
            return self.link(node, 0).1;
        };
        peer.opened += 1;
        // One node's links have odd numbers, and the other's have even numbers.
        let number = 2 * peer.opened + u64::from(self.id < node);
        let (end, link) = self.link(node, number);
        peer.links.insert(number, end);
        self.send_frame(node, peer, Frame::Open(number, request));
        link
    }

    pub(super) fn receive(self: &Arc<Self>, bytes: &[u8], now: Instant) {
        let Ok((node, serial, frame)) = decode::<(NodeId, u64, Frame)>(bytes) else {
            return tracing::warn!("cannot read a message from NATS");
        };
        let mut peers = lock(&self.nodes);
        let peer = peers.entry(node).or_default();
        if peer.last_frame_at.replace(now).is_none() {
            tracing::info!(node, "a node is heard");
        }
        if std::mem::replace(&mut peer.received, serial) + 1 != serial {
            if !peer.links.is_empty() {
                tracing::warn!(node, "messages from a node were lost, so its sockets reconnect");
            }
            self.reset(node, peer);
        }
        let (number, message) = match frame {
            Frame::Heartbeat(status) => return peer.status = Some(status.into()),
            Frame::Reset => return peer.links.clear(),
            Frame::Open(number, request) => {
                let (end, link) = self.link(node, number);
                peer.links.insert(number, end);
                // If sending fails, the link is dropped, and dropping it takes the lock.
                drop(peers);
                _ = self.incoming_links.send((request, link));
                return;
            }
            Frame::Text(number, text) => (number, Some(Message::text(text))),
            Frame::Binary(number, bytes) => (number, Some(Message::binary(bytes))),
            Frame::Close(number) => (number, None),
        };
        let is_last = message.is_none();
        if peer.links.get(&number).is_some_and(|end| end.0.try_send(message).is_err() || is_last) {
            peer.links.remove(&number);
        }
    }

    fn check_silence(&self, now: Instant) {
        for (&node, peer) in lock(&self.nodes).iter_mut() {
            if peer.last_frame_at.take_if(|at| *at + self.silence_timeout < now).is_some() {
                match peer.has_left {
                    true => tracing::info!(node, "a node has left"),
                    false => tracing::warn!(node, "a node has gone silent"),
                }
                peer.status = None;
                self.reset(node, peer);
            }
        }
    }

    fn reset(&self, node: NodeId, peer: &mut Peer) {
        metrics::counter!("asobiba_bus_resets_total").increment(u64::from(!peer.links.is_empty()));
        peer.links.clear();
        self.send_frame(node, peer, Frame::Reset);
    }

    fn link(self: &Arc<Self>, node: NodeId, number: u64) -> (LinkEnd, Link) {
        let (end, incoming) = mpsc::channel(LINK_MESSAGES);
        (LinkEnd(end), Link { peers: self.clone(), node, number, incoming, is_broken: false })
    }

    /// Sends a frame. If the queue is full, the frame leaves a gap like any other lost frame.
    fn send_frame(&self, node: NodeId, peer: &mut Peer, frame: Frame) {
        peer.sent += 1;
        _ = self.outgoing.try_send((node, encode(&(self.id, peer.sent, frame))));
    }
}

impl Link {
    pub(crate) fn send(&self, message: Message) {
        let frame = match message {
            Message::Text(text) => Frame::Text(self.number, text.to_string()),
            other => Frame::Binary(self.number, other.into_data().into()),
        };
        if let Some(peer) = lock(&self.peers.nodes).get_mut(&self.node) {
            self.peers.send_frame(self.node, peer, frame);
        }
    }

    /// Returns `None` once the link is closed or broken.
    pub(crate) async fn receive(&mut self) -> Option<Message> {
        let message = self.incoming.recv().await;
        self.is_broken = message.is_none();
        message?
    }

    /// Returns whether the link ended without the other end having closed it.
    pub(crate) fn is_broken(&self) -> bool {
        self.is_broken
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if let Some(peer) = lock(&self.peers.nodes).get_mut(&self.node) {
            peer.links.remove(&self.number);
            self.peers.send_frame(self.node, peer, Frame::Close(self.number));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SILENCE: Duration = Duration::from_secs(4);

    struct Node {
        peers: Arc<Peers>,
        outgoing: Outgoing,
        incoming_links: IncomingLinks,
    }

    impl Node {
        fn deliver_to(&mut self, other: &Self) {
            while let Ok((_, bytes)) = self.outgoing.try_recv() {
                other.peers.receive(&bytes, Instant::now());
            }
        }
    }

    fn linked() -> ([Node; 2], [Link; 2]) {
        let [mut a, mut b] = [1, 2].map(|id| {
            let (peers, outgoing, incoming_links) = Peers::new(id, SILENCE);
            peers.set_live_nodes(&[1, 2], Instant::now());
            peers.send_heartbeat("", Instant::now());
            Node { peers, outgoing, incoming_links }
        });
        b.deliver_to(&a);
        let near = a.peers.open(2, "hello".into());
        a.deliver_to(&b);
        let (request, far) = b.incoming_links.try_recv().unwrap();
        assert_eq!(request, "hello");
        ([a, b], [near, far])
    }

    #[tokio::test]
    async fn a_link_delivers_all_that_came_before_its_close() {
        let ([mut a, b], [near, mut far]) = linked();
        let messages = [Message::text("a"), Message::binary(vec![0, 255])];
        for message in &messages {
            near.send(message.clone());
        }
        drop(near);
        a.deliver_to(&b);
        assert_eq!([far.receive().await, far.receive().await], messages.map(Some));
        assert_eq!((far.receive().await, far.is_broken()), (None, false));
    }

    #[tokio::test]
    async fn a_lost_frame_ends_the_link_at_both_ends_even_if_it_was_the_last() {
        let ([mut a, mut b], links) = linked();
        links[0].send(Message::text("lost"));
        a.outgoing.try_recv().unwrap();
        a.peers.send_heartbeat("", Instant::now());
        a.deliver_to(&b);
        b.deliver_to(&a);
        for mut link in links {
            assert_eq!((link.receive().await, link.is_broken()), (None, true));
        }
    }

    #[tokio::test]
    async fn silence_ends_the_links_and_refuses_new_ones() {
        let ([a, _b], [near, _far]) = linked();
        a.peers.send_heartbeat("", Instant::now() + 2 * SILENCE);
        assert!(a.peers.statuses().is_empty());
        for mut link in [near, a.peers.open(2, String::new())] {
            assert_eq!((link.receive().await, link.is_broken()), (None, true));
        }
    }
}
