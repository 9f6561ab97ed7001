//! Stopping, the log and the metrics.

use asobiba_api::{CloseReason, RoomState};
use asobiba_test_support::{eventually, play_until, start_match};
use serde_json::json;

use crate::support::{BINARY, Data, forfeit, records, wait_for_readiness};

#[tokio::test]
async fn sigterm_lets_a_running_round_finish_and_begins_no_other() {
    let data = Data::sqlite();
    let mut node = data.serve("");
    let (mut a, b) = (node.guest("A").await, node.guest("B").await);
    let (code, idle) = (a.open_room(2).await, a.open_room(1).await);
    let mut waiting = a.join_room(&idle).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    node.signal("TERM");
    wait_for_readiness(&node, 503).await;
    assert_eq!(waiting.wait_for_close().await, CloseReason::Restarting);
    assert_eq!(a.problem("POST rooms", json!({ "game": "puyo", "options": {} })).await, "503 busy");

    let has_record = |room: &RoomState| room.rounds.iter().any(|round| round.record.is_some());
    let (room, _) = tokio::join!(
        play_until(&mut first, false, has_record),
        play_until(&mut second, true, has_record)
    );
    assert!(!room.rounds[0].by_forfeit);
    assert_eq!(first.wait_for_close().await, CloseReason::Restarting);
    assert!(node.exit().await.success());
    assert_eq!(records(&mut data.serve("").with_session_of(&a), "mine=true").await.len(), 1);
}

#[tokio::test]
async fn a_round_is_cut_short_by_a_second_signal_or_the_end_of_its_time() {
    for (flags, signals) in [("", &["TERM", "INT"][..]), ("--drain-seconds 1", &["TERM"])] {
        let data = Data::sqlite();
        let mut node = data.serve(flags);
        let (mut a, b) = (node.guest("A").await, node.guest("B").await);
        let code = a.open_room(1).await;
        let [mut first, _second] = start_match([&a, &b], &code).await;
        for name in signals {
            node.signal(name);
        }
        assert_eq!(first.wait_for_close().await, CloseReason::Interrupted);
        assert!(node.exit().await.success());
    }
}

#[tokio::test]
async fn a_proxy_that_is_not_trusted_is_warned_of_once() {
    for (flags, warnings) in [("", 0), ("--trusted-proxies 10.0.0.1", 1)] {
        let data = Data::sqlite();
        let mut node = data.serve(flags);
        let mut client = node.anonymous();
        client.headers.push(("x-forwarded-for", "192.0.2.1".into()));
        client.get("me").await;
        client.get("me").await;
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
    assert_eq!(node.fetch("metrics").await.0, 404);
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

#[test]
fn a_bus_needs_a_shared_database() {
    let error = Data::sqlite().run("--listen 127.0.0.1:0 --nats nats://127.0.0.1:1").unwrap_err();
    assert!(error.contains("--nats needs --database postgres://"), "{error}");
}
