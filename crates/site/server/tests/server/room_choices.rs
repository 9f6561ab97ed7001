//! What may be chosen in a private room, and its refusals.

use asobiba_api::{CloseReason, RoomRefusal::*, RoomState};
use asobiba_test_support::{eventually, is_playing, is_stored};
use serde_json::{Value, json};

use crate::{
    gathering::{Gathering, next_refusal, refusal},
    support::Site,
};

fn names(room: &RoomState) -> Vec<&str> {
    room.seats.iter().map(|seat| seat.as_ref().map_or("-", |seat| &seat.name)).collect()
}

fn configure(options: Value) -> Value {
    json!({ "type": "configure", "options": options })
}

#[tokio::test]
async fn each_bad_request_is_refused_with_its_cause_and_the_socket_stays_open() {
    let site = Site::start().await;
    let (room, [mut host, mut friend, mut third]) =
        Gathering::open(&site, json!({ "seats": 3 })).await;
    let handicap = |seat, it| json!({ "type": "setHandicap", "seat": seat, "handicap": it });
    for (request, reason, cause) in [
        (json!({ "type": "setCpu", "level": 3 }), Full, "3 seats"),
        (json!({ "type": "setCpu", "level": 3, "seat": 1 }), SeatTaken, "seat 1"),
        (json!({ "type": "setCpu", "level": 3, "seat": 3 }), SeatGone, "seat 3"),
        (json!({ "type": "setCpu", "level": 11 }), BadOption, "1 to 10"),
        (json!({ "type": "sit", "game": "sevens" }), BadOption, "sevens"),
        (json!({ "type": "sit", "game": "party" }), BadOption, "party"),
        (json!({ "type": "ready", "game": "chess" }), BadOption, "chess"),
        (json!({ "type": "changeGame", "game": "pentomino" }), BadOption, "played alone"),
        (json!({ "type": "setTeam", "seat": 0, "team": 16 }), BadOption, "0 to 15"),
        (json!({ "type": "clearSeat", "seat": 99 }), SeatGone, "seat 99"),
        (handicap(1, json!({ "attack": 1 })), BadOption, "25"),
        (handicap(7, json!({})), SeatGone, "seat 7"),
        (configure(json!({})), TooManyPeople, "3 people"),
    ] {
        let refused = refusal(&mut host, request.clone()).await;
        assert!(refused.0 == reason && refused.1.contains(cause), "{request}: {refused:?}");
    }
    for request in [
        configure(json!({ "seats": 4 })),
        handicap(1, json!({ "attack": 400 })),
        json!({ "type": "setTeam", "seat": 0, "team": 1 }),
        json!({ "type": "clearSeat", "seat": 0 }),
        json!({ "type": "changeGame", "game": "stacker" }),
    ] {
        assert_eq!(refusal(&mut friend, request).await.0, NotChooser);
    }
    let mut late = site.guest("Late").await.join_room(&room.code).await;
    assert_eq!(refusal(&mut late, json!({ "type": "ready" })).await.0, Full);

    host.send_json(json!({ "type": "clearSeat", "seat": 2 })).await;
    assert_eq!(next_refusal(&mut third).await.0, Removed);
    host.ready("reset").await;
    friend.ready("reset").await;
    assert_eq!(names(&late.wait_for_room(is_playing).await.0), ["P0", "P1", "-"]);
    for request in [json!({ "type": "setCpu", "level": 1 }), json!({ "type": "sit" })] {
        assert_eq!(refusal(&mut host, request).await.0, MatchRunning);
    }
}

