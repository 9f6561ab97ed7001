//! Two nodes on PostgreSQL and NATS.

use asobiba_api::{CloseReason, ServerMessage};
use asobiba_test_support::{PASSWORD, begin, eventually, is_playing, is_stored, play};
use serde_json::{Value, json};

use crate::rig::{Data, Pair, begin_quick_match, come_back, forfeit, records, until_readiness_is};

/// Which of the nodes runs the only room.
async fn owner(pair: &Pair) -> usize {
    usize::from(pair.nodes[0].metric("asobiba_rooms").await == 0.0)
}

#[tokio::test]
async fn log_ins_quick_match_and_the_live_list_span_the_nodes_and_a_result_commits_once() {
    let pair = Pair::start("").await;
    let [mut a, _] = pair.players().await;
    let mut b = pair.nodes[0].stranger();
    b.ok("POST session", json!({ "name": "B", "password": PASSWORD })).await;
    let mut b = pair.nodes[1].admit(&b);
    let ([mut first, mut second], code) = begin_quick_match([&a, &b], "puyo").await;
    let watch = async {
        for visitor in [&mut a, &mut b] {
            eventually("it is listed", async || {
                visitor.get("lobby").await["live"][0]["code"] == code
            })
            .await;
            let lobby = visitor.get("lobby").await;
            assert_eq!(
                (&lobby["ownRoom"], &lobby["games"][0]["playing"]),
                (&json!(code), &json!(2))
            );
            assert_eq!(visitor.get(&format!("rooms/{code}")).await["code"], code);
        }
        play(&mut pair.nodes[1 - owner(&pair).await].stranger().enter(&code).await, false).await
    };
    let (.., room) = tokio::join!(play(&mut first, false), play(&mut second, true), watch);
    assert!(room.rounds.iter().all(|round| !round.by_forfeit));
    assert_eq!(records(&mut b, "").await.len(), 2);
    let own = b.get("users/A").await["games"][0].take();
    assert_eq!([&own["ratedMatches"], &own["rating"]["value"]], [1, 1662]);

    pair.nodes[0].admit(&b).ok("DELETE session", Value::Null).await;
    assert_eq!(b.get("me").await["user"], Value::Null);
    assert_eq!(b.enter("NOROOM").await.closed().await, CloseReason::NoSuchRoom);
}

#[tokio::test]
async fn a_dead_node_s_round_ends_unrated_and_the_other_takes_over_the_queues() {
    let mut pair = Pair::start("").await;
    let players = pair.players().await;
    let (mut sockets, code) = begin_quick_match(players.each_ref(), "puyo").await;
    let dead = owner(&pair).await;
    pair.nodes[dead].kill();
    sockets[1 - dead].broken().await;

    let [mut a, b] = players.each_ref().map(|player| pair.nodes[1 - dead].admit(player));
    for player in [&a, &b] {
        let (_, told) = come_back(player, &format!("rooms/{code}")).await;
        assert!(
            matches!(told, ServerMessage::Closed { reason: CloseReason::Interrupted, .. }),
            "{told:?}"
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
    let [mut first, _] = begin([&a, &b], &code).await;
    pair.nodes[1].kill();
    let mut second = pair.nodes[0].admit(&b).enter(&code).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert_eq!((room.rounds[0].winner, room.rounds[0].by_forfeit), (0, false));
}

#[tokio::test]
async fn a_match_goes_on_after_nats_restarts() {
    let mut pair = Pair::start("").await;
    let [mut a, b] = pair.players().await;
    let code = a.open_room(1).await;
    let [mut first, mut second] = begin([&a, &b], &code).await;
    pair.nats.stop();
    let outage = async {
        until_readiness_is(&pair.nodes[1], 503).await;
        pair.nats.start_again().unwrap();
        second.broken().await;
        play(&mut come_back(&b, &format!("rooms/{code}")).await.0, true).await
    };
    let (room, _) = tokio::join!(play(&mut first, false), outage);
    assert_eq!((room.rounds[0].winner, room.rounds[0].by_forfeit), (0, false));
    until_readiness_is(&pair.nodes[1], 200).await;
    assert!(forfeit([&a, &b], "puyo").await.is_rated);
}

#[tokio::test]
async fn no_one_loses_rating_to_a_long_outage_of_nats() {
    let mut pair = Pair::start("").await;
    let players = pair.players().await;
    let (mut sockets, _) = begin_quick_match(players.each_ref(), "puyo").await;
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
    let [mut first, mut second] = begin([&a, &b], &code).await;
    let server = pair.data.postgres.as_ref().unwrap();
    server.stop().unwrap();
    let repair = async {
        let has_noticed = async || pair.nodes[0].log().contains("cannot renew");
        eventually("the leases fail", has_noticed).await;
        server.start_again().unwrap();
    };
    let (room, ..) = tokio::join!(play(&mut first, false), play(&mut second, true), repair);
    assert!(!room.rounds[0].by_forfeit);
    let (_, told) = come_back(&b, &format!("rooms/{code}")).await;
    assert!(matches!(told, ServerMessage::Room { .. }), "{told:?}");
}

#[tokio::test]
async fn a_draining_or_full_node_passes_new_rooms_on() {
    let mut pair = Pair::start("--max-rooms 2").await;
    let [mut a, b] = pair.players().await;
    let code = a.open_room(1).await;
    let [mut first, mut second] = begin([&a, &b], &code).await;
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
    until_readiness_is(&pair.nodes[0], 503).await;
    let next = a.open_room(1).await;
    assert_eq!(pair.nodes[1].metric("asobiba_rooms").await, 2.0);

    first.leave().await;
    second.room(is_stored).await;
    assert_eq!(second.closed().await, CloseReason::Restarting);
    assert!(pair.nodes[0].exit().await.success());
    let [mut first, _] = begin([&pair.nodes[1].admit(&a), &b], &next).await;
    first.room(is_playing).await;
}

#[test]
fn a_bus_needs_a_shared_database() {
    let said = Data::sqlite().run("--listen 127.0.0.1:0 --nats nats://127.0.0.1:1").unwrap_err();
    assert!(said.contains("--nats needs --database postgres://"), "{said}");
}
