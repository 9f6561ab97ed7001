//! What several nodes write to their logs.

use asobiba_test_support::{PASSWORD, eventually};
use serde_json::{Value, json};

use super::Pair;
use crate::support::forfeit;

#[tokio::test]
async fn the_log_tells_a_stopped_node_from_a_dead_one_and_warns_one_without_the_bus() {
    for (signal, expected) in [("TERM", "a node has left"), ("KILL", "a node has gone silent")] {
        let pair = Pair::start("").await;
        let node_without_bus = pair.data.serve("");
        eventually("it is warned", async || node_without_bus.log().contains("without --nats"))
            .await;
        pair.nodes[1].signal(signal);
        eventually(expected, async || pair.nodes[0].log().contains(expected)).await;
    }
}

#[tokio::test]
async fn the_fullest_log_is_json_and_has_no_secret() {
    let mut pair = Pair::start("--log-format json --log-level debug").await;
    let [mut a, b] = pair.players().await;
    let code =
        a.ok("POST me/recovery-code", json!({ "password": PASSWORD })).await["recoveryCode"].take();
    let room = forfeit([&a, &b], "puyo").await;
    pair.nats.stop();
    eventually("it is logged", async || pair.nodes[0].log().contains("lost NATS")).await;

    let log = pair.nodes[0].log() + &pair.nodes[1].log();
    let events =
        Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(
        events
            .iter()
            .any(|event| event["route"] == "/rooms/{code}/socket" && event["status"] == 101)
    );
    let token = a.cookie.split_once('=').unwrap().1;
    for secret in [PASSWORD, code.as_str().unwrap(), token, "secret", &room.code] {
        assert!(!log.contains(secret), "{secret}");
    }
}
