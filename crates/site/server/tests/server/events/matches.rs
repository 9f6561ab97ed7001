//! Events whose matches are played.

use asobiba_api::{CloseReason, Decision, EventState, Presence, RoomPhase, RoomRefusal, RoomState};
use asobiba_test_support::{Evening, eventually, is_playing, play, play_until};
use serde_json::{Value, json};

use super::{is_finished, table};
use crate::{
    gathering::{play_any, refusal},
    support::Site,
};

#[tokio::test]
async fn a_played_match_decides_its_pairing_and_its_records_are_unlisted() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout", "firstTo": 2 }), 2).await;
    let pairing = evening.open().await.remove(0);
    let mut intruder = site.guest("X").await.join_room(pairing.room.as_ref().unwrap()).await;
    assert_eq!(refusal(&mut intruder, json!({ "type": "sit" })).await.0, RoomRefusal::Full);
    let [mut first, mut second] = evening.sit(&pairing).await;
    let change = json!({ "type": "remove", "seat": 1 });
    assert_eq!(refusal(&mut first, change).await.0, RoomRefusal::Fixed);
    tokio::join!(play(&mut first, true), play(&mut second, false));

    let event = evening.wait_for("it finishes", is_finished).await;
    let played = &event.pairings[0];
    assert_eq!((played.winner, played.decision), (Some(1), Some(Decision::Played)));
    assert_eq!(played.scores, [Some(0), Some(2)]);
    let mut stranger = site.anonymous();
    let stored = stranger.get(&format!("matches/{}", played.match_id.as_ref().unwrap())).await;
    assert_eq!(
        json!([stored["entry"]["mode"], stored["entry"]["roundCount"]]),
        json!(["event", 2])
    );
    assert_eq!(stranger.get("records").await["records"], json!([]));
}