#[tokio::test]
async fn bad_options_open_no_room_and_quick_match_has_no_choices() {
    let site = Site::start().await;
    let (mut a, b) = (site.player("A").await, site.player("B").await);
    for (game, options, cause) in [
        ("puyo", json!({ "seats": 1 }), "between 2 and 16 seats"),
        ("stacker", json!({ "seats": 17 }), "between 2 and 16 seats"),
        ("sevens", json!({ "seats": 4 }), "one of its rules"),
        ("sevens", json!({ "winnerStays": true }), "real-time"),
    ] {
        let (status, _, text) =
            a.request("POST rooms", json!({ "game": game, "options": options })).await;
        assert!(status == 400 && text.contains(cause), "{status} {text}");
    }
    let (mut queue, _other) = (a.join_queue().await, b.join_queue().await);
    let mut socket = a.join_room(&queue.wait_for_match().await).await;
    for request in [
        json!({ "type": "ready", "game": "stacker" }),
        json!({ "type": "setHandicap", "seat": 0, "handicap": { "attack": 400 } }),
        json!({ "type": "clearSeat", "seat": 1 }),
    ] {
        assert_eq!(refusal(&mut socket, request).await.0, Fixed);
    }
}

#[tokio::test]
async fn fewer_seats_move_people_up_and_send_cpus_away() {
    let site = Site::start().await;
    let (room, [mut host]) = Gathering::open(&site, json!({ "seats": 4 })).await;
    for level in [2, 9] {
        host.send_json(json!({ "type": "setCpu", "level": level })).await;
    }
    host.wait_for_room(|room| room.seats[2].is_some()).await;
    let mut friend = room.seat(&site.guest("Friend").await).await;
    host.send_json(configure(json!({ "seats": 3 }))).await;
    let (state, seat) = friend.wait_for_room(|room| room.seats.len() == 3).await;
    assert_eq!((names(&state), seat), (vec!["P0", "", "Friend"], Some(2)));
    assert_eq!(state.seats[1].as_ref().unwrap().cpu, Some(2));
}

#[tokio::test]
async fn a_new_name_shows_before_its_player_is_ready() {
    let site = Site::start().await;
    let (mut room, [mut host, mut friend]) = Gathering::open(&site, json!({})).await;
    room.host.ok("POST guests", json!({ "name": "Aoi" })).await;
    host.send_json(json!({ "type": "sit" })).await;
    let (state, _) = friend.wait_for_room(|room| names(room) == ["Aoi", "P1"]).await;
    assert_eq!(state.seats[0].as_ref().unwrap().ready, None);
}

#[tokio::test]
async fn a_room_changes_its_game_and_keeps_its_code_and_people() {
    let site = Site::start().await;
    let (room, mut sockets) = Gathering::open::<5>(&site, json!({ "seats": 8 })).await;
    sockets[0].send_json(json!({ "type": "setCpu", "level": 3 })).await;
    sockets[0].send_json(json!({ "type": "changeGame", "game": "sevens" })).await;
    for socket in &mut sockets {
        let (state, _) = socket.wait_for_room(|room| room.game == "sevens").await;
        assert_eq!(names(&state), ["P0", "P1", "P2", "P3", "P4"]);
        assert_eq!(socket.wait_for_close().await, CloseReason::GameChanged);
    }
    let path = format!("rooms/{}", room.code);
    let mut missed_it = room.host.connect(&path, "puyo").await;
    assert_eq!(missed_it.wait_for_room(|_| true).await.0.game, "sevens");

    let mut host = room.host.connect(&path, "sevens").await;
    assert_eq!(host.wait_for_room(|_| true).await.1, Some(0));
    assert_eq!(refusal(&mut host, json!({ "type": "setCpu", "level": 3 })).await.0, BadOption);
    host.send_json(json!({ "type": "changeGame", "game": "stacker" })).await;
    assert_eq!(host.wait_for_close().await, CloseReason::GameChanged);
    let (state, _) = room.host.connect(&path, "stacker").await.wait_for_room(|_| true).await;
    assert_eq!((state.options.seats, state.options.table), (Some(5), None));
    assert!(state.seats.iter().all(|seat| seat.as_ref().unwrap().game == "stacker"));

    let (_crowd, mut sockets) = Gathering::open::<7>(&site, json!({ "seats": 8 })).await;
    let change = json!({ "type": "changeGame", "game": "sevens" });
    assert_eq!(refusal(&mut sockets[0], change).await.0, TooManyPeople);
}

