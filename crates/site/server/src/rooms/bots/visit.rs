//! An agent's connection to a room or a queue, which sees it as one more socket.

use std::sync::Arc;

use asobiba_api::ClientMessage;
use axum::extract::ws::Message;
use tokio::sync::mpsc;

use crate::rooms::{
    Lobby, relay,
    socket::{CloseCause, Connection, MessageSource, Outbox, closed_message, outbox},
    socket_request::SocketRequest,
};

/// Dropping it disconnects, once what it has sent has been read.
pub(super) struct Visit {
    outbox: Outbox,
    inbox: mpsc::Receiver<Message>,
}

impl Visit {
    pub(super) fn open(lobby: Arc<Lobby>, request: SocketRequest) -> Self {
        let ((to_room, from_agent), (to_agent, from_room)) = (outbox(), outbox());
        tokio::spawn(async move {
            let mut far_end = Self { outbox: to_agent, inbox: from_agent };
            if let Some(cause) = relay::serve(&lobby, &mut far_end, request).await {
                _ = far_end.outbox.send(closed_message(cause)).await;
            }
        });
        Self { outbox: to_room, inbox: from_room }
    }

    /// Returns `None` once the other end has closed.
    pub(super) async fn receive(&mut self) -> Option<Message> {
        self.inbox.recv().await
    }

    /// The bot's rate limit keeps the queue from filling.
    pub(super) fn send(&self, message: Message) {
        _ = self.outbox.try_send(message);
    }

    pub(super) fn request(&self, message: &ClientMessage) {
        self.send(Message::text(serde_json::json!(message).to_string()));
    }
}

impl Connection for Visit {
    async fn exchange(&mut self, outgoing: &mut impl MessageSource) -> Result<Message, CloseCause> {
        loop {
            tokio::select! {
                biased;
                message = outgoing.next() => {
                    _ = self.outbox.send(message.ok_or(None)?).await;
                }
                message = self.inbox.recv() => return message.ok_or(None),
            }
        }
    }
}