#[tokio::test]
async fn cpus_play_people_and_each_other() {
    let site = Site::start().await;
    let mut evening =
        Evening::gather(&site, json!({ "format": "swiss", "rounds": 1, "isListed": true }), 1)
            .await;
    for level in [1, 1, 3] {
        evening.organise("POST /cpus", json!({ "level": level })).await;
    }
    assert_eq!(
        evening.organiser.problem(&evening.line("POST /cpus"), json!({ "level": 11 })).await,
        "400 badRequest"
    );
    evening.organise("POST /start", Value::Null).await;
    let room = evening.open().await[0].room.clone().unwrap();
    let mut socket = evening.players[0].join_room(&room).await;
    socket.ready("reset").await;
    play_any(&mut socket, true, |room| room.phase == RoomPhase::Over).await;
    let event = evening.wait_for("it finishes", is_finished).await;
    assert!(event.pairings.iter().all(|pairing| pairing.decision == Some(Decision::Played)));
    assert_eq!(event.pairings[0].winner, Some(1));
    assert_eq!(site.anonymous().get("records").await["records"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_no_show_loses_and_is_left_out_until_they_come_back() {
    let site = Site::with_timeouts("event_rest=0,event_arrival=3000").await;
    let mut evening = Evening::start(&site, json!({ "format": "swiss", "rounds": 3 }), 4).await;
    let open = evening.open().await;
    let mut waiting = evening.players[2].join_room(open[0].room.as_ref().unwrap()).await;
    waiting.ready("reset").await;
    let _playing = evening.sit(&open[1]).await;
    assert_eq!(waiting.wait_for_close().await, CloseReason::Interrupted);
    let event = evening.state().await;
    assert_eq!(
        (event.pairings[0].winner, event.pairings[0].decision),
        (Some(1), Some(Decision::Walkover))
    );
    let presence =
        |event: &EventState| event.standings.iter().find(|row| row.player == 0).unwrap().presence;
    assert_eq!(presence(&event), Presence::Away);
    let join = evening.line("POST /players");
    evening.players[0].ok(&join, Value::Null).await;
    assert_eq!(presence(&evening.state().await), Presence::Active);
}

#[tokio::test]
async fn an_event_that_no_one_turns_up_for_pauses_and_opens_its_rooms_again_when_resumed() {
    let site = Site::with_timeouts("event_rest=0,event_arrival=300").await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout" }), 4).await;
    let event = evening.wait_for("it pauses", |event| event.head.is_deserted).await;
    assert!(event.pairings.iter().all(|pairing| pairing.decision.is_none()));
    let (mut client, line) =
        (site.anonymous(), format!("GET rooms/{}", event.pairings[0].room.as_ref().unwrap()));
    eventually("its rooms close", async || client.request(&line, Value::Null).await.0 == 404).await;
    evening.organise("PATCH", json!({ "isPaused": false })).await;
    assert_eq!(client.request(&line, Value::Null).await.0, 200);
}

#[tokio::test]
async fn setting_a_result_ends_the_match_that_is_being_played() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout" }), 2).await;
    let pairing = evening.open().await.remove(0);
    let [mut first, _second] = evening.sit(&pairing).await;
    evening.set_winner(pairing.id, 1).await;
    assert_eq!(first.wait_for_close().await, CloseReason::Interrupted);
    assert_eq!(table(&evening.state().await), [("P1", 1), ("P0", 0)]);
}

#[tokio::test]
async fn another_phone_takes_over_a_player_s_place_with_the_score_so_far() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout", "firstTo": 2 }), 2).await;
    let pairing = evening.open().await.remove(0);
    let [mut first, mut second] = evening.sit(&pairing).await;
    let has_a_round = |room: &RoomState| room.rounds.iter().any(|round| round.record.is_some());
    tokio::join!(
        play_until(&mut first, false, has_a_round),
        play_until(&mut second, true, has_a_round)
    );

    let key = evening.organise("POST /players/0/handover", Value::Null).await;
    let (mut phone, line) = (site.guest("").await, evening.line("POST /handover"));
    assert_eq!(phone.ok(&line, key.clone()).await["player"], 0);
    assert_eq!(site.guest("Thief").await.problem(&line, key).await, "404 notFound");
    assert_eq!(second.wait_for_close().await, CloseReason::Interrupted);
    evening.players[0] = phone;
    let pairing = evening.open().await.remove(0);
    let [mut first, mut second] = evening.sit(&pairing).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    assert_eq!((room.rounds.len(), room.seats[0].as_ref().unwrap().name.as_str()), (2, "P0"));
    assert_eq!(
        evening.wait_for("it finishes", is_finished).await.pairings[0].scores,
        [Some(2), Some(0)]
    );
}

#[tokio::test]
async fn a_round_from_which_both_players_vanish_is_played_again() {
    let site = Site::with_timeouts("forfeit=5000").await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout" }), 2).await;
    let pairing = evening.open().await.remove(0);
    drop(evening.sit(&pairing).await);
    let (mut client, line) =
        (site.anonymous(), format!("GET rooms/{}", pairing.room.as_ref().unwrap()));
    eventually("it waits again", async || {
        client.request(&line, Value::Null).await.2.contains("\"waiting\"")
    })
    .await;
    assert_eq!(evening.open().await.len(), 1);
}

#[tokio::test]
async fn a_table_scores_the_seats_beaten_and_nothing_for_whoever_is_absent() {
    let site =
        Site::with_timeouts("event_rest=0,event_arrival=3000,stand_in=0,deserted_hold=0").await;
    let settings = json!({ "game": "sevens", "format": "swiss", "rounds": 1 });
    let mut evening = Evening::start(&site, settings, 4).await;
    let sit = async |evening: &mut Evening| {
        let path = format!("rooms/{}", evening.open().await[0].room.as_ref().unwrap());
        let mut sockets = Vec::new();
        for player in &evening.players[..3] {
            sockets.push(player.connect(&path, "sevens").await);
            sockets.last_mut().unwrap().ready("reset").await;
        }
        sockets
    };
    assert_eq!(sit(&mut evening).await[0].wait_for_close().await, CloseReason::Interrupted);
    let mut sockets = sit(&mut evening).await;
    let (room, _) = sockets[2].wait_for_room(is_playing).await;
    assert!(room.seats[3].as_ref().unwrap().cpu.is_some());
    drop(sockets);

    let event = evening.wait_for("it finishes", is_finished).await;
    let places = &event.pairings[0].places;
    assert!(places[..3].iter().all(Option::is_some) && places[3].is_none(), "{places:?}");
    for row in &event.standings {
        assert_eq!(row.points as usize, places[row.player].map_or(0, |place| 4 - place));
    }
}
