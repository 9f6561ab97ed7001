use asobiba_api::{RoomPhase, RoomState, ServerMessage, TableMessage, TableRequest};
use asobiba_core::TurnRecord;
use asobiba_netplay::{TurnClientPacket, TurnHostPacket};
use asobiba_sevens::{Card, Cards, Game, View};
use futures_util::{SinkExt, future::join_all};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Site, Socket};

/// Plays until the game is stored. It picks the last legal move other than a pass, and so plays the
/// joker when it can.
async fn play(socket: &mut Socket) -> RoomState {
    loop {
        match socket.next().await {
            Message::Binary(bytes) => {
                // The OpenAPI file's description of a message has all that the message has.
                let described: TableMessage = serde_json::from_slice(&bytes).unwrap();
                assert_eq!(json!(described), serde_json::from_slice::<Value>(&bytes).unwrap());
                let TurnHostPacket::<View>::Table { round, number, view, .. } =
                    serde_json::from_slice(&bytes).unwrap()
                else {
                    continue;
                };
                let moves = view.moves();
                if view.seat.is_some() && view.seat == view.turn {
                    let played = moves[moves.len().saturating_sub(2)];
                    let message =
                        serde_json::to_vec(&TurnClientPacket::Move { round, number, played })
                            .unwrap();
                    let described =
                        TableRequest::Move { round, number, r#move: played.to_string() };
                    assert_eq!(serde_json::to_vec(&described).unwrap(), message);
                    socket.stream.send(Message::binary(message)).await.unwrap();
                }
            }
            Message::Text(text) => match serde_json::from_str(&text).unwrap() {
                ServerMessage::Room { room, .. }
                    if room.rounds.iter().any(|r| r.record.is_some()) =>
                {
                    return *room;
                }
                _ => {}
            },
            _ => {}
        }
    }
}

/// Returns every card that a string anywhere in the message names.
fn cards_in(text: &str) -> Cards {
    text.split('"').filter_map(|word| word.parse::<Card>().ok()).collect()
}

#[tokio::test]
async fn no_one_is_sent_a_hidden_card_and_the_registered_are_rated_in_pairs() {
    let site = Site::start().await;
    let mut people = [
        site.player("A").await,
        site.player("B").await,
        site.player("C").await,
        site.guest("D").await,
    ];
    let mut queues = Vec::new();
    for person in &people {
        queues.push(person.connect("queues/sevens", "sevens").await);
    }
    let code = join_all(queues.iter_mut().map(Socket::wait_for_match)).await.remove(0);
    let path = format!("rooms/{code}");
    let mut sockets = vec![site.anonymous().connect(&path, "sevens").await];
    for person in &people {
        sockets.push(person.connect(&path, "sevens").await);
    }
    for socket in &mut sockets[1..] {
        socket.ready("reset").await;
    }
    let room = join_all(sockets.iter_mut().map(play)).await.remove(0);
    assert_eq!((room.phase, room.is_rated), (RoomPhase::Over, true));

    let id = room.rounds[0].record.clone().unwrap();
    let file = people[0].get(&format!("records/{id}/file")).await;
    let record: TurnRecord<Game> = serde_json::from_value(file.clone()).unwrap();
    let mut positions = Vec::new();
    record.replay(|game| positions.push(game.clone())).unwrap();
    let seed = file["setup"]["seed"].as_str().unwrap();
    for socket in &sockets {
        let (mut seat, mut number, mut tables) = (None, 0, 0);
        for message in &socket.received {
            let text = std::str::from_utf8(match message {
                Message::Text(text) => text.as_bytes(),
                Message::Binary(bytes) => bytes,
                _ => continue,
            })
            .unwrap();
            let parsed: Value = serde_json::from_str(text).unwrap();
            if parsed["type"] == "room" {
                seat = parsed["seat"].as_u64().map(|seat| seat as usize);
            } else if parsed["type"] == "table" {
                (number, tables) = (parsed["number"].as_u64().unwrap() as usize, tables + 1);
            }
            let view = |seat| asobiba_core::TurnGame::view(&positions[number], Some(seat));
            let hidden = (0..4)
                .filter(|&other| Some(other) != seat)
                .fold(Cards::default(), |all, other| all | view(other).hand);
            // The rules name the joker too, as a key.
            let named = cards_in(&text.replace("\"joker\":", ""));
            assert_eq!(named & hidden, Cards::default(), "to {seat:?}: {text}");
            assert!(!text.contains(seed));
        }
        assert!(tables >= positions.len());
    }

    let by_rank = room.rounds[0].ranking.iter().map(|&seat| room.seats[seat].as_ref().unwrap());
    let changes: Vec<_> = by_rank.filter_map(|seat| seat.rating_change).collect();
    assert!(matches!(changes[..], [first, 0, last] if first > 0 && last == -first), "{changes:?}");
    let profile = people[0].get("users/A").await;
    let games = profile["games"].as_array().unwrap();
    assert_eq!(games.iter().find(|game| game["game"] == "sevens").unwrap()["ratedMatches"], 1);
}

#[tokio::test]
async fn the_cpu_that_replaces_a_leaver_starts_without_their_points() {
    let pause = format!("between_games={}", asobiba_test_support::room_ms(2000));
    let site = Site::with_timeouts(&pause).await;
    let mut people = [site.guest("A").await, site.guest("B").await, site.guest("C").await];
    let options = json!({ "rules": { "seats": 3 }, "table": { "games": 3 } });
    let room = people[0].ok("POST rooms", json!({ "game": "sevens", "options": options })).await;
    let path = format!("rooms/{}", room["code"].as_str().unwrap());
    let mut sockets = Vec::new();
    for person in &people {
        sockets.push(person.connect(&path, "sevens").await);
    }
    for seat in [1, 2, 0] {
        sockets[seat].ready("reset").await;
        sockets[seat].wait_for_room(|room| room.seats[seat].is_some()).await;
    }
    let room = join_all(sockets.iter_mut().map(play)).await.remove(0);
    let [winner, second, _] = room.rounds[0].ranking[..] else { panic!("three have played") };
    assert_eq!(room.seats[winner].as_ref().unwrap().points, 2);

    sockets[winner].leave().await;
    let has_cpu = |room: &RoomState| room.seats[winner].as_ref().unwrap().cpu.is_some();
    let (room, _) = sockets[second].wait_for_room(has_cpu).await;
    let score = |seat: usize| room.seats[seat].as_ref().map(|seat| (seat.wins, seat.points));
    assert_eq!([score(winner), score(second)], [Some((0, 0)), Some((0, 1))]);
}

#[tokio::test]
async fn cpus_take_the_empty_seats_and_invalid_options_are_refused() {
    let site = Site::start().await;
    let mut host = site.guest("A").await;
    for (options, cause) in [
        (json!({ "rules": { "joker": false, "jokerFouls": true } }), "needs a game with one"),
        (json!({ "rules": { "seats": 7 } }), "3 to 6 seats"),
        (json!({ "table": { "turnSeconds": 1 } }), "between 5 and 300 seconds"),
        (json!({ "table": { "games": 0 } }), "between 1 and 30 games"),
    ] {
        let (status, _, text) =
            host.request("POST rooms", json!({ "game": "sevens", "options": options })).await;
        assert!(status == 400 && text.contains(cause), "{status} {text}");
    }
    let options = json!({ "rules": { "seats": 3 }, "table": { "cpus": [9] } });
    let room = host.ok("POST rooms", json!({ "game": "sevens", "options": options })).await;
    let path = format!("rooms/{}", room["code"].as_str().unwrap());
    let mut socket = host.connect(&path, "sevens").await;
    socket.ready("reset").await;
    let (room, _) = socket.wait_for_room(|room| room.phase == RoomPhase::Playing).await;
    assert_eq!(
        Vec::from_iter(room.seats.iter().flatten().map(|seat| seat.cpu)),
        [None, Some(9), Some(1)]
    );

    // With no one left to watch, the game is played out at once.
    socket.leave().await;
    socket.wait_for_room(|room| room.rounds.iter().any(|round| round.record.is_some())).await;
}
