//! Clients that hold on to the server.

use std::time::Duration;

use asobiba_api::CloseReason;
use asobiba_test_support::{begin, eventually, play};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};

use crate::rig::Data;

/// Sends a byte a second, and returns what it is told once the server has closed.
async fn dribble(address: &str, opening: &str) -> String {
    let (mut reader, mut writer) = TcpStream::connect(address).await.unwrap().into_split();
    writer.write_all(opening.as_bytes()).await.unwrap();
    tokio::spawn(async move {
        while writer.write_all(b" ").await.is_ok() {
            sleep(Duration::from_secs(1)).await;
        }
    });
    let mut told = Vec::new();
    // A reset is a close too.
    _ = timeout(Duration::from_secs(60), reader.read_to_end(&mut told)).await.expect("it closes");
    String::from_utf8(told).unwrap()
}

#[tokio::test]
async fn slow_loris_clients_are_dropped_and_play_goes_on() {
    let data = Data::sqlite();
    let node = data.serve("");
    let address = node.url.trim_start_matches("http://").trim_end_matches('/');
    let heads = (0..100).map(|_| dribble(address, "GET / HTTP/1.1\r\nx-slow: a"));
    let body = "POST /api/v1/guests HTTP/1.1\r\nhost: a\r\ncontent-length: 9000\r\n\r\n{";
    let game = async {
        let (mut a, b) = (node.guest("A").await, node.guest("B").await);
        let code = a.open_room(1).await;
        let [mut first, mut second] = begin([&a, &b], &code).await;
        tokio::join!(play(&mut first, false), play(&mut second, true)).0
    };
    let (_, told, room) =
        tokio::join!(futures_util::future::join_all(heads), dribble(address, body), game);
    assert!(told.starts_with("HTTP/1.1 400"), "{told}");
    assert!(!room.rounds[0].by_forfeit);
    eventually("all are gone", async || node.metric("asobiba_connections").await == 0.0).await;
}

#[tokio::test]
async fn a_spectator_who_reads_nothing_holds_no_one_up_and_is_dropped() {
    let data = Data::sqlite();
    let node = data.serve("");
    let (mut a, b) = (node.guest("A").await, node.guest("B").await);
    let code = a.open_room(2).await;
    let _stalled = node.stranger().enter(&code).await;
    let [mut first, mut second] = begin([&a, &b], &code).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert!(room.rounds.iter().all(|round| !round.by_forfeit));
    tokio::join!(first.room(|room| room.watchers == 0), second.room(|room| room.watchers == 0));
}

#[tokio::test]
async fn beyond_its_rooms_the_server_refuses_politely_until_one_closes() {
    let data = Data::sqlite();
    let node = data.serve("--max-rooms 1");
    let (mut a, b) = (node.guest("A").await, node.guest("B").await);
    let code = a.open_room(1).await;
    let (status, _, text) = a.ask("POST rooms", json!({ "game": "puyo", "options": {} })).await;
    assert!(status == 503 && text.contains("no room left"), "{text}");
    let (_first, mut second) = (a.queue().await, b.queue().await);
    assert_eq!(second.closed().await, CloseReason::Full);

    let mut host = a.enter(&code).await;
    host.leave().await;
    // A socket that is dropped at once may be reset before its last message is read.
    host.room(|room| room.seats.iter().all(Option::is_none)).await;
    drop(host);
    eventually("the room closes", async || node.metric("asobiba_rooms").await == 0.0).await;
    a.open_room(1).await;
}
