//! Stopping, the log and the metrics.

use asobiba_api::{CloseReason, RoomState};
use asobiba_test_support::{PASSWORD, begin, eventually, play_until};
use serde_json::{Value, json};

use crate::rig::{BINARY, Data, Pair, forfeit, records, until_readiness_is};

#[tokio::test]
async fn sigterm_lets_a_running_round_finish_and_begins_no_other() {
    let data = Data::sqlite();
    let mut node = data.serve("");
    let (mut a, b) = (node.guest("A").await, node.guest("B").await);
    let (code, idle) = (a.open_room(2).await, a.open_room(1).await);
    let mut idler = a.enter(&idle).await;
    let [mut first, mut second] = begin([&a, &b], &code).await;
    node.signal("TERM");
    until_readiness_is(&node, 503).await;
    assert_eq!(idler.closed().await, CloseReason::Restarting);
    assert_eq!(a.refused("POST rooms", json!({ "game": "puyo", "options": {} })).await, "503 busy");

    let has_record = |room: &RoomState| room.rounds.iter().any(|round| round.record.is_some());
    let (room, _) = tokio::join!(
        play_until(&mut first, false, has_record),
        play_until(&mut second, true, has_record)
    );
    assert!(!room.rounds[0].by_forfeit);
    assert_eq!(first.closed().await, CloseReason::Restarting);
    assert!(node.exit().await.success());
    assert_eq!(records(&mut data.serve("").admit(&a), "mine=true").await.len(), 1);
}

#[tokio::test]
async fn a_round_is_cut_short_by_a_second_signal_or_the_end_of_its_time() {
    for (flags, signals) in [("", &["TERM", "INT"][..]), ("--drain-seconds 1", &["TERM"])] {
        let data = Data::sqlite();
        let mut node = data.serve(flags);
        let (mut a, b) = (node.guest("A").await, node.guest("B").await);
        let code = a.open_room(1).await;
        let [mut first, _second] = begin([&a, &b], &code).await;
        signals.iter().for_each(|name| node.signal(name));
        assert_eq!(first.closed().await, CloseReason::Interrupted);
        assert!(node.exit().await.success());
    }
}

#[tokio::test]
async fn the_log_tells_a_stopped_node_from_a_dead_one_and_warns_one_without_the_bus() {
    for (signal, said) in [("TERM", "a node has left"), ("KILL", "a node has gone silent")] {
        let pair = Pair::start("").await;
        let loner = pair.data.serve("");
        eventually("it is warned", async || loner.log().contains("without --nats")).await;
        pair.nodes[1].signal(signal);
        eventually(said, async || pair.nodes[0].log().contains(said)).await;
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

#[tokio::test]
async fn a_proxy_that_is_not_trusted_is_warned_of_once() {
    for (flags, warnings) in [("", 0), ("--trusted-proxies 10.0.0.1", 1)] {
        let data = Data::sqlite();
        let mut node = data.serve(flags);
        let mut visitor = node.stranger();
        visitor.headers.push(("x-forwarded-for", "192.0.2.1".into()));
        visitor.get("me").await;
        visitor.get("me").await;
        node.signal("TERM");
        node.exit().await;
        eventually("the log ends", async || node.log().contains("stopped")).await;
        assert_eq!(node.log().matches("--trusted-proxies").count(), warnings);
    }
}

#[tokio::test]
async fn metrics_count_play_and_are_not_on_the_public_port() {
    let data = Data::sqlite();
    let node = data.serve("");
    assert_eq!(node.metric("asobiba_rounds_total").await, 0.0);
    forfeit([&node.player("A").await, &node.player("B").await], "puyo").await;
    for name in
        ["rounds_total", "store_seconds_count", "requests_total{route=\"/users\",status=\"200\"}"]
    {
        let expected = if name.starts_with("requests") { 2.0 } else { 1.0 };
        assert_eq!(node.metric(&format!("asobiba_{name}")).await, expected, "{name}");
    }
    assert_eq!(node.page("metrics").await.0, 404);
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let output =
            std::process::Command::new(BINARY).args(["completions", shell]).output().unwrap();
        let script = String::from_utf8(output.stdout).unwrap();
        assert!(script.contains("reset-password") && script.contains("trusted-proxies"), "{shell}");
    }
}