#[tokio::test]
async fn the_lobby_offers_an_open_room_while_it_has_a_free_seat() {
    let site = Site::start().await;
    let (_listed, [_socket]) = Gathering::open(&site, json!({ "isListed": true })).await;
    let (room, [_host]) = Gathering::open(&site, json!({ "isOpen": true })).await;
    let offer = json!({
        "code": room.code, "game": "puyo", "host": "P0", "people": 1, "freeSeats": 1, "isPlaying": false
    });
    let mut visitor = site.guest("Visitor").await;
    eventually("it is offered", async || visitor.get("lobby").await["open"] == json!([offer]))
        .await;
    let _seated = room.seat(&visitor).await;
    assert_eq!(visitor.get("lobby").await["open"], json!([]));
}

#[tokio::test]
async fn someone_new_joins_the_smallest_team_once_everyone_has_one() {
    let site = Site::start().await;
    let (room, [mut host, _second, _third]) =
        Gathering::open::<3>(&site, json!({ "seats": 6 })).await;
    for (seat, team) in [0, 1, 0].into_iter().enumerate() {
        host.send_json(json!({ "type": "setTeam", "seat": seat, "team": team })).await;
    }
    host.wait_for_room(|room| room.seats[2].as_ref().is_some_and(|it| it.team.is_some())).await;
    let _fourth = room.seat(&site.guest("P3").await).await;
    let _fifth = room.seat(&site.guest("P4").await).await;
    let (state, _) = host.wait_for_room(|room| room.seats[4].is_some()).await;
    let teams = Vec::from_iter(state.seats.iter().flatten().map(|seat| seat.team));
    assert_eq!(teams, [0, 1, 0, 1, 0].map(Some));
}

#[tokio::test]
async fn whoever_the_host_removes_forfeits_and_stays_out() {
    let site = Site::start().await;
    let (room, [mut host]) = Gathering::open(&site, json!({})).await;
    let guest = site.guest("Rude").await;
    let mut socket = room.seat(&guest).await;
    assert_eq!(refusal(&mut socket, json!({ "type": "remove", "seat": 0 })).await.0, NotChooser);
    assert_eq!(refusal(&mut host, json!({ "type": "remove", "seat": 0 })).await.0, BadOption);
    socket.ready("reset").await;
    host.ready("reset").await;
    host.wait_for_room(is_playing).await;
    host.send_json(json!({ "type": "remove", "seat": 1 })).await;
    assert_eq!(socket.wait_for_close().await, CloseReason::Removed);
    assert_eq!(host.wait_for_room(is_stored).await.0.rounds[0].winner, 0);
    assert_eq!(guest.join_room(&room.code).await.wait_for_close().await, CloseReason::Removed);
}

#[tokio::test]
async fn a_locked_room_lets_in_only_those_who_had_a_seat() {
    let site = Site::start().await;
    let (mut room, [mut host]) =
        Gathering::open(&site, json!({ "seats": 4, "isOpen": true })).await;
    let (insider, outsider) = (site.guest("In").await, site.guest("Out").await);
    drop(room.seat(&insider).await);
    let mut watcher = outsider.join_room(&room.code).await;
    watcher.wait_for_room(|_| true).await;
    host.send_json(json!({ "type": "lock", "isLocked": true })).await;
    watcher.wait_for_room(|room| room.is_locked).await;
    assert_eq!(room.host.get("lobby").await["open"], json!([]));

    watcher.send_json(json!({ "type": "sit" })).await;
    for mut socket in [watcher, site.anonymous().join_room(&room.code).await] {
        assert_eq!(socket.wait_for_close().await, CloseReason::Locked);
    }
    assert_eq!(insider.join_room(&room.code).await.wait_for_room(|_| true).await.1, Some(1));
    host.send_json(json!({ "type": "lock", "isLocked": false })).await;
    host.wait_for_room(|room| room.is_locked).await;
    host.wait_for_room(|room| !room.is_locked).await;
    room.seat(&outsider).await;
}
