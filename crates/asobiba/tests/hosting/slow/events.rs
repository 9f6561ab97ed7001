//! Events through kills, and across nodes.

use asobiba_api::{EventStatus, RoomState};
use asobiba_test_support::{Evening, play, play_until};
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Pair;
use crate::support::Data;

/// Starts a final to two wins, and plays it until the first seat has won a round.
async fn play_one_round(evening: &mut Evening) {
    evening.organise("POST /start", Value::Null).await;
    let pairing = evening.open().await.remove(0);
    let [mut first, mut second] = evening.sit(&pairing).await;
    let is_stored = |room: &RoomState| room.rounds.iter().any(|round| round.record.is_some());
    tokio::join!(
        play_until(&mut first, false, is_stored),
        play_until(&mut second, true, is_stored)
    );
}

async fn assert_one_more_round_wins(evening: &mut Evening) {
    let pairing = evening.open().await.remove(0);
    let [mut first, mut second] = evening.sit(&pairing).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert_eq!(room.rounds.len(), 2);
    let event =
        evening.wait_for("it finishes", |event| event.head.status == EventStatus::Finished).await;
    assert_eq!(
        (&event.pairings[0].scores, &event.standings[0].name),
        (&vec![Some(2), Some(0)], &"P0".into())
    );
    let path = format!("matches/{}", event.pairings[0].match_id.as_ref().unwrap());
    assert_eq!(evening.organiser.get(&path).await["entry"]["roundCount"], 2);
}

#[tokio::test]
async fn after_a_kill_only_the_running_round_is_played_again_and_a_backup_holds_the_event() {
    let data = Data::sqlite();
    let mut node = data.serve("");
    let mut evening =
        Evening::gather(&node, json!({ "format": "knockout", "firstTo": 2 }), 2).await;
    play_one_round(&mut evening).await;
    node.kill();
    let node = data.serve("");
    evening.move_to(&node);
    assert_one_more_round_wins(&mut evening).await;

    let (before, copy, file) = (evening.state().await, Data::postgres(), data.file("backup"));
    data.run("admin backup backup").unwrap();
    copy.run(&format!("admin restore {}", file.display())).unwrap();
    let node = copy.serve("");
    evening.move_to(&node);
    assert_eq!(evening.state().await, before);
    evening
        .organiser
        .ok("POST events", json!({ "name": "Next", "game": "puyo", "format": "arena" }))
        .await;
}

#[tokio::test]
async fn another_node_takes_over_the_matches_of_one_that_is_killed() {
    let Pair { nodes: [mut first, mut second], nats: _nats, data: _data } = Pair::start("").await;
    let mut evening =
        Evening::gather(&first, json!({ "format": "knockout", "firstTo": 2 }), 1).await;
    evening.join(second.guest("P1").await).await;
    play_one_round(&mut evening).await;

    let (lost, left) = match first.metric("asobiba_rooms").await > 0.0 {
        true => (&mut first, &second),
        false => (&mut second, &first),
    };
    lost.kill();
    evening.move_to(left);
    assert_one_more_round_wins(&mut evening).await;
}

#[tokio::test]
async fn changes_at_two_nodes_at_once_are_all_kept() {
    let pair = Pair::start("").await;
    let mut evening =
        Evening::gather(&pair.nodes[0], json!({ "format": "swiss", "rounds": 2 }), 0).await;
    let line = evening.line("POST /players");
    let join =
        async |number: usize| pair.nodes[number % 2].guest("P").await.ok(&line, Value::Null).await;
    join_all((0..16).map(join)).await;
    evening.organise("POST /start", Value::Null).await;
    let open = evening.open().await;
    let set = async |id: u32| {
        let mut organiser = pair.nodes[id as usize % 2].with_session_of(&evening.organiser);
        organiser.ok(&evening.line(&format!("PUT /pairings/{id}")), json!({ "winner": 0 })).await
    };
    join_all(open.iter().map(|pairing| set(pairing.id))).await;
    for node in &pair.nodes {
        evening.move_to(node);
        let event = evening.state().await;
        assert_eq!((event.standings.len(), event.pairings.len(), event.head.round), (16, 16, 2));
    }
}
