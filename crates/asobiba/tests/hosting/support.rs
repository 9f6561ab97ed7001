use std::{path::PathBuf, process::Command};

use asobiba_api::RoomState;
use asobiba_test_support::{
    ApiClient, Endpoint, Node, Socket, eventually, is_stored, start_match_of, timeouts,
};
use serde_json::{Value, json};
use xtask::postgres::Postgres;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_asobiba");

/// A database of either kind, and a folder to work in.
pub(crate) struct Data {
    pub(crate) folder: tempfile::TempDir,
    pub(crate) postgres: Option<Postgres>,
    timeouts: String,
}

impl Data {
    pub(crate) fn sqlite() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), postgres: None, timeouts: timeouts("") }
    }

    pub(crate) fn postgres() -> Self {
        Self { postgres: Some(Postgres::start().unwrap()), ..Self::sqlite() }
    }

    pub(crate) fn with_timeouts(self, overrides: &str) -> Self {
        Self { timeouts: timeouts(overrides), ..self }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("ASOBIBA_DATA", self.folder.path());
        command.env("ASOBIBA_TIMEOUTS", &self.timeouts);
        if let Some(server) = &self.postgres {
            command.env("ASOBIBA_DATABASE", server.url());
        }
        command
    }

    pub(crate) fn serve(&self, flags: &str) -> Node {
        Node::start(self.command(BINARY).args(flags.split_whitespace()))
    }

    /// Runs the binary and returns its standard error, as `Ok` if it succeeds.
    pub(crate) fn run(&self, line: &str) -> Result<String, String> {
        let output = self.command(BINARY).args(line.split(' ')).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        if output.status.success() { Ok(errors) } else { Err(errors) }
    }

    /// Connects to the database directly, as another program would.
    pub(crate) async fn connect(&self) -> sqlx::AnyConnection {
        sqlx::any::install_default_drivers();
        let sqlite = || format!("sqlite:{}", self.file("asobiba.sqlite").display());
        let url = self.postgres.as_ref().map_or_else(sqlite, Postgres::url);
        <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await.unwrap()
    }
}

pub(crate) async fn wait_for_readiness(node: &Endpoint, status: u16) {
    eventually("readiness changes", async || node.fetch("readyz").await.0 == status).await;
}

/// Returns the players' sockets and the room's code.
pub(crate) async fn start_quick_match(
    players: [&ApiClient; 2],
    game: &str,
) -> ([Socket; 2], String) {
    let path = format!("queues/{game}");
    let mut first = players[0].connect(&path, game).await;
    let code = players[1].connect(&path, game).await.wait_for_match().await;
    assert_eq!(first.wait_for_match().await, code);
    (start_match_of(game, players, &code).await, code)
}

/// Plays a rated match that the second player forfeits. Returns the final state that the first
/// sees.
pub(crate) async fn forfeit(players: [&ApiClient; 2], game: &str) -> RoomState {
    let ([mut winner, mut loser], _) = start_quick_match(players, game).await;
    loser.leave().await;
    winner.wait_for_room(is_stored).await.0
}

pub(crate) async fn records(client: &mut ApiClient, query: &str) -> Vec<Value> {
    let (mut all, mut before) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("records?limit=100&{query}{before}")).await;
        all.extend(page["records"].as_array().unwrap().iter().cloned());
        let Some(next) = page["next"].as_str() else { return all };
        before = format!("&before={next}");
    }
}

/// Shares a tiny record, which differs by its `number`, and returns its id.
pub(crate) async fn upload(client: &mut ApiClient, number: usize) -> String {
    client.ok("POST records", tiny_upload(number)).await["id"].as_str().unwrap().into()
}

pub(crate) fn tiny_upload(number: usize) -> Value {
    let players = json!([{ "name": format!("第{number}") }]);
    let kifu =
        json!({ "format": 1, "game": "puyo", "winner": 0, "positions": [], "players": players });
    json!({ "record": kifu, "share": true })
}
