//! `asobiba bot connect` and the example bots, against a real server.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command},
};

use asobiba_api::RoomState;
use asobiba_test_support::{Endpoint, Node, eventually, is_stored, play};
use serde_json::{Value, json};

use crate::support::{BINARY, Data};

/// Kills the bridge when dropped.
struct Bridge {
    child: Child,
    log: PathBuf,
}

impl Bridge {
    /// Makes a bot of that name, and returns the command that connects it, without its last arguments.
    fn command(data: &Data, name: &str, url: &str, game: &str) -> Command {
        let output = data.command(BINARY).args(["admin", "add-bot", name]).output().unwrap();
        let token = String::from_utf8(output.stdout).unwrap();
        assert_eq!(token.split_whitespace().count(), 1);
        let mut command = data.command(BINARY);
        command.env("ASOBIBA_TOKEN", token).args([
            "bot",
            "connect",
            url,
            "--game",
            game,
            "--think-ms",
            "0",
        ]);
        command
    }

    fn start(data: &Data, command: &mut Command) -> Self {
        let log = data.file(&asobiba_store::new_id());
        Self { child: command.stderr(File::create(&log).unwrap()).spawn().unwrap(), log }
    }

    fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    async fn wait_until_said(&self, text: &str, times: usize) {
        eventually(text, async || self.log().matches(text).count() >= times).await;
    }

