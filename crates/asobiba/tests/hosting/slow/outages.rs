//! What a long outage of the database costs the players: nothing.

use std::fs;

use asobiba_api::{RoomState, ServerMessage};
use asobiba_test_support::{Node, Visitor, eventually, play, play_until};
use serde_json::Value;

use crate::rig::{Data, Pair, begin_quick_match, come_back, records};

fn is_delayed(room: &RoomState) -> bool {
    room.rounds.iter().any(|round| round.is_delayed)
}

async fn standing(visitor: &Visitor, node: &Node) -> Value {
    node.admit(visitor).get("users/A").await["games"][0].take()
}

#[tokio::test]
async fn players_return_to_their_match_through_any_node_without_the_database() {
    let pair = Pair::start("").await;
    let players = pair.players().await;
    let (sockets, code) = begin_quick_match(players.each_ref(), "puyo").await;
    pair.data.postgres.as_ref().unwrap().stop().unwrap();
    drop(sockets);
    // Each by the node that has never seen them.
    let return_by = async |player, node: &Node| {
        let (mut player, path) = (node.admit(player), format!("rooms/{code}"));
        assert_eq!(player.get(&path).await["code"], code);
        let (socket, told) = come_back(&player, &path).await;
        let ServerMessage::Room { room, seat: Some(seat) } = told else { panic!("{told:?}") };
        (socket, room.seats[seat].clone().unwrap().name)
    };
    let ((mut first, a), (mut second, b)) = tokio::join!(
        return_by(&players[0], &pair.nodes[1]),
        return_by(&players[1], &pair.nodes[0])
    );
    assert_eq!([a, b], ["A", "B"]);
    pair.data.postgres.as_ref().unwrap().start_again().unwrap();
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert!(room.is_rated && room.rounds.iter().all(|round| !round.by_forfeit));
    assert_eq!(standing(&players[0], &pair.nodes[0]).await["rating"]["value"], 1662);
}

#[tokio::test]
async fn a_player_whom_the_site_kept_away_loses_no_rating() {
    let data = Data::postgres();
    let (node, server) = (data.serve(""), data.postgres.as_ref().unwrap());
    let (a, mut b) = (node.player("A").await, node.player("B").await);
    let ([mut first, second], _) = begin_quick_match([&a, &b], "puyo").await;
    server.stop().unwrap();
    drop(second);
    let seek_room = async {
        assert_eq!(b.refused("GET lobby", Value::Null).await, "503 unavailable");
        server.start_again().unwrap();
    };
    let (room, ()) = tokio::join!(play(&mut first, false), seek_room);
    assert!(room.rounds[0].by_forfeit && room.is_rating_waived && !room.is_rated);
    assert_eq!(standing(&a, &node).await["ratedMatches"], 0);
}

#[tokio::test]
async fn a_round_that_waits_for_the_database_is_stored_at_the_next_start() {
    for signal in ["KILL", "TERM"] {
        let (data, other_site) = (Data::postgres(), Data::postgres());
        let (mut node, server) = (data.serve(""), data.postgres.as_ref().unwrap());
        let (a, b) = (node.player("A").await, node.player("B").await);
        let ([mut first, mut second], _) = begin_quick_match([&a, &b], "puyo").await;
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
        let is_stored = async || records(&mut node.stranger(), "").await.len() == 1;
        eventually("it is stored", is_stored).await;
        assert_eq!(standing(&a, &node).await["rating"]["value"], 1662);
        node.signal("TERM");
        node.exit().await;
        assert_eq!(fs::read_dir(&data.folder).unwrap().count(), 0);
    }
}
