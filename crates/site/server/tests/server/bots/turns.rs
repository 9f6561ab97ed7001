use asobiba_api::{BotMessage, CloseReason};
use asobiba_test_support::{ApiClient, BotSocket, eventually, is_stored};
use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::{bot, enter, is_over, open_room};
use crate::support::Site;

/// A turn then lasts many seconds, so that no test depends on the machine's speed.
const REAL_TIME: &str = "room_speed=1,countdown=100";

/// Starts a match between two bots, of which the first has opened the room.
async fn duel(site: &Site, games: [&str; 2]) -> ([ApiClient; 2], [BotSocket; 2], String) {
    let mut bots = [bot(site, "One").await, bot(site, "Two").await];
    let code = open_room(&mut bots[0], games[0], json!({})).await;
    let sockets = [enter(&bots[0], &code, games[0]).await, enter(&bots[1], &code, games[1]).await];
    (bots, sockets, code)
}

#[tokio::test]
async fn two_bots_play_each_game_and_a_mixed_round_to_a_stored_result() {
    for games in [["puyo"; 2], ["stacker"; 2], ["puyo", "stacker"]] {
        let site = Site::start().await;
        let ([mut one, _], [mut first, mut second], _) = duel(&site, games).await;
        let (room, _) = tokio::join!(first.play_until(is_stored), second.play_until(is_stored));
        let record = one.get(&format!("records/{}", room.rounds[0].record.as_ref().unwrap())).await;
        assert_eq!(record["game"], if games[0] == games[1] { games[0] } else { "party" });
        let played = one.get(&format!("matches/{}", room.r#match.unwrap())).await;
        for seat in 0..2 {
            assert!(room.seats[seat].as_ref().unwrap().is_bot && !room.rounds[0].by_forfeit);
            assert_eq!(
                [&record["seats"][seat]["isBot"], &played["entry"]["players"][seat]["isBot"]],
                [true; 2]
            );
        }
        assert_eq!(one.get("users/One/opponents").await["opponents"][0]["isBot"], true);
    }
}

#[tokio::test]
async fn an_illegal_move_is_refused_and_may_be_tried_again_and_the_piece_lands_as_asked() {
    let site = Site::with_timeouts(REAL_TIME).await;
    let (_, [mut bot, _other], _) = duel(&site, ["puyo"; 2]).await;
    let turn = bot.turn().await;
    assert_eq!(
        (turn.view["pairs"].as_array().unwrap().len(), &turn.view["opponent"]["garbage"]),
        (3, &json!(0))
    );
    let (wall, left) =
        (json!({ "column": 0, "rotation": "left" }), json!({ "column": 0, "rotation": "up" }));
    assert!(turn.legal.contains(&left) && !turn.legal.contains(&wall));
    for (id, played, answer) in [
        (turn.id, &wall, "illegal"),
        (turn.id, &json!({ "column": 200, "rotation": "right" }), "illegal"),
        (turn.id, &json!("S6"), "illegal"),
        (turn.id + 1, &left, "early"),
        (turn.id, &left, "accepted"),
    ] {
        assert_eq!(bot.try_move(id, played).await, answer, "{played}");
    }
    let pair = Vec::from_iter(turn.view["pairs"][0].as_str().unwrap().chars());
    let rows = json!([format!("{}.....", pair[1]), format!("{}.....", pair[0])]);
    assert_eq!(bot.turn().await.view["field"], rows);
    assert_eq!(bot.try_move(turn.id, &left).await, "stale");
}

#[tokio::test]
async fn a_stacker_bot_may_hold_and_no_move_off_the_board_is_taken() {
    let site = Site::with_timeouts(REAL_TIME).await;
    let (_, [mut bot, _other], _) = duel(&site, ["stacker"; 2]).await;
    let turn = bot.turn().await;
    let queue = turn.view["queue"].as_array().unwrap();
    assert_eq!((queue.len(), &turn.view["board"]), (6, &json!([])));
    for (x, y) in [(127, 127), (-128, 0), (4, 30), (0, 0)] {
        let location = json!({ "type": queue[0], "orientation": "south", "x": x, "y": y });
        assert_eq!(bot.try_move(turn.id, &json!({ "location": location })).await, "illegal");
    }
    let held = turn.legal.iter().find(|one| one["location"]["type"] == queue[1]).unwrap();
    assert_eq!(bot.try_move(turn.id, held).await, "accepted");
    let next = bot.turn().await;
    assert_eq!(
        (next.id, &next.view["hold"], &next.view["queue"][0]),
        (turn.id + 1, &queue[0], &queue[2])
    );
}

#[tokio::test]
async fn without_an_answer_the_piece_falls() {
    let site = Site::start().await;
    let (_, [mut bot, _other], _) = duel(&site, ["puyo"; 2]).await;
    let (first, second) = (bot.turn().await, bot.turn().await);
    let rows = second.view["field"].as_array().unwrap();
    assert!(
        rows.len() == 2
            && rows.iter().all(|row| row.as_str().unwrap().find(|c| c != '.') == Some(2))
    );
    assert_eq!(bot.try_move(first.id, &first.legal[0]).await, "stale");
}

#[tokio::test]
async fn a_bot_that_answers_at_once_places_no_more_than_the_top_speed() {
    let site = Site::start().await;
    let ([mut one, _], sockets, _) = duel(&site, ["stacker"; 2]).await;
    let play = async |mut socket: BotSocket| loop {
        match socket.next().await {
            BotMessage::Turn { id, view, legal } => {
                let turn = asobiba_test_support::Turn { id, view, legal };
                socket.send_move(id, turn.lowest()).await;
            }
            BotMessage::Room { room, .. } if is_stored(&room) => return room,
            _ => {}
        }
    };
    let rooms = futures_util::future::join_all(sockets.map(play)).await;
    let record = one.get(&format!("records/{}", rooms[0].rounds[0].record.as_ref().unwrap())).await;
    let speed = record["seats"][0]["figures"]["piecesPerSecond"].as_f64().unwrap();
    assert!(speed > 0.0 && speed < 3.3, "{speed}");
}

#[tokio::test]
async fn a_sevens_bot_sees_only_its_own_hand_and_plays_a_table_to_its_end() {
    let site = Site::start().await;
    let mut client = bot(&site, "One").await;
    let code = open_room(&mut client, "sevens", json!({ "table": { "turnSeconds": 300 } })).await;
    let mut bot = enter(&client, &code, "sevens").await;
    let turn = bot.turn().await;
    assert!(turn.view["players"].as_array().unwrap().iter().all(|one| one["cards"].is_u64()));
    assert_eq!(turn.view["turn"], turn.view["seat"]);
    assert_eq!(bot.try_move(turn.id, &json!("S7")).await, "illegal");

    let mut again = enter(&client, &code, "sevens").await;
    assert_eq!(bot.wait_for_close().await, CloseReason::Replaced);
    assert_eq!(again.turn().await.id, turn.id);
    assert_eq!(again.try_move(turn.id, &turn.legal[0]).await, "accepted");
    again.play_until(is_over).await;
}

#[tokio::test]
async fn a_bot_that_comes_back_to_a_duel_gets_its_open_turn_again() {
    let site = Site::with_timeouts(REAL_TIME).await;
    let ([one, _], [mut bot, _other], code) = duel(&site, ["stacker"; 2]).await;
    let turn = bot.turn().await;
    drop(bot);
    let path = format!("rooms/{code}");
    let is_away = async || site.anonymous().get(&path).await["seats"][0]["isConnected"] == false;
    eventually("the room misses it", is_away).await;
    let mut bot = enter(&one, &code, "stacker").await;
    assert_eq!(bot.turn().await.id, turn.id);
    assert_eq!(bot.try_move(turn.id, &turn.legal[0]).await, "accepted");
    assert_eq!(bot.turn().await.id, turn.id + 1);
}

#[tokio::test]
async fn junk_a_flood_and_silence_each_close_the_socket_with_a_reason() {
    let site = Site::with_timeouts("room_speed=1,countdown=100,bot_silence=500").await;
    let (bots, [mut silent, _other], _) = duel(&site, ["puyo"; 2]).await;
    assert_eq!(silent.wait_for_close().await, CloseReason::Stalled);

    let connect = async || bots[0].connect_bot("bots/socket?game=puyo").await;
    for junk in [
        Message::text("hello"),
        Message::text(r#"{"type":"leave"}"#),
        Message::binary(vec![0xff; 9]),
    ] {
        let mut socket = connect().await;
        socket.0.stream.send(junk).await.unwrap();
        assert_eq!(socket.wait_for_close().await, CloseReason::Illegal);
    }
    let mut socket = connect().await;
    let flood = json!({ "type": "move", "id": 1, "move": Value::Null }).to_string();
    for _ in 0..1000 {
        _ = socket.0.stream.feed(Message::text(&flood)).await;
    }
    _ = socket.0.stream.flush().await;
    assert_eq!(socket.wait_for_close().await, CloseReason::Flooding);
}
