//! Slow clients, and a full server.

use std::time::Duration;

use asobiba_api::{CloseReason, RoomState};
use asobiba_test_support::{eventually, play, start_match};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};

use crate::support::Data;

/// Sends a request a byte at a time, and returns the response once the server has closed the
/// connection.
async fn send_slowly(address: &str, opening: &str) -> String {
    let (mut reader, mut writer) = TcpStream::connect(address).await.unwrap().into_split();
    writer.write_all(opening.as_bytes()).await.unwrap();
    tokio::spawn(async move {
        while writer.write_all(b" ").await.is_ok() {
            sleep(Duration::from_millis(100)).await;
        }
    });
    let mut response = Vec::new();
    // A reset is a close too.
    _ = timeout(Duration::from_secs(60), reader.read_to_end(&mut response))
        .await
        .expect("it closes");
    String::from_utf8(response).unwrap()
}

#[tokio::test]
async fn slow_loris_clients_are_dropped_and_play_goes_on() {
    let data = Data::sqlite().with_timeouts("request=1000");
    let node = data.serve("");
    let address = node.url.trim_start_matches("http://").trim_end_matches('/');
    let heads = (0..100).map(|_| send_slowly(address, "GET / HTTP/1.1\r\nx-slow: a"));
    let body = "POST /api/v1/guests HTTP/1.1\r\nhost: a\r\ncontent-length: 9000\r\n\r\n{";
    let game = async {
        let (mut a, b) = (node.guest("A").await, node.guest("B").await);
        let code = a.open_room(1).await;
        let [mut first, mut second] = start_match([&a, &b], &code).await;
        tokio::join!(play(&mut first, false), play(&mut second, true)).0
    };
    let (_, response, room) =
        tokio::join!(futures_util::future::join_all(heads), send_slowly(address, body), game);
    assert!(response.starts_with("HTTP/1.1 400"), "{response}");
    assert!(!room.rounds[0].by_forfeit);
    eventually("all are gone", async || node.metric("asobiba_connections").await == 0.0).await;
}

#[tokio::test]
async fn a_spectator_who_reads_nothing_holds_no_one_up_and_is_dropped() {
    let data = Data::sqlite().with_timeouts("socket_idle=1000");
    let node = data.serve("");
    let (mut a, b) = (node.guest("A").await, node.guest("B").await);
    let code = a.open_room(2).await;
    let _stalled = node.anonymous().join_room(&code).await;
    let watchers = async || node.anonymous().get(&format!("rooms/{code}")).await["watchers"].take();
    eventually("the spectator is in", async || watchers().await == 1).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert!(room.rounds.iter().all(|round| !round.by_forfeit));
    if room.watchers > 0 {
        let is_unwatched = |room: &RoomState| room.watchers == 0;
        tokio::join!(first.wait_for_room(is_unwatched), second.wait_for_room(is_unwatched));
    }
    assert_eq!(watchers().await, 0);
}

#[tokio::test]
async fn beyond_its_rooms_the_server_refuses_politely_until_one_closes() {
    let data = Data::sqlite();
    let node = data.serve("--max-rooms 1");
    let (mut a, b) = (node.guest("A").await, node.guest("B").await);
    let code = a.open_room(1).await;
    let (status, _, text) = a.request("POST rooms", json!({ "game": "puyo", "options": {} })).await;
    assert!(status == 503 && text.contains("no room left"), "{text}");
    // The refusal comes before the session is read from the database.
    assert_eq!(node.anonymous().request("POST rooms", json!({})).await.0, 503);
    let (_first, mut second) = (a.join_queue().await, b.join_queue().await);
    assert_eq!(second.wait_for_close().await, CloseReason::Full);

    let mut host = a.join_room(&code).await;
    host.leave().await;
    // A socket that is dropped at once may be reset before its last message is read.
    host.wait_for_room(|room| room.seats.iter().all(Option::is_none)).await;
    drop(host);
    eventually("the room closes", async || node.metric("asobiba_rooms").await == 0.0).await;
    a.open_room(1).await;
}
