//! Two nodes on PostgreSQL and NATS.

use asobiba_api::{CloseReason, ServerMessage};
use asobiba_test_support::{
    PASSWORD, eventually, is_playing, is_stored, play, play_until, start_match,
};
use serde_json::{Value, json};

use super::{Pair, is_over, postgres_with_short_forfeit, reconnect};
use crate::support::{forfeit, records, start_quick_match, wait_for_readiness};

/// Returns the index of the node that runs the only room.
async fn owner(pair: &Pair) -> usize {
    usize::from(pair.nodes[0].metric("asobiba_rooms").await == 0.0)
}

#[tokio::test]
async fn log_ins_quick_match_and_the_live_list_span_the_nodes_and_a_result_commits_once() {
    let pair = Pair::start("").await;
    let [mut a, _] = pair.players().await;
    let mut b = pair.nodes[0].anonymous();
    b.ok("POST session", json!({ "name": "B", "password": PASSWORD })).await;
    let mut b = pair.nodes[1].with_session_of(&b);
    let ([mut first, mut second], code) = start_quick_match([&a, &b], "puyo").await;
    for client in [&mut a, &mut b] {
        eventually("it is listed", async || client.get("lobby").await["live"][0]["code"] == code)
            .await;
        let lobby = client.get("lobby").await;
        assert_eq!((&lobby["ownRoom"], &lobby["games"][0]["playing"]), (&json!(code), &json!(2)));
        assert_eq!(client.get(&format!("rooms/{code}")).await["code"], code);
    }
    let mut watcher = pair.nodes[1 - owner(&pair).await].anonymous().join_room(&code).await;
    let (.., room) =
        tokio::join!(play(&mut first, false), play(&mut second, true), play(&mut watcher, false));
    assert!(room.rounds.iter().all(|round| !round.by_forfeit));
    assert_eq!(records(&mut b, "").await.len(), 2);
    let own = b.get("users/A").await["games"][0].take();
    assert_eq!([&own["ratedMatches"], &own["rating"]["value"]], [1, 1662]);

    pair.nodes[0].with_session_of(&b).ok("DELETE session", Value::Null).await;
    assert_eq!(b.get("me").await["user"], Value::Null);
    assert_eq!(b.join_room("NOROOM").await.wait_for_close().await, CloseReason::NoSuchRoom);
}

#[tokio::test]
async fn a_proxy_that_tries_the_next_node_is_turned_away_by_all_but_the_room_s_own() {
    let pair = Pair::start("").await;
    let [mut a, mut b] = pair.players().await;
    let code = a.open_room(1).await;
    for client in [&mut a, &mut b] {
        client.headers.push(("x-tries-next-node", "1".into()));
    }
    a.join_room(&code).await.wait_for_room(|room| room.code == code).await;
    let refusal = b.try_connect(&format!("rooms/{code}/socket?version=1.1")).await.err().unwrap();
    assert!(refusal.to_string().contains("404"), "{refusal}");
    assert_eq!(b.join_room("NOROOM").await.wait_for_close().await, CloseReason::NoSuchRoom);
}

#[tokio::test]
async fn an_admin_s_commands_reach_every_node() {
    let Pair { nodes: [first, second], data, nats: _nats } = Pair::start("").await;
    crate::admin::assert_commands_reach_open_rooms(&data, [&first, &second]).await;
}

#[tokio::test]
async fn an_open_room_is_offered_arranged_and_changed_from_the_other_node() {
    let pair = Pair::start("").await;
    let [mut a, mut b] = pair.players().await;
    let options = json!({ "seats": 3, "isOpen": true });
    let room = a.ok("POST rooms", json!({ "game": "puyo", "options": options })).await;
    let code = room["code"].as_str().unwrap();
    let mut host = pair.nodes[1].with_session_of(&a).join_room(code).await;
    eventually("it is offered", async || b.get("lobby").await["open"][0]["code"] == code).await;
    let mut friend = b.join_room(code).await;
    friend.send_json(json!({ "type": "ready", "game": "stacker" })).await;
    host.wait_for_room(|room| room.seats[1].is_some()).await;
    host.send_json(json!({ "type": "setCpu", "level": 1 })).await;
    host.ready("reset").await;
    assert_eq!(friend.wait_for_room(is_playing).await.0.lineup.unwrap().seats, [0, 1, 2]);
    friend.leave().await;
    host.wait_for_room(is_stored).await;
    host.send_json(json!({ "type": "changeGame", "game": "sevens" })).await;
    assert_eq!(host.wait_for_close().await, CloseReason::GameChanged);
    assert_eq!(b.get(&format!("rooms/{code}")).await["game"], "sevens");
}

