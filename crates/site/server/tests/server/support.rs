use std::ops::Deref;

use asobiba_server::{Config, Listener, Server};
use asobiba_store::{Actor, Location, Store};
use asobiba_test_support::{ApiClient, Endpoint, timeouts};
pub(crate) use asobiba_test_support::{PASSWORD, Socket};
use serde_json::{Value, json};

pub(crate) struct Site {
    pub(crate) store: Store,
    pub(crate) folder: tempfile::TempDir,
    endpoint: Endpoint,
    _server: Server,
}

impl Site {
    pub(crate) async fn start() -> Self {
        Self::with(|_| {}).await
    }

    /// Starts a site with the tests' timeouts and these overrides.
    pub(crate) async fn with_timeouts(overrides: &str) -> Self {
        Self::with(|config| config.timeouts = timeouts(overrides).parse().unwrap()).await
    }

    pub(crate) async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Folder(folder.path().into())).await.unwrap();
        let store = store.with_insecure_password_hashing();
        let listener = Listener::bind("127.0.0.1:0").await.unwrap();
        let endpoint = Endpoint { url: listener.local_url() };
        let mut config = Config { timeouts: timeouts("").parse().unwrap(), ..Config::default() };
        adjust(&mut config);
        let _server = Server::start(listener, config, store.clone()).await.unwrap();
        Self { store, folder, endpoint, _server }
    }

    /// Registers a player named Admin, and makes them one.
    pub(crate) async fn admin(&self) -> ApiClient {
        let mut admin = self.player("Admin").await;
        self.store.set_admin(Actor::CommandLine, id_of(&mut admin).await, true).await.unwrap();
        admin
    }
}

pub(crate) async fn id_of(client: &mut ApiClient) -> i64 {
    client.get("me").await["user"]["id"].as_i64().unwrap()
}

impl Deref for Site {
    type Target = Endpoint;

    fn deref(&self) -> &Endpoint {
        &self.endpoint
    }
}

pub(crate) fn golden() -> Value {
    let mut record: Value =
        serde_json::from_str(include_str!("../../../../games/puyo/rules/tests/records/tsu.json"))
            .unwrap();
    record["players"] = json!([{ "name": "someone else" }, { "name": "<b>\t2P" }]);
    record["date"] = json!("2024-01-05T12:34:07Z");
    record
}