    /// Waits for the bridge to give up, and returns what it has said.
    async fn failure(mut self) -> String {
        eventually("the bridge exits", async || self.child.try_wait().unwrap().is_some()).await;
        assert_eq!(self.child.wait().unwrap().code(), Some(1));
        self.log()
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn example(game: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../examples/{game}.py"))
}

/// Opens a room with no one in it but, in a real-time game, a CPU of that level.
async fn open_room(
    site: &Endpoint,
    game: &str,
    level: u8,
) -> (String, asobiba_test_support::Socket) {
    let mut host = site.guest("Host").await;
    let room = host.ok("POST rooms", json!({ "game": game })).await;
    let code = room["code"].as_str().unwrap();
    let mut socket = host.connect(&format!("rooms/{code}"), game).await;
    if game != "sevens" {
        socket.send_json(json!({ "type": "setCpu", "level": level })).await;
    }
    socket.leave().await;
    socket.wait_for_room(|room| room.seats[0].is_none()).await;
    (code.into(), socket)
}

fn bot_seat(room: &RoomState) -> usize {
    room.seats.iter().position(|seat| seat.as_ref().is_some_and(|seat| seat.is_bot)).unwrap()
}

#[tokio::test]
async fn each_example_is_short_and_plays_a_whole_game_with_only_legal_moves() {
    let data = Data::sqlite();
    let node = data.serve("");
    let play = async |game: &str| {
        assert!(fs::read_to_string(example(game)).unwrap().lines().count() < 60);
        let (code, mut watcher) = open_room(&node, game, 7).await;
        let mut command = Bridge::command(&data, game, &node.url, game);
        command.args(["--room", &code.to_lowercase(), "--", "python3"]).arg(example(game));
        let bridge = Bridge::start(&data, &mut command);
        let (room, _) = watcher.wait_for_room(is_stored).await;
        let record = node
            .anonymous()
            .get(&format!("records/{}", room.rounds[0].record.as_ref().unwrap()))
            .await;
        assert_eq!(
            (&record["seats"][bot_seat(&room)]["name"], &record["byForfeit"]),
            (&json!(game), &json!(false))
        );
        bridge.wait_until_said("The bot ", 1).await;
        let log = bridge.log();
        assert!(!log.contains("no move") && !log.contains("Traceback"), "{log}");
        // A piece that falls fast may leave a legal move out of reach, but no card does.
        assert!(game != "sevens" || !log.contains("refused"), "{log}");
        record["seats"][bot_seat(&room)]["score"].as_i64().unwrap()
    };
    let (puyo, stacker, _) = tokio::join!(play("puyo"), play("stacker"), play("sevens"));
    assert!(puyo > 0 && stacker > 0, "{puyo} {stacker}");
}

#[tokio::test]
async fn the_bridge_waits_for_a_challenge_and_connects_again_after_a_crash() {
    let data = Data::sqlite();
    let mut node = data.serve("");
    let mut command = Bridge::command(&data, "Robo", &node.url, "puyo");
    let bridge = Bridge::start(&data, command.args(["--", BINARY, "puyo", "bot", "--level", "3"]));
    bridge.wait_until_said("Online.", 1).await;
    node.kill();
    let address = node.url.trim_start_matches("http://").trim_end_matches('/');
    let node = Node::start(data.command(BINARY).args(["--listen", address]));
    bridge.wait_until_said("Online.", 2).await;

    let mut person = node.guest("Aoi").await;
    let room = person.ok("POST challenges", json!({ "name": "Robo", "game": "puyo" })).await;
    let mut socket = person.join_room(room["code"].as_str().unwrap()).await;
    socket.ready("reset").await;
    assert_eq!(play(&mut socket, true).await.places, [Some(2), Some(1)]);
    bridge.wait_until_said("The bot has won.", 1).await;
    let token = command.get_envs().find(|(name, _)| *name == "ASOBIBA_TOKEN").unwrap().1.unwrap();
    assert!(![node.log(), bridge.log()].concat().contains(token.to_str().unwrap().trim()));
}

#[tokio::test]
async fn the_bridge_gives_up_with_the_cause_of_what_cannot_pass() {
    let data = Data::sqlite();
    let node = data.serve("");
    let (code, _watcher) = open_room(&node, "puyo", 1).await;
    let link = format!("{}room/{code}?from=chat", node.url);
    let cases: [(&[&str], &str); 6] = [
        (&["--token", "asobiba_bot_0", "--", "cat"], "wrong or revoked"),
        (&["--room", "NONE", "--", "cat"], "the room has closed, or never was"),
        (&["--token", " ", "--", "cat"], "set ASOBIBA_TOKEN"),
        (&["--", "false"], "the engine stopped"),
        (&["--", "no-such-program"], "cannot start"),
        (&["--room", &link, "--", "yes", "thinking"], r#"answer "thinking" is no move"#),
    ];
    for (number, (arguments, cause)) in cases.into_iter().enumerate() {
        let mut command = Bridge::command(&data, &format!("Robo {number}"), &node.url, "puyo");
        let log = Bridge::start(&data, command.args(arguments)).failure().await;
        assert!(log.contains(cause), "{log}");
    }
}

#[test]
fn a_stacker_bot_is_started_once_told_of_garbage_only_if_it_asks_and_told_to_quit() {
    let data = Data::sqlite();
    for (number, takes_garbage) in [true, false].into_iter().enumerate() {
        let feature = if takes_garbage { "garbage" } else { "other" };
        let engine =
            format!("python3 {} | sed -u s/garbage/{feature}/", example("stacker").display());
        // The other engine sends garbage long before it wins.
        let logged = format!("sh -c 'tee {number}.log | {engine}'");
        let mut arena = data.command(BINARY);
        arena.args(["arena", "stacker", "duel", &logged, "10", "--games", "1", "--think-ms", "0"]);
        assert!(arena.output().unwrap().status.success());
        let log = fs::read_to_string(data.file(&format!("{number}.log"))).unwrap();
        let kind = |line| {
            serde_json::from_str::<Value>(line).unwrap()["type"].as_str().unwrap().to_owned()
        };
        let kinds = Vec::from_iter(log.lines().map(kind));
        let count = |wanted: &str| kinds.iter().filter(|kind| *kind == wanted).count();
        assert_eq!(kinds[..3], ["rules", "start", "suggest"]);
        assert_eq!(kinds[kinds.len() - 2..], ["stop", "quit"]);
        assert_eq!((count("garbage") > 0, count("start") == 1), (takes_garbage, takes_garbage));
        assert_eq!(count("start"), count("stop"));
    }
}
