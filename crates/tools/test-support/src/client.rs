//! A client of the API.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::{Value, json};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{self, client::IntoClientRequest, protocol::WebSocketConfig},
};
use ureq::http::{HeaderMap, Request};

use crate::Socket;

pub const PASSWORD: &str = "correct horse";

/// One server's address, from which clients are made.
#[derive(Clone)]
pub struct Endpoint {
    /// It ends with a slash.
    pub url: String,
}

async fn send(request: Request<Arc<str>>) -> (u16, HeaderMap, String) {
    let send = move || {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let (head, text) = request.into_parts();
        let request = Request::from_parts(head, &*text);
        let (head, mut body) = config.build().new_agent().run(request)?.into_parts();
        let text = String::from_utf8_lossy(&body.with_config().limit(u64::MAX).read_to_vec()?)
            .into_owned();
        Ok::<_, ureq::Error>((head.status.as_u16(), head.headers, text))
    };
    tokio::task::spawn_blocking(send).await.unwrap().unwrap()
}

pub(crate) async fn fetch(url: &str) -> (u16, String) {
    let (status, _, text) = send(Request::get(url).body("".into()).unwrap()).await;
    (status, text)
}

impl Endpoint {
    /// Returns the status and the body of a path outside the API.
    pub async fn fetch(&self, path: &str) -> (u16, String) {
        fetch(&format!("{}{path}", self.url)).await
    }

    /// Like [`Endpoint::fetch`], with the request's and the response's headers.
    pub async fn fetch_with_headers(
        &self,
        path: &str,
        headers: &[(&str, &str)],
    ) -> (u16, HeaderMap, String) {
        let request = Request::get(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        send(request.body("".into()).unwrap()).await
    }

    /// Returns a client of this server with the other client's cookies.
    pub fn with_session_of(&self, client: &ApiClient) -> ApiClient {
        ApiClient { url: self.anonymous().url, ..client.clone() }
    }

    pub fn anonymous(&self) -> ApiClient {
        ApiClient {
            url: format!("{}api/v1/", self.url),
            cookie: String::new(),
            other_cookies: BTreeMap::new(),
            headers: Vec::new(),
        }
    }

    pub async fn guest(&self, name: &str) -> ApiClient {
        let mut client = self.anonymous();
        client.ok("POST guests", json!({ "name": name })).await;
        client
    }

    pub async fn player(&self, name: &str) -> ApiClient {
        let mut client = self.anonymous();
        client.ok("POST users", json!({ "name": name, "password": PASSWORD })).await;
        client
    }
}

#[derive(Clone)]
pub struct ApiClient {
    url: String,
    /// The session cookie.
    pub cookie: String,
    other_cookies: BTreeMap<String, String>,
    pub headers: Vec<(&'static str, String)>,
}

impl ApiClient {
    /// `line` is a method and a path, such as `GET me`.
    pub async fn request(&mut self, line: &str, body: Value) -> (u16, HeaderMap, String) {
        self.send(line, if body.is_null() { String::new() } else { body.to_string() }).await
    }

    pub async fn send(
        &mut self,
        line: &str,
        body: impl Into<Arc<str>>,
    ) -> (u16, HeaderMap, String) {
        let (method, path) = line.split_once(' ').unwrap();
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self
            .headers
            .iter()
            .fold(request, |request, (name, value)| request.header(*name, value));
        let cookies = self.cookies();
        let response = send(request.header("cookie", cookies).body(body.into()).unwrap()).await;
        for cookie in response.1.get_all("set-cookie") {
            let cookie = cookie.to_str().unwrap().split(';').next().unwrap().to_owned();
            match cookie.split('=').next().unwrap() {
                "asobiba_session" => self.cookie = cookie,
                name => _ = self.other_cookies.insert(name.into(), cookie.clone()),
            }
        }
        response
    }

    fn cookies(&self) -> String {
        let others = Vec::from_iter(self.other_cookies.values().cloned()).join("; ");
        format!("other=1; {}; {others}", self.cookie)
    }

    pub async fn ok(&mut self, line: &str, body: Value) -> Value {
        let (status, _, text) = self.request(line, body).await;
        assert!(matches!(status, 200 | 204), "{line}: {status} {text}");
        serde_json::from_str(&text).unwrap_or_default()
    }

    pub async fn get(&mut self, path: &str) -> Value {
        self.ok(&format!("GET {path}"), Value::Null).await
    }

    /// Returns the status and the problem's code, such as `404 notFound`.
    pub async fn problem(&mut self, line: &str, body: Value) -> String {
        let (status, _, text) = self.request(line, body).await;
        format!(
            "{status} {}",
            serde_json::from_str::<Value>(&text).unwrap()["error"].as_str().unwrap_or("-")
        )
    }

    pub async fn try_connect(&self, path: &str) -> Result<Socket, tungstenite::Error> {
        let mut request =
            format!("{}{path}", self.url.replace("http", "ws")).into_client_request()?;
        request.headers_mut().insert("cookie", self.cookies().parse().unwrap());
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        // The buffer is small, because the load generator holds thousands of sockets.
        let config = WebSocketConfig::default().read_buffer_size(2048);
        Ok(Socket {
            stream: connect_async_with_config(request, Some(config), true).await?.0,
            received: Vec::new(),
        })
    }

    /// Opens the socket of a room or a queue, such as `queues/puyo`, with that game's version.
    pub async fn connect(&self, path: &str, game: &str) -> Socket {
        let version = asobiba_games::find(game).unwrap().info.version();
        self.try_connect(&format!("{path}/socket?version={version}")).await.unwrap()
    }

    /// Joins a room of Puyo.
    pub async fn join_room(&self, code: &str) -> Socket {
        self.connect(&format!("rooms/{code}"), "puyo").await
    }

    pub async fn join_queue(&self) -> Socket {
        self.connect("queues/puyo", "puyo").await
    }

    pub async fn open_room(&mut self, first_to: u32) -> String {
        let room = self
            .ok("POST rooms", json!({ "game": "puyo", "options": { "firstTo": first_to } }))
            .await;
        room["code"].as_str().unwrap().into()
    }
}