#[tokio::test]
async fn a_dead_node_s_round_ends_unrated_and_the_other_takes_over_the_queues() {
    let mut pair = Pair::start("").await;
    let players = pair.players().await;
    let (mut sockets, code) = start_quick_match(players.each_ref(), "puyo").await;
    let dead = owner(&pair).await;
    pair.nodes[dead].kill();
    sockets[1 - dead].wait_for_disconnect().await;

    let [mut a, b] = players.each_ref().map(|player| pair.nodes[1 - dead].with_session_of(player));
    for player in [&a, &b] {
        let (_, message) = reconnect(player, &format!("rooms/{code}")).await;
        assert!(
            matches!(message, ServerMessage::Closed { reason: CloseReason::Interrupted, .. }),
            "{message:?}"
        );
    }
    let lobby = a.get("lobby").await;
    assert_eq!((&lobby["live"], &lobby["ownRoom"]), (&json!([]), &Value::Null));
    assert!(records(&mut a, "").await.is_empty());
    assert_eq!(a.get("users/A").await["games"], json!([]));
    assert!(forfeit([&a, &b], "puyo").await.is_rated);
}

#[tokio::test]
async fn a_player_whose_own_node_dies_plays_on_at_the_room_s() {
    let mut pair = Pair::start("").await;
    let [mut a, b] = pair.players().await;
    let code = a.open_room(1).await;
    let [mut first, _] = start_match([&a, &b], &code).await;
    pair.nodes[1].kill();
    let mut second = pair.nodes[0].with_session_of(&b).join_room(&code).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert_eq!((room.rounds[0].winner, room.rounds[0].by_forfeit), (0, false));
}

#[tokio::test]
async fn a_match_goes_on_after_nats_restarts() {
    let mut pair = Pair::start("").await;
    let [mut a, b] = pair.players().await;
    let code = a.open_room(1).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    pair.nats.stop();
    let outage = async {
        wait_for_readiness(&pair.nodes[1], 503).await;
        pair.nats.start_again().unwrap();
        second.wait_for_disconnect().await;
        play(&mut reconnect(&b, &format!("rooms/{code}")).await.0, true).await
    };
    let (room, _) = tokio::join!(play(&mut first, false), outage);
    assert_eq!((room.rounds[0].winner, room.rounds[0].by_forfeit), (0, false));
    wait_for_readiness(&pair.nodes[1], 200).await;
    assert!(forfeit([&a, &b], "puyo").await.is_rated);
}

#[tokio::test]
async fn no_one_loses_rating_to_a_long_outage_of_nats() {
    let mut pair = Pair::on(postgres_with_short_forfeit(), "").await;
    let players = pair.players().await;
    let (mut sockets, _) = start_quick_match(players.each_ref(), "puyo").await;
    pair.nats.stop();
    let near = owner(&pair).await;
    let room = play(&mut sockets[near], false).await;
    assert!(!room.is_rated && room.rounds[0].by_forfeit);
    assert_eq!(players[0].clone().get("users/A").await["games"][0]["ratedMatches"], 0);
}

#[tokio::test]
async fn the_nodes_keep_their_rooms_while_their_leases_cannot_be_renewed() {
    let pair = Pair::start("").await;
    let [mut a, b] = pair.players().await;
    let code = a.open_room(1).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    let server = pair.data.postgres.as_ref().unwrap();
    server.stop().unwrap();
    eventually("the leases fail", async || pair.nodes[0].log().contains("cannot renew")).await;
    tokio::join!(play_until(&mut first, false, is_over), play_until(&mut second, true, is_over));
    server.start_again().unwrap();
    let (room, _) = first.wait_for_room(is_stored).await;
    assert!(!room.rounds[0].by_forfeit);
    let (_, message) = reconnect(&b, &format!("rooms/{code}")).await;
    assert!(matches!(message, ServerMessage::Room { .. }), "{message:?}");
}

#[tokio::test]
async fn a_draining_or_full_node_passes_new_rooms_on() {
    let mut pair = Pair::start("--max-rooms 2").await;
    let [mut a, b] = pair.players().await;
    let code = a.open_room(1).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    for rooms in [[2.0, 0.0], [2.0, 1.0]] {
        a.open_room(1).await;
        assert_eq!(
            [
                pair.nodes[0].metric("asobiba_rooms").await,
                pair.nodes[1].metric("asobiba_rooms").await
            ],
            rooms
        );
    }
    pair.nodes[0].signal("TERM");
    wait_for_readiness(&pair.nodes[0], 503).await;
    let next = a.open_room(1).await;
    assert_eq!(pair.nodes[1].metric("asobiba_rooms").await, 2.0);

    first.leave().await;
    second.wait_for_room(is_stored).await;
    assert_eq!(second.wait_for_close().await, CloseReason::Restarting);
    assert!(pair.nodes[0].exit().await.success());
    let [mut first, _] = start_match([&pair.nodes[1].with_session_of(&a), &b], &next).await;
    first.wait_for_room(is_playing).await;
}
