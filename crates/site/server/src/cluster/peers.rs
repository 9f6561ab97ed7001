//! Links between nodes, each of which delivers all its messages in order, or else ends.
//!
//! All links to one node share a trunk, whose frames are numbered. A gap in the numbers, or silence,
//! ends them all, and their clients connect again and start from a snapshot.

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

use crate::lock;

/// A node beats once a second.
const SILENCE: Duration = Duration::from_secs(4);
const OUTGOING_FRAMES: usize = 1 << 16;
/// As many as a socket may deliver in one heap.
const LINK_MESSAGES: usize = 1024;

pub(super) type Outgoing = mpsc::Receiver<(NodeId, Vec<u8>)>;
/// What another node asks for, and the link to answer on.
pub(crate) type Call = (String, Link);

#[derive(Serialize, Deserialize)]
enum Frame {
    /// With what the node has to tell of itself.
    Beat(String),
    /// The sender has ended all links.
    Reset,
    Open(u64, String),
    Text(u64, String),
    Binary(u64, Vec<u8>),
    Close(u64),
}

#[derive(Default)]
struct Trunk {
    sent: u64,
    received: u64,
    /// `None` while it is silent.
    heard_at: Option<Instant>,
    /// A node that stops by choice gives its leases up, and one that dies has them for a while.
    has_left: bool,
    report: Option<Arc<str>>,
    links: HashMap<u64, LinkEnd>,
    opened: u64,
}

struct LinkEnd(mpsc::Sender<Option<Message>>);

pub(crate) struct Trunks {
    id: NodeId,
    peers: Mutex<HashMap<NodeId, Trunk>>,
    outgoing: mpsc::Sender<(NodeId, Vec<u8>)>,
    calls: mpsc::UnboundedSender<Call>,
}

/// Dropping it closes it.
pub(crate) struct Link {
    trunks: Arc<Trunks>,
    peer: NodeId,
    number: u64,
    /// `None` is the other end's close.
    incoming: mpsc::Receiver<Option<Message>>,
    is_severed: bool,
}

impl Trunks {
    pub(super) fn new(id: NodeId) -> (Arc<Self>, Outgoing, mpsc::UnboundedReceiver<Call>) {
        let ((outgoing, frames), (calls, called)) =
            (mpsc::channel(OUTGOING_FRAMES), mpsc::unbounded_channel());
        (Arc::new(Self { id, peers: Mutex::default(), outgoing, calls }), frames, called)
    }

    pub(super) fn hears(&self, node: NodeId) -> bool {
        lock(&self.peers).get(&node).is_some_and(|trunk| trunk.heard_at.is_some())
    }

    /// What each node that is heard told last.
    pub(crate) fn reports(&self) -> Vec<(NodeId, Arc<str>)> {
        let peers = lock(&self.peers);
        peers.iter().filter_map(|(&node, trunk)| Some((node, trunk.report.clone()?))).collect()
    }

    /// These nodes hold leases. Others are kept only while they are heard.
    pub(super) fn expect(&self, nodes: &[NodeId], now: Instant) {
        for (node, trunk) in lock(&self.peers).iter_mut() {
            trunk.has_left = !nodes.contains(node);
        }
        self.notice_silence(now);
        let mut peers = lock(&self.peers);
        peers.retain(|node, trunk| trunk.heard_at.is_some() || nodes.contains(node));
        for &node in nodes.iter().filter(|&&node| node != self.id) {
            peers.entry(node).or_default();
        }
    }

    pub(crate) fn beat(&self, report: &str, now: Instant) {
        self.notice_silence(now);
        for (&node, trunk) in lock(&self.peers).iter_mut() {
            self.put(node, trunk, Frame::Beat(report.into()));
        }
    }

    /// To a node that is not heard, the link is severed from the start.
    pub(crate) fn open(self: &Arc<Self>, node: NodeId, request: String) -> Link {
        let mut peers = lock(&self.peers);
        let Some(trunk) = peers.get_mut(&node).filter(|trunk| trunk.heard_at.is_some()) else {
            return self.link(node, 0).1;
        };
        trunk.opened += 1;
        // One node's are odd, and the other's even.
        let number = 2 * trunk.opened + u64::from(self.id < node);
        let (end, link) = self.link(node, number);
        trunk.links.insert(number, end);
        self.put(node, trunk, Frame::Open(number, request));
        link
    }

    pub(super) fn receive(self: &Arc<Self>, bytes: &[u8], now: Instant) {
        let Ok((node, serial, frame)) = decode::<(NodeId, u64, Frame)>(bytes) else {
            return tracing::warn!("cannot read a message from NATS");
        };
        let mut peers = lock(&self.peers);
        let trunk = peers.entry(node).or_default();
        if trunk.heard_at.replace(now).is_none() {
            tracing::info!(node, "a node is heard");
        }
        if std::mem::replace(&mut trunk.received, serial) + 1 != serial {
            if !trunk.links.is_empty() {
                tracing::warn!(node, "messages from a node were lost, so its sockets reconnect");
            }
            self.reset(node, trunk);
        }
        let (number, message) = match frame {
            Frame::Beat(report) => return trunk.report = Some(report.into()),
            Frame::Reset => return trunk.links.clear(),
            Frame::Open(number, request) => {
                let (end, link) = self.link(node, number);
                trunk.links.insert(number, end);
                // A link that no one takes is dropped, which takes the lock.
                drop(peers);
                _ = self.calls.send((request, link));
                return;
            }
            Frame::Text(number, text) => (number, Some(Message::text(text))),
            Frame::Binary(number, bytes) => (number, Some(Message::binary(bytes))),
            Frame::Close(number) => (number, None),
        };
        let is_last = message.is_none();
        if trunk.links.get(&number).is_some_and(|end| end.0.try_send(message).is_err() || is_last) {
            trunk.links.remove(&number);
        }
    }

