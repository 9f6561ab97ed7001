use std::time::Duration;

use asobiba_api::{CloseReason, RoomState, ServerMessage};
use asobiba_server::{Config, Server};
use asobiba_store::{Location, Store};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{self, Message, client::IntoClientRequest},
};
use ureq::http::{HeaderMap, Request};

pub(crate) const PASSWORD: &str = "correct horse";
const PATIENCE: Duration = Duration::from_secs(40);

pub(crate) struct Site {
    pub(crate) store: Store,
    pub(crate) folder: tempfile::TempDir,
    url: String,
}

impl Site {
    pub(crate) async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub(crate) async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Folder(folder.path().into())).await.unwrap();
        let server = Server::bind("127.0.0.1:0").await.unwrap();
        let mut config =
            Config { files: |_| None, public_url: None, is_registration_closed: false };
        adjust(&mut config);
        let url = format!("{}api/v1/", server.local_url());
        tokio::spawn(server.run(config, store.clone(), std::future::pending::<()>()));
        Self { store, folder, url }
    }

    pub(crate) fn stranger(&self) -> Visitor {
        Visitor { url: self.url.clone(), cookie: String::new(), headers: Vec::new() }
    }

    pub(crate) async fn guest(&self, name: &str) -> Visitor {
        let mut visitor = self.stranger();
        visitor.ok("POST guests", json!({ "name": name })).await;
        visitor
    }

    pub(crate) async fn player(&self, name: &str) -> Visitor {
        let mut visitor = self.stranger();
        visitor.ok("POST users", json!({ "name": name, "password": PASSWORD })).await;
        visitor
    }
}

#[derive(Clone)]
pub(crate) struct Visitor {
    url: String,
    pub(crate) cookie: String,
    pub(crate) headers: Vec<(&'static str, &'static str)>,
}

impl Visitor {
    /// `line` is a method and a path, such as `GET me`.
    pub(crate) async fn ask(&mut self, line: &str, body: Value) -> (u16, HeaderMap, String) {
        let (method, path) = line.split_once(' ').unwrap();
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self
            .headers
            .iter()
            .fold(request, |request, (name, value)| request.header(*name, *value));
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let request =
            request.header("cookie", format!("other=1; {}", self.cookie)).body(body).unwrap();
        let send = move || {
            let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
            let (head, mut body) = config.build().new_agent().run(request).unwrap().into_parts();
            (head.status.as_u16(), head.headers, body.read_to_string().unwrap())
        };
        let answer = tokio::task::spawn_blocking(send).await.unwrap();
        if let Some(cookie) = answer.1.get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().into();
        }
        answer
    }

    pub(crate) async fn ok(&mut self, line: &str, body: Value) -> Value {
        let (status, _, text) = self.ask(line, body).await;
        assert!(matches!(status, 200 | 204), "{line}: {status} {text}");
        serde_json::from_str(&text).unwrap_or_default()
    }

    pub(crate) async fn get(&mut self, path: &str) -> Value {
        self.ok(&format!("GET {path}"), Value::Null).await
    }

    /// The status and the problem's code.
    pub(crate) async fn refused(&mut self, line: &str, body: Value) -> String {
        let (status, _, text) = self.ask(line, body).await;
        format!(
            "{status} {}",
            serde_json::from_str::<Value>(&text).unwrap()["error"].as_str().unwrap_or("-")
        )
    }

    pub(crate) async fn try_connect(&self, path: &str) -> Result<Socket, tungstenite::Error> {
        let mut request =
            format!("{}{path}", self.url.replace("http", "ws")).into_client_request()?;
        request.headers_mut().insert("cookie", self.cookie.parse().unwrap());
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        Ok(Socket { stream: connect_async(request).await?.0, heard: Vec::new() })
    }

    pub(crate) async fn enter(&self, code: &str) -> Socket {
        self.try_connect(&format!("rooms/{code}/socket?version=1.1")).await.unwrap()
    }

    pub(crate) async fn queue(&self) -> Socket {
        self.try_connect("queues/puyo/socket?version=1.1").await.unwrap()
    }

    pub(crate) async fn open_room(&mut self, first_to: u32) -> String {
        let room = self
            .ok("POST rooms", json!({ "game": "puyo", "options": { "firstTo": first_to } }))
            .await;
        room["code"].as_str().unwrap().into()
    }
}

pub(crate) struct Socket {
    pub(crate) stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// All that it has been sent.
    pub(crate) heard: Vec<Message>,
}

impl Socket {
    pub(crate) async fn say(&mut self, message: Value) {
        self.stream.send(Message::text(message.to_string())).await.unwrap();
    }

    pub(crate) async fn ready(&mut self, scores: &str) {
        self.say(json!({ "type": "ready", "scores": scores })).await;
    }

    pub(crate) async fn leave(&mut self) {
        self.say(json!({ "type": "leave" })).await;
    }

    pub(crate) async fn next(&mut self) -> Message {
        let message = self.stream.next().await.expect("the socket is open").unwrap();
        self.heard.push(message.clone());
        message
    }

    pub(crate) async fn until<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> T {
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
    pub(crate) async fn room(
        &mut self,
        passes: impl Fn(&RoomState) -> bool,
    ) -> (RoomState, Option<usize>) {
        self.until(|message| match message {
            ServerMessage::Room { room, seat } if passes(&room) => Some((*room, seat)),
            _ => None,
        })
        .await
    }

    pub(crate) async fn matched(&mut self) -> String {
        self.until(|m| if let ServerMessage::Matched { code } = m { Some(code) } else { None })
            .await
    }

    pub(crate) async fn closed(&mut self) -> CloseReason {
        self.until(
            |m| if let ServerMessage::Closed { reason, .. } = m { Some(reason) } else { None },
        )
        .await
    }
}
