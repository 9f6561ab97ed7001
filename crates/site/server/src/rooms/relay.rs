//! Taking a socket to the node that has its room or its queue, and all else that nodes ask each other.

use std::{sync::Arc, time::Duration};

use asobiba_api::CloseReason;
use asobiba_store::NodeId;
use axum::extract::ws::Message;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;
use tokio::{sync::mpsc, time::timeout};

use super::{
    Errand, Lobby, Plan, Visit,
    socket::{End, Line, Socket, Source, because, farewell},
};
use crate::cluster::{Call, Link, Owner};

const ANSWER_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// The link then stands for the socket.
    Visit(Visit),
    Open(Plan),
    StateOf(String),
    RoomOf(i64),
}

/// A socket that ends without a reason is opened again, which is right for all that may pass.
pub(crate) async fn serve(lobby: &Arc<Lobby>, socket: &mut Socket, visit: Visit) -> End {
    match (Box::pin(lobby.owner_of(&visit.errand)).await.ok()?, &visit.errand) {
        (Owner::This, _) | (Owner::NoOne, Errand::Room(_)) => visit.pay(lobby, socket).await,
        (Owner::Peer(node), _) => {
            let mut link = call(lobby, node, &Request::Visit(visit))?;
            loop {
                match socket.exchange(&mut link).await {
                    Ok(message) => link.send(message),
                    Err(end) => return end,
                }
            }
        }
        (Owner::Dead, Errand::Room(_)) => {
            because(CloseReason::Interrupted, "the room's node has stopped")
        }
        (Owner::Silent | Owner::Dead | Owner::NoOne, _) => None,
    }
}

/// `None` if it does not answer.
pub(super) async fn ask<T: DeserializeOwned>(
    lobby: &Lobby,
    node: NodeId,
    request: &Request,
) -> Option<T> {
    let mut link = call(lobby, node, request)?;
    let answer = timeout(ANSWER_PATIENCE, link.receive()).await.ok()??;
    serde_json::from_slice(&answer.into_data()).ok()
}

fn call(lobby: &Lobby, node: NodeId, request: &Request) -> Option<Link> {
    Some(lobby.cluster.as_ref()?.trunks.open(node, json!(request).to_string()))
}

pub(super) async fn take_calls(lobby: Arc<Lobby>, mut calls: mpsc::UnboundedReceiver<Call>) {
    while let Some((request, link)) = calls.recv().await {
        // A newer node may ask for what this one does not know.
        if let Ok(request) = serde_json::from_str(&request) {
            tokio::spawn(answer(lobby.clone(), request, link));
        }
    }
}

async fn answer(lobby: Arc<Lobby>, request: Request, mut link: Link) {
    let answer = match request {
        Request::Visit(visit) => {
            let end = visit.pay(&lobby, &mut link).await;
            return end.into_iter().for_each(|end| link.send(farewell(end)));
        }
        Request::Open(plan) => json!(Box::pin(lobby.open_here(plan)).await.ok()),
        Request::StateOf(code) => json!(lobby.rooms.state_of(&code)),
        Request::RoomOf(user) => json!(lobby.rooms.room_of(user)),
    };
    link.send(Message::text(answer.to_string()));
}

impl Source for Link {
    async fn next(&mut self) -> Option<Message> {
        self.receive().await
    }
}

/// The node at the other end has held the socket to its limits.
impl Line for Link {
    async fn exchange(&mut self, outgoing: &mut impl Source) -> Result<Message, End> {
        loop {
            tokio::select! {
                biased;
                message = outgoing.next() => self.send(message.ok_or(None)?),
                message = self.receive() => return message.ok_or(None),
            }
        }
    }

    fn is_severed(&self) -> bool {
        Link::is_severed(self)
    }
}
