//! Requests between nodes, including relaying a socket to the node that owns its room or queue.

use std::{sync::Arc, time::Duration};

use asobiba_api::CloseReason;
use asobiba_store::NodeId;
use axum::extract::ws::Message;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;
use tokio::time::timeout;

use super::{
    Lobby,
    room::Command,
    socket::{CloseCause, Connection, MessageSource, close_cause, closed_message},
    socket_request::{Destination, SocketRequest},
    spec::RoomSpec,
};
use crate::cluster::{IncomingLinks, Link, Owner};

const REPLY_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// After this request, the link carries the socket's messages.
    #[serde(rename = "Visit")]
    Socket(SocketRequest),
    Open(Box<RoomSpec>),
    StateOf(String),
    RoomOf(i64),
    UserInSeat(String, usize),
    Decline(String, i64),
}

/// Serves a socket on this node, or relays it to the owner. After a temporary failure it ends
/// without a reason, so that its client reconnects.
pub(super) async fn serve(
    lobby: &Arc<Lobby>,
    socket: &mut impl Connection,
    request: SocketRequest,
) -> CloseCause {
    match (Box::pin(lobby.owner_of(&request.destination)).await.ok()?, &request.destination) {
        (Owner::This, _) | (Owner::Unowned, Destination::Room(_)) => {
            request.serve(lobby, socket).await
        }
        (Owner::Peer(node), _) => {
            metrics::counter!("asobiba_relayed_total").increment(1);
            let mut link = open_link(lobby, node, &Request::Socket(request))?;
            loop {
                match socket.exchange(&mut link).await {
                    Ok(message) => link.send(message),
                    Err(cause) => return cause,
                }
            }
        }
        (Owner::Dead, Destination::Room(_)) => {
            close_cause(CloseReason::Interrupted, "the room's node has stopped")
        }
        (Owner::Silent | Owner::Dead | Owner::Unowned, _) => None,
    }
}

/// Returns `None` if the node does not reply.
pub(super) async fn ask<T: DeserializeOwned>(
    lobby: &Lobby,
    node: NodeId,
    request: &Request,
) -> Option<T> {
    let mut link = open_link(lobby, node, request)?;
    let reply = timeout(REPLY_TIMEOUT, link.receive()).await.ok()??;
    serde_json::from_slice(&reply.into_data()).ok()
}

fn open_link(lobby: &Lobby, node: NodeId, request: &Request) -> Option<Link> {
    Some(lobby.cluster.as_ref()?.peers.open(node, json!(request).to_string()))
}

pub(super) async fn serve_links(lobby: Arc<Lobby>, mut links: IncomingLinks) {
    while let Some((request, link)) = links.recv().await {
        // A request from a newer version may be unknown here, and is ignored.
        if let Ok(request) = serde_json::from_str(&request) {
            tokio::spawn(serve_link(lobby.clone(), request, link));
        }
    }
}

async fn serve_link(lobby: Arc<Lobby>, request: Request, mut link: Link) {
    let reply = match request {
        Request::Socket(request) => {
            let cause = request.serve(&lobby, &mut link).await;
            if let Some(cause) = cause {
                link.send(closed_message(cause));
            }
            return;
        }
        Request::Open(spec) => json!(Box::pin(lobby.open_here(*spec)).await.ok()),
        Request::StateOf(code) => json!(lobby.rooms.state_of(&code)),
        Request::UserInSeat(code, seat) => json!(lobby.user_here(&code, seat).await),
        Request::Decline(code, user) => json!(lobby.tell(&code, Command::Decline { user }).await),
        Request::RoomOf(user) => json!(lobby.rooms.room_of(user)),
    };
    link.send(Message::text(reply.to_string()));
}

impl MessageSource for Link {
    async fn next(&mut self) -> Option<Message> {
        self.receive().await
    }
}

/// A link needs no limits, because the node at its other end has applied them to the socket.
impl Connection for Link {
    async fn exchange(&mut self, outgoing: &mut impl MessageSource) -> Result<Message, CloseCause> {
        loop {
            tokio::select! {
                biased;
                message = outgoing.next() => self.send(message.ok_or(None)?),
                message = self.receive() => return message.ok_or(None),
            }
        }
    }

    fn is_link_broken(&self) -> bool {
        Link::is_broken(self)
    }
}
