use asobiba_api::{BotMessage, CloseReason, EventStatus, ServerMessage};
use asobiba_test_support::{Evening, eventually, is_playing, is_stored, play};
use serde_json::{Value, json};

use super::{bot, enter, is_over, open_room};
use crate::support::Site;

#[tokio::test]
async fn a_room_takes_a_bot_unless_it_is_open_or_says_otherwise_or_is_of_another_kind() {
    let site = Site::start().await;
    let (mut host, bot) = (site.guest("Host").await, bot(&site, "Robo").await);
    for (game, options, is_seated) in [
        ("puyo", json!({}), true),
        ("puyo", json!({ "allowsBots": false }), false),
        ("puyo", json!({ "isOpen": true }), false),
        ("puyo", json!({ "isOpen": true, "allowsBots": true }), true),
        ("sevens", json!({}), false),
    ] {
        let code = open_room(&mut host, game, options.clone()).await;
        let expected = (!is_seated).then_some(CloseReason::NoSeat);
        let closed = match enter(&bot, &code, "puyo").await.next().await {
            BotMessage::Closed { reason, .. } => Some(reason),
            _ => None,
        };
        assert_eq!(closed, expected, "{game} {options}");
    }
    assert_eq!(enter(&bot, "NONE", "puyo").await.wait_for_close().await, CloseReason::NoSuchRoom);
}

#[tokio::test]
async fn a_bot_agrees_to_either_rematch_leaves_the_choices_to_a_person_and_can_be_sent_away() {
    let site = Site::start().await;
    let (person, mut client) = (site.guest("Aoi").await, bot(&site, "Robo").await);
    let code = open_room(&mut client, "puyo", json!({})).await;
    let mut bot = enter(&client, &code, "puyo").await;
    let mut socket = person.join_room(&code).await;
    socket.ready("reset").await;
    let (room, _) = tokio::join!(play(&mut socket, true), bot.play_until(is_stored));
    assert_eq!((room.chooser, room.is_rated), (1, false));

    socket.ready("keep").await;
    assert_eq!(socket.wait_for_room(is_playing).await.0.goal, 2);
    socket.send_json(json!({ "type": "remove", "seat": 0 })).await;
    assert_eq!(bot.wait_for_close().await, CloseReason::Removed);
}

#[tokio::test]
async fn bots_meet_only_each_other_on_a_listed_ladder_with_its_own_ranking() {
    let site = Site::with_timeouts("ladder_rest=0").await;
    let (one, two) = (bot(&site, "One").await, bot(&site, "Two").await);
    let mut person = site.player("Aoi").await;
    // Not even in the queue's own socket does a bot meet a person.
    let (mut waiting, mut plain) = (person.join_queue().await, one.join_queue().await);
    for socket in [&mut waiting, &mut plain] {
        socket.wait_for(|message| (message == ServerMessage::Waiting).then_some(())).await;
    }
    assert_eq!(person.get("lobby").await["games"][0]["waiting"], 1);

    let path = "bots/socket?game=puyo&ladder=true";
    let mut first = one.connect_bot(path).await;
    assert_eq!(plain.wait_for_close().await, CloseReason::Replaced);
    let mut second = two.connect_bot(path).await;
    let (room, _) = tokio::join!(first.play_until(is_playing), second.play_until(is_playing));
    assert!(room.is_rated && room.options.is_listed);
    tokio::join!(first.play_until(is_over), second.play_until(is_over));

    let mut ranked = async |query: &str| {
        person.get(&format!("leaderboards/puyo/rating{query}")).await["entries"]
            .as_array()
            .unwrap()
            .len()
    };
    eventually("both are ranked", async || ranked("?bots=true").await == 2).await;
    assert_eq!(ranked("").await, 0);
    assert_eq!(person.get("lobby").await["games"][0]["waiting"], 1);
}

#[tokio::test]
async fn a_bot_whose_opponent_on_the_ladder_never_comes_is_soon_free_again() {
    let site = Site::with_timeouts("ladder_rest=0,arrival=5000").await;
    let _absent = bot(&site, "One").await.join_queue().await;
    let mut socket = bot(&site, "Two").await.connect_bot("bots/socket?game=puyo&ladder=true").await;
    socket.wait_for(|message| matches!(message, BotMessage::Room { .. }).then_some(())).await;
    socket.wait_for(|message| (message == BotMessage::Waiting).then_some(())).await;
}

#[tokio::test]
async fn bots_join_an_event_that_allows_them_and_are_taken_to_their_matches() {
    let site = Site::with_timeouts("event_rest=0").await;
    let mut evening =
        Evening::gather(&site, json!({ "format": "knockout", "allowsBots": true }), 0).await;
    let path = format!("events/{}/bot-socket?game=puyo", evening.code);
    for name in ["One", "Two", "Three"] {
        let mut socket = bot(&site, name).await.connect_bot(&path).await;
        tokio::spawn(async move { socket.play_until(|_| false).await });
    }
    assert_eq!(site.anonymous().get("online").await["bots"], json!([]));
    evening.organise("POST /start", Value::Null).await;
    let event =
        evening.wait_for("it ends", |event| event.head.status == EventStatus::Finished).await;
    assert!(event.standings.iter().all(|row| row.is_bot && row.played > 0));
    let (_, _, csv) =
        evening.organiser.request(&evening.line("GET /standings.csv"), Value::Null).await;
    assert!(csv.contains(",One (bot),"), "{csv}");

    let plain = json!({ "name": "People", "game": "puyo", "format": "swiss" });
    let code = evening.organiser.ok("POST events", plain).await["code"].take();
    let line = format!("POST events/{}/players", code.as_str().unwrap());
    assert_eq!(bot(&site, "Four").await.problem(&line, Value::Null).await, "403 forbidden");
}