    fn notice_silence(&self, now: Instant) {
        for (&node, trunk) in lock(&self.peers).iter_mut() {
            if trunk.heard_at.take_if(|at| *at + SILENCE < now).is_some() {
                match trunk.has_left {
                    true => tracing::info!(node, "a node has left"),
                    false => tracing::warn!(node, "a node has gone silent"),
                }
                trunk.report = None;
                self.reset(node, trunk);
            }
        }
    }

    fn reset(&self, node: NodeId, trunk: &mut Trunk) {
        metrics::counter!("asobiba_bus_resets_total").increment(u64::from(!trunk.links.is_empty()));
        trunk.links.clear();
        self.put(node, trunk, Frame::Reset);
    }

    fn link(self: &Arc<Self>, peer: NodeId, number: u64) -> (LinkEnd, Link) {
        let (end, incoming) = mpsc::channel(LINK_MESSAGES);
        (LinkEnd(end), Link { trunks: self.clone(), peer, number, incoming, is_severed: false })
    }

    /// A frame for which there is no space leaves a gap, like any other that is lost.
    fn put(&self, node: NodeId, trunk: &mut Trunk, frame: Frame) {
        trunk.sent += 1;
        _ = self.outgoing.try_send((node, encode(&(self.id, trunk.sent, frame))));
    }
}

impl Link {
    pub(crate) fn send(&self, message: Message) {
        let frame = match message {
            Message::Text(text) => Frame::Text(self.number, text.to_string()),
            other => Frame::Binary(self.number, other.into_data().into()),
        };
        if let Some(trunk) = lock(&self.trunks.peers).get_mut(&self.peer) {
            self.trunks.put(self.peer, trunk, frame);
        }
    }

    /// `None` at its end.
    pub(crate) async fn receive(&mut self) -> Option<Message> {
        let message = self.incoming.recv().await;
        self.is_severed = message.is_none();
        message?
    }

    /// It has ended without the other end having closed it.
    pub(crate) fn is_severed(&self) -> bool {
        self.is_severed
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if let Some(trunk) = lock(&self.trunks.peers).get_mut(&self.peer) {
            trunk.links.remove(&self.number);
            self.trunks.put(self.peer, trunk, Frame::Close(self.number));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct End {
        trunks: Arc<Trunks>,
        outgoing: Outgoing,
        calls: mpsc::UnboundedReceiver<Call>,
    }

    impl End {
        fn deliver_to(&mut self, other: &Self) {
            while let Ok((_, bytes)) = self.outgoing.try_recv() {
                other.trunks.receive(&bytes, Instant::now());
            }
        }
    }

    fn linked() -> ([End; 2], [Link; 2]) {
        let [mut a, mut b] = [1, 2].map(|id| {
            let (trunks, outgoing, calls) = Trunks::new(id);
            trunks.expect(&[1, 2], Instant::now());
            trunks.beat("", Instant::now());
            End { trunks, outgoing, calls }
        });
        b.deliver_to(&a);
        let near = a.trunks.open(2, "hello".into());
        a.deliver_to(&b);
        let (request, far) = b.calls.try_recv().unwrap();
        assert_eq!(request, "hello");
        ([a, b], [near, far])
    }

    #[tokio::test]
    async fn a_link_delivers_all_that_came_before_its_close() {
        let ([mut a, b], [near, mut far]) = linked();
        let messages = [Message::text("a"), Message::binary(vec![0, 255])];
        messages.iter().for_each(|message| near.send(message.clone()));
        drop(near);
        a.deliver_to(&b);
        assert_eq!([far.receive().await, far.receive().await], messages.map(Some));
        assert_eq!((far.receive().await, far.is_severed()), (None, false));
    }

    #[tokio::test]
    async fn a_lost_frame_ends_the_link_at_both_ends_even_if_it_was_the_last() {
        let ([mut a, mut b], links) = linked();
        links[0].send(Message::text("lost"));
        a.outgoing.try_recv().unwrap();
        a.trunks.beat("", Instant::now());
        a.deliver_to(&b);
        b.deliver_to(&a);
        for mut link in links {
            assert_eq!((link.receive().await, link.is_severed()), (None, true));
        }
    }

    #[tokio::test]
    async fn silence_ends_the_links_and_refuses_new_ones() {
        let ([a, _b], [near, _far]) = linked();
        a.trunks.beat("", Instant::now() + 2 * SILENCE);
        assert!(a.trunks.reports().is_empty());
        for mut link in [near, a.trunks.open(2, String::new())] {
            assert_eq!((link.receive().await, link.is_severed()), (None, true));
        }
    }
}
