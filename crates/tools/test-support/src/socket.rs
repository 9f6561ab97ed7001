//! A client's socket.

use asobiba_api::{CloseReason, RoomState, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use crate::TIMEOUT;

pub struct Socket {
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Every message that has been read so far.
    pub received: Vec<Message>,
}

impl Socket {
    pub async fn send_json(&mut self, message: Value) {
        self.stream.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn ready(&mut self, scores: &str) {
        self.send_json(json!({ "type": "ready", "scores": scores })).await;
    }

    pub async fn leave(&mut self) {
        self.send_json(json!({ "type": "leave" })).await;
    }

    pub async fn next(&mut self) -> Message {
        let message = self.stream.next().await.expect("the socket is open").unwrap();
        self.received.push(message.clone());
        message
    }

    pub async fn wait_for<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> T {
        let wait = async {
            loop {
                if let Message::Text(text) = self.next().await
                    && let Some(found) = pick(serde_json::from_str(&text).unwrap())
                {
                    return found;
                }
            }
        };
        tokio::time::timeout(TIMEOUT, wait).await.expect("the message comes")
    }

    /// Returns the first state that `passes`, and this client's seat in it.
    pub async fn wait_for_room(
        &mut self,
        passes: impl Fn(&RoomState) -> bool,
    ) -> (RoomState, Option<usize>) {
        self.wait_for(|message| match message {
            ServerMessage::Room { room, seat } if passes(&room) => Some((*room, seat)),
            _ => None,
        })
        .await
    }

    pub async fn wait_for_match(&mut self) -> String {
        self.wait_for(|m| if let ServerMessage::Matched { code } = m { Some(code) } else { None })
            .await
    }

    /// Waits for the socket to close without a reason, after which a browser would reconnect.
    pub async fn wait_for_disconnect(&mut self) {
        let wait = async {
            while let Some(Ok(message)) = self.stream.next().await {
                assert!(!message.to_string().contains("\"closed\""), "{message}");
            }
        };
        tokio::time::timeout(TIMEOUT, wait).await.expect("the socket ends");
    }

    pub async fn wait_for_close(&mut self) -> CloseReason {
        self.wait_for(|m| {
            if let ServerMessage::Closed { reason, .. } = m { Some(reason) } else { None }
        })
        .await
    }
}
