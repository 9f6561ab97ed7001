//! A bot, as a program of its author's reaches the site.

use asobiba_api::{BotMessage, CloseReason, RoomState};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::{ApiClient, Endpoint, Socket, TIMEOUT};

pub struct BotSocket(pub Socket);

pub struct Turn {
    pub id: u64,
    pub view: Value,
    pub legal: Vec<Value>,
}

impl Endpoint {
    pub fn with_token(&self, token: &str) -> ApiClient {
        let mut client = self.anonymous();
        client.headers.push(("authorization", format!("Bearer {token}")));
        client
    }

    /// Has `owner` make a bot, and returns its client.
    pub async fn bot(&self, owner: &mut ApiClient, name: &str) -> ApiClient {
        self.with_token(&owner.add_bot(name).await)
    }
}

impl ApiClient {
    /// Returns the new bot's token.
    pub async fn add_bot(&mut self, name: &str) -> String {
        self.ok("POST me/bots", json!({ "name": name })).await["token"].as_str().unwrap().into()
    }

    pub async fn connect_bot(&self, path: &str) -> BotSocket {
        BotSocket(self.try_connect(path).await.unwrap())
    }
}

impl Turn {
    /// Returns a legal move that keeps a field or a stack low, or at a table the first.
    pub fn lowest(&self) -> &Value {
        let rows = self.view["field"].as_array().map_or(&[][..], Vec::as_slice);
        let height = |one: &&Value| match one["column"].as_u64() {
            Some(x) => rows
                .iter()
                .filter(|row| row.as_str().unwrap().as_bytes()[x as usize] != b'.')
                .count() as u64,
            None => one["location"]["y"].as_u64().unwrap_or(0),
        };
        self.legal.iter().min_by_key(height).unwrap()
    }
}

impl BotSocket {
    pub async fn next(&mut self) -> BotMessage {
        loop {
            let message =
                tokio::time::timeout(TIMEOUT, self.0.next()).await.expect("a message comes");
            self.0.received.clear();
            match message {
                Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                Message::Binary(_) => panic!("a bot gets only text"),
                _ => {}
            }
        }
    }

    pub async fn wait_for<T>(&mut self, pick: impl Fn(BotMessage) -> Option<T>) -> T {
        loop {
            if let Some(found) = pick(self.next().await) {
                return found;
            }
        }
    }

    pub async fn turn(&mut self) -> Turn {
        self.wait_for(|message| match message {
            BotMessage::Turn { id, view, legal } => Some(Turn { id, view, legal }),
            _ => None,
        })
        .await
    }

    pub async fn send_move(&mut self, id: u64, played: &Value) {
        self.0.send_json(json!({ "type": "move", "id": id, "move": played })).await;
    }

    /// Sends a move, and returns `accepted` or the reason why it is refused.
    pub async fn try_move(&mut self, id: u64, played: &Value) -> String {
        self.send_move(id, played).await;
        self.wait_for(|message| match message {
            BotMessage::Accepted { .. } => Some("accepted".into()),
            BotMessage::Refused { reason, .. } => Some(format!("{reason:?}").to_lowercase()),
            _ => None,
        })
        .await
    }

    /// Answers each turn with its first legal move, which soon loses, until a state `passes`.
    pub async fn play_until(&mut self, passes: impl Fn(&RoomState) -> bool) -> RoomState {
        loop {
            match self.next().await {
                BotMessage::Turn { id, legal, .. } => self.send_move(id, &legal[0]).await,
                BotMessage::Room { room, .. } if passes(&room) => return *room,
                BotMessage::Closed { detail, .. } => panic!("{detail}"),
                _ => {}
            }
        }
    }

    pub async fn wait_for_close(&mut self) -> CloseReason {
        self.wait_for(
            |m| if let BotMessage::Closed { reason, .. } = m { Some(reason) } else { None },
        )
        .await
    }
}
