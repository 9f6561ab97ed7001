use std::{path::PathBuf, process::Command};

use asobiba_api::{RoomState, ServerMessage};
use asobiba_test_support::{Door, Node, Socket, Visitor, begin, eventually, is_stored};
use serde_json::{Value, json};
use xtask::{nats::Nats, postgres::Postgres};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_asobiba");

/// A database of either kind, and a folder to work in.
pub(crate) struct Data {
    pub(crate) folder: tempfile::TempDir,
    pub(crate) postgres: Option<Postgres>,
}

impl Data {
    pub(crate) fn sqlite() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), postgres: None }
    }

    pub(crate) fn postgres() -> Self {
        Self { postgres: Some(Postgres::start().unwrap()), ..Self::sqlite() }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("ASOBIBA_DATA", self.folder.path());
        command.envs(self.postgres.iter().map(|server| ("ASOBIBA_DATABASE", server.url())));
        command
    }

    pub(crate) fn serve(&self, flags: &str) -> Node {
        Node::start(self.command(BINARY).args(flags.split_whitespace()))
    }

    /// What it says on standard error, as `Ok` if it succeeds.
    pub(crate) fn run(&self, line: &str) -> Result<String, String> {
        let output = self.command(BINARY).args(line.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    /// One connection, as another program would have.
    pub(crate) async fn connect(&self) -> sqlx::AnyConnection {
        sqlx::any::install_default_drivers();
        let sqlite = || format!("sqlite:{}", self.file("asobiba.sqlite").display());
        let url = self.postgres.as_ref().map_or_else(sqlite, Postgres::url);
        <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await.unwrap()
    }
}

/// Two nodes that hear each other.
pub(crate) struct Pair {
    pub(crate) nodes: [Node; 2],
    pub(crate) nats: Nats,
    pub(crate) data: Data,
}

impl Pair {
    pub(crate) async fn start(flags: &str) -> Self {
        let (data, nats) = (Data::postgres(), Nats::start().unwrap());
        let nodes = [(); 2].map(|()| data.serve(&format!("--nats {} {flags}", nats.url())));
        for node in &nodes {
            eventually("the nodes meet", async || node.metric("asobiba_peers").await == 1.0).await;
        }
        Self { nodes, nats, data }
    }

    /// A registered player at each.
    pub(crate) async fn players(&self) -> [Visitor; 2] {
        [self.nodes[0].player("A").await, self.nodes[1].player("B").await]
    }
}

pub(crate) async fn until_readiness_is(node: &Door, status: u16) {
    eventually("readiness changes", async || node.page("readyz").await.0 == status).await;
}

/// Connects again and again, as a browser does, until the server says something.
pub(crate) async fn come_back(visitor: &Visitor, path: &str) -> (Socket, ServerMessage) {
    let mut found = None;
    eventually("the server answers", async || {
        let mut socket = visitor.try_connect(&format!("{path}/socket?version=1.1")).await.unwrap();
        let first = serde_json::from_slice(&socket.next().await.into_data());
        found = first.ok().map(|message| (socket, message));
        found.is_some()
    })
    .await;
    found.unwrap()
}

/// Returns its code too.
pub(crate) async fn begin_quick_match(players: [&Visitor; 2], game: &str) -> ([Socket; 2], String) {
    let path = format!("queues/{game}/socket?version=1.1");
    let mut first = players[0].try_connect(&path).await.unwrap();
    let code = players[1].try_connect(&path).await.unwrap().matched().await;
    assert_eq!(first.matched().await, code);
    (begin(players, &code).await, code)
}

/// A whole rated match, which the second gives up. Returns what the first is told.
pub(crate) async fn forfeit(players: [&Visitor; 2], game: &str) -> RoomState {
    let ([mut winner, mut loser], _) = begin_quick_match(players, game).await;
    loser.leave().await;
    winner.room(is_stored).await.0
}

pub(crate) async fn records(visitor: &mut Visitor, query: &str) -> Vec<Value> {
    let (mut all, mut before) = (Vec::new(), String::new());
    loop {
        let page = visitor.get(&format!("records?limit=100&{query}{before}")).await;
        all.extend(page["records"].as_array().unwrap().iter().cloned());
        let Some(next) = page["next"].as_str() else { return all };
        before = format!("&before={next}");
    }
}

/// Shares a tiny record, which differs by its `number`, and returns its id.
pub(crate) async fn upload(visitor: &mut Visitor, number: usize) -> String {
    visitor.ok("POST records", tiny_upload(number)).await["id"].as_str().unwrap().into()
}

pub(crate) fn tiny_upload(number: usize) -> Value {
    let players = json!([{ "name": format!("第{number}") }]);
    let kifu =
        json!({ "format": 1, "game": "puyo", "winner": 0, "positions": [], "players": players });
    json!({ "record": kifu, "share": true })
}
