//! A client's socket.

use asobiba_api::{CloseReason, RoomState, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use crate::PATIENCE;

pub struct Socket {
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// All that it has been sent.
    pub heard: Vec<Message>,
}

impl Socket {
    pub async fn say(&mut self, message: Value) {
        self.stream.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn ready(&mut self, scores: &str) {
        self.say(json!({ "type": "ready", "scores": scores })).await;
    }

    pub async fn leave(&mut self) {
        self.say(json!({ "type": "leave" })).await;
    }

    pub async fn next(&mut self) -> Message {
        let message = self.stream.next().await.expect("the socket is open").unwrap();
        self.heard.push(message.clone());
        message
    }

    pub async fn until<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> T {
        let wait = async {
            loop {
                if let Message::Text(text) = self.next().await
                    && let Some(found) = pick(serde_json::from_str(&text).unwrap())
                {
                    return found;
                }
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.expect("the message comes")
    }

    /// The first state that passes, with the own seat.
    pub async fn room(
        &mut self,
        passes: impl Fn(&RoomState) -> bool,
    ) -> (RoomState, Option<usize>) {
        self.until(|message| match message {
            ServerMessage::Room { room, seat } if passes(&room) => Some((*room, seat)),
            _ => None,
        })
        .await
    }

    pub async fn matched(&mut self) -> String {
        self.until(|m| if let ServerMessage::Matched { code } = m { Some(code) } else { None })
            .await
    }

    /// Waits for it to end without a reason, after which a browser would connect again.
    pub async fn broken(&mut self) {
        let wait = async {
            while let Some(Ok(message)) = self.stream.next().await {
                assert!(!message.to_string().contains("\"closed\""), "{message}");
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.expect("the socket ends");
    }

    pub async fn closed(&mut self) -> CloseReason {
        self.until(
            |m| if let ServerMessage::Closed { reason, .. } = m { Some(reason) } else { None },
        )
        .await
    }
}
