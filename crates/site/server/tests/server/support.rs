use std::ops::Deref;

use asobiba_server::{Config, Port, Server};
use asobiba_store::{Location, Store};
use asobiba_test_support::Door;
pub(crate) use asobiba_test_support::{PASSWORD, Socket};
use serde_json::{Value, json};

pub(crate) struct Site {
    pub(crate) store: Store,
    pub(crate) folder: tempfile::TempDir,
    door: Door,
    _server: Server,
}

impl Site {
    pub(crate) async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub(crate) async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Folder(folder.path().into())).await.unwrap();
        let port = Port::bind("127.0.0.1:0").await.unwrap();
        let (door, mut config) = (Door { url: port.local_url() }, Config::default());
        adjust(&mut config);
        let _server = Server::start(port, config, store.clone()).await.unwrap();
        Self { store, folder, door, _server }
    }
}

impl Deref for Site {
    type Target = Door;

    fn deref(&self) -> &Door {
        &self.door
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
