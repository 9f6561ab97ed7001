//! A long outage of the database costs the players nothing.

use std::fs;

use asobiba_api::ServerMessage;
use asobiba_test_support::{ApiClient, Node, eventually, play, play_until};
use serde_json::Value;

use super::{Pair, is_delayed, postgres_with_short_forfeit, reconnect};
use crate::support::{Data, records, start_quick_match};

async fn standing(client: &ApiClient, node: &Node) -> Value {
    node.with_session_of(client).get("users/A").await["games"][0].take()
}

#[tokio::test]
async fn players_return_to_their_match_through_any_node_without_the_database() {
    let mut pair = Pair::start("").await;
    let players = pair.players().await;
    let (sockets, code) = start_quick_match(players.each_ref(), "puyo").await;
    pair.data.postgres.as_ref().unwrap().stop().unwrap();
    drop(sockets);
    // Each player returns through the node that has never seen them.
    let return_by = async |player, node: &Node| {
        let (mut player, path) = (node.with_session_of(player), format!("rooms/{code}"));
        assert_eq!(player.get(&path).await["code"], code);
        let (socket, message) = reconnect(&player, &path).await;
        let ServerMessage::Room { room, seat: Some(seat) } = message else { panic!("{message:?}") };
        (socket, room.seats[seat].clone().unwrap().name)
    };
    let ((mut first, a), (mut second, b)) = tokio::join!(
        return_by(&players[0], &pair.nodes[1]),
        return_by(&players[1], &pair.nodes[0])
    );
    assert_eq!([a, b], ["A", "B"]);
    // The match is running again, so the players must not wait for the database to start.
    let server = pair.data.postgres.take().unwrap();
    let _restart =
        tokio::task::spawn_blocking(move || server.start_again().map(|()| server).unwrap());
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert!(room.is_rated && room.rounds.iter().all(|round| !round.by_forfeit));
    assert_eq!(standing(&players[0], &pair.nodes[0]).await["rating"]["value"], 1662);
}

#[tokio::test]
async fn a_player_whom_the_site_kept_away_loses_no_rating() {
    let data = postgres_with_short_forfeit();
    let (node, server) = (data.serve(""), data.postgres.as_ref().unwrap());
    let (a, mut b) = (node.player("A").await, node.player("B").await);
    let ([mut first, second], _) = start_quick_match([&a, &b], "puyo").await;
    server.stop().unwrap();
    drop(second);
    let seek_room = async {
        assert_eq!(b.problem("GET lobby", Value::Null).await, "503 unavailable");
        server.start_again().unwrap();
    };
    let (room, ()) = tokio::join!(play(&mut first, false), seek_room);
    assert!(room.rounds[0].by_forfeit && room.is_rating_waived && !room.is_rated);
    assert_eq!(standing(&a, &node).await["ratedMatches"], 0);
}

#[tokio::test]
async fn a_round_that_waits_for_the_database_is_stored_after_a_kill() {
    stop_with_a_waiting_round("KILL").await;
}

#[tokio::test]
async fn a_round_that_waits_for_the_database_is_stored_after_a_restart() {
    stop_with_a_waiting_round("TERM").await;
}

async fn stop_with_a_waiting_round(signal: &str) {
    let (data, other_site) = (Data::postgres(), Data::postgres());
    let (mut node, server) = (data.serve(""), data.postgres.as_ref().unwrap());
    let (a, b) = (node.player("A").await, node.player("B").await);
    let ([mut first, mut second], _) = start_quick_match([&a, &b], "puyo").await;
    server.stop().unwrap();
    second.leave().await;
    play_until(&mut first, false, is_delayed).await;
    node.signal(signal);
    assert_eq!(node.exit().await.success(), signal == "TERM");
    server.start_again().unwrap();

    let url = other_site.postgres.as_ref().unwrap().url();
    let mut other = data.serve(&format!("--database {url}"));
    other.signal("TERM");
    other.exit().await;
    let mut node = data.serve("");
    let is_stored = async || records(&mut node.anonymous(), "").await.len() == 1;
    eventually("it is stored", is_stored).await;
    assert_eq!(standing(&a, &node).await["rating"]["value"], 1662);
    node.signal("TERM");
    node.exit().await;
    assert_eq!(fs::read_dir(&data.folder).unwrap().count(), 0);
}
