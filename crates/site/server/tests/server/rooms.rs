use asobiba_api::{CloseReason, RoomState, ServerMessage};
use asobiba_store::{Filter, Scope};
use asobiba_test_support::{is_playing, is_stored, play, room_ms, start_match};
use futures_util::{SinkExt, future::join_all};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Site, Socket};

fn wins(room: &RoomState) -> Vec<u32> {
    room.seats.iter().flatten().map(|seat| seat.wins).collect()
}

#[tokio::test]
async fn a_quick_match_is_rated_once_and_no_one_is_told_a_seed() {
    let site = Site::start().await;
    let (mut a, b) = (site.player("A").await, site.player("B").await);
    let (mut first, mut second) = (a.join_queue().await, b.join_queue().await);
    let code = first.wait_for_match().await;
    assert_eq!(second.wait_for_match().await, code);
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    assert_eq!(a.get("lobby").await["live"][0]["code"], code);
    assert_eq!(a.join_queue().await.wait_for_match().await, code);
    let mut watcher = site.anonymous().join_room(&code).await;
    let (room, ..) =
        tokio::join!(play(&mut first, false), play(&mut second, true), play(&mut watcher, false));

    let mut changes: Vec<_> =
        room.seats.iter().flatten().map(|s| (s.name.as_str(), s.wins, s.rating_change)).collect();
    changes.sort();
    assert_eq!(changes, [("A", 2, Some(162)), ("B", 0, Some(-162))]);
    let puyo = a.get("users/A").await["games"][0].take();
    assert_eq!([&puyo["wins"], &puyo["ratedMatches"], &puyo["rating"]["value"]], [2, 1, 1662]);

    let received = [&first, &second, &watcher]
        .map(|socket| socket.received.iter().flat_map(|m| m.clone().into_data()));
    let received: Vec<u8> = received.into_iter().flatten().collect();
    assert!(received.len() > 10_000);
    for round in &room.rounds {
        let record = a.get(&format!("records/{}/file", round.record.as_ref().unwrap())).await;
        let text = record["setup"]["seed"].as_str().unwrap();
        for secret in [text.as_bytes(), &text.parse::<asobiba_core::Seed>().unwrap().0] {
            assert!(!received.windows(8).any(|window| window == &secret[..8]));
        }
    }

    first.ready("reset").await;
    second.ready("reset").await;
    assert!(room.is_rematch_rated && first.wait_for_room(is_playing).await.0.is_rated);
}

#[tokio::test]
async fn rematches_from_nothing_are_rated_up_to_a_limit() {
    let site = Site::start().await;
    let (mut a, b) = (site.player("A").await, site.player("B").await);
    let (mut queue, _other) = (a.join_queue().await, b.join_queue().await);
    let code = queue.wait_for_match().await;
    let (mut first, mut second) = (a.join_room(&code).await, b.join_room(&code).await);
    let mut rated = Vec::new();
    for scores in ["reset", "keep", "reset", "reset", "reset", "reset"] {
        first.ready(scores).await;
        second.ready(scores).await;
        first.wait_for_room(is_playing).await;
        second.wait_for_room(is_playing).await;
        let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
        let change = room.seats[0].as_ref().unwrap().rating_change;
        assert_eq!(change.is_some(), room.is_rated);
        rated.push((room.is_rated, room.is_rematch_rated));
    }
    let (yes, kept, last) = ((true, true), (false, true), (true, false));
    assert_eq!(rated, [yes, kept, yes, yes, yes, last]);
    first.ready("reset").await;
    second.ready("reset").await;
    assert!(!first.wait_for_room(is_playing).await.0.is_rated);
    assert_eq!(a.get("users/A").await["games"][0]["ratedMatches"], 5);
}

#[tokio::test]
async fn one_person_never_meets_themselves_and_guests_are_not_rated() {
    let site = Site::start().await;
    let (mut a, guest) = (site.player("A").await, site.guest("G").await);
    let mut older = a.join_queue().await;
    older.wait_for(|message| (message == ServerMessage::Waiting).then_some(())).await;
    let mut newer = a.join_queue().await;
    assert_eq!(older.wait_for_close().await, CloseReason::Replaced);
    assert_eq!(a.get("lobby").await["games"][0]["waiting"], 1);
    let code = guest.join_queue().await.wait_for_match().await;
    assert_eq!(newer.wait_for_match().await, code);

    let mut third = site.guest("third").await.join_room(&code).await;
    third.ready("reset").await;
    let [mut first, _second] = start_match([&a, &guest], &code).await;
    let (room, seat) = third.wait_for_room(is_playing).await;
    assert_eq!((room.is_rated, seat), (false, None));
    first.leave().await;
    third.wait_for_room(is_stored).await;
    assert_eq!(site.store.profile("A").await.unwrap().games[0].rated_matches, 0);
}

#[tokio::test]
async fn a_private_room_has_options_emotes_and_rematches() {
    let site = Site::start().await;
    let (mut a, b) = (site.guest("A").await, site.guest("B").await);
    let code = a.open_room(3).await;
    let (mut first, mut second) =
        (a.join_room(&code).await, b.join_room(&code.to_lowercase()).await);
    second.ready("reset").await;
    first
        .wait_for_room(|room| room.seats[1].as_ref().is_some_and(|seat| seat.ready.is_some()))
        .await;
    let configure = |first_to| json!({ "type": "configure", "options": { "firstTo": first_to, "rules": { "colours": 5 } } });
    first.send_json(configure(1)).await;
    let (room, seat) = second.wait_for_room(|room| room.goal == 1).await;
    assert_eq!((seat, room.seats[1].as_ref().unwrap().ready), (Some(1), None));
    second.send_json(configure(9)).await;
    second.send_json(json!({ "type": "emote", "emote": "goodLuck" })).await;
    first
        .wait_for(|message| matches!(message, ServerMessage::Emote { seat: 1, .. }).then_some(()))
        .await;

    for (scores, goal, after) in [("reset", 1, [1, 0]), ("keep", 2, [2, 0]), ("reset", 1, [1, 0])] {
        first.ready(scores).await;
        second.ready(scores).await;
        let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
        assert_eq!((room.goal, wins(&room)), (goal, after.into()));
    }
    let records = a.get("records?mine=true").await["records"].take();
    assert_eq!((records.as_array().unwrap().len(), &a.get("lobby").await["live"]), (3, &json!([])));
    let record = a.get(&format!("records/{}/file", records[0]["id"].as_str().unwrap())).await;
    assert_eq!(record["setup"]["rules"], json!({ "set": "tsu", "colours": 5 }));
}

#[tokio::test]
async fn the_newest_socket_has_the_seat_and_the_older_one_s_close_is_ignored() {
    let site = Site::start().await;
    let (mut a, b) = (site.guest("A").await, site.guest("B").await);
    let code = a.open_room(1).await;
    let [mut older, mut second] = start_match([&a, &b], &code).await;
    let mut newer = a.join_room(&code).await;
    assert_eq!(older.wait_for_close().await, CloseReason::Replaced);
    drop(older);
    let (room, _) = tokio::join!(play(&mut newer, false), play(&mut second, true));
    assert_eq!((room.rounds[0].winner, room.rounds[0].by_forfeit), (0, false));
}

#[tokio::test]
async fn an_absent_player_loses_the_seat_and_the_choice_of_options() {
    let site = Site::with_timeouts(&format!("forfeit={}", room_ms(1000))).await;
    let (mut host, friend) = (site.guest("A").await, site.guest("B").await);
    let code = host.open_room(1).await;
    let mut gone = host.join_room(&code).await;
    gone.ready("reset").await;
    gone.wait_for_room(|room| room.seats[0].as_ref().unwrap().ready.is_some()).await;
    drop(gone);
    assert_eq!(host.get("lobby").await["ownRoom"], code);

    let mut socket = friend.join_room(&code).await;
    socket.wait_for_room(|room| !room.seats[0].as_ref().unwrap().is_connected).await;
    socket.ready("reset").await;
    let (room, seat) = socket.wait_for_room(|room| room.seats[0].is_none()).await;
    assert_eq!((room.chooser, seat, room.rounds.len()), (1, Some(1), 0));
    let mut back = host.join_room(&code).await;
    back.ready("reset").await;
    assert_eq!(back.wait_for_room(is_playing).await.0.chooser, 1);
}

#[tokio::test]
async fn quick_match_gives_up_on_someone_who_never_comes() {
    let site = Site::with_timeouts(&format!("arrival={}", room_ms(1000))).await;
    let (mut a, b) = (site.player("A").await, site.player("B").await);
    let _absent = b.join_queue().await;
    let mut socket = a.join_room(&a.join_queue().await.wait_for_match().await).await;
    socket.ready("reset").await;
    assert!(socket.wait_for_room(|room| room.seats.contains(&None)).await.1.is_some());
    assert_eq!(a.get("records").await["records"], json!([]));
}

#[tokio::test]
async fn bad_clients_are_dropped_and_the_match_goes_on() {
    let site = Site::start().await;
    let (mut a, b) = (site.guest("A").await, site.guest("B").await);
    let code = a.open_room(1).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    second.stream.send(Message::binary(vec![7; 9])).await.unwrap();
    assert_eq!(second.wait_for_close().await, CloseReason::Illegal);

    let bad_clients = async {
        for (message, times, reason) in [
            (Message::text("{\"type\":\"chat\"}"), 1, CloseReason::Illegal),
            (
                Message::text(
                    json!({ "type": "configure", "options": { "firstTo": 0 } }).to_string(),
                ),
                1,
                CloseReason::Illegal,
            ),
            (
                Message::text(json!({ "type": "ready", "scores": "reset" }).to_string()),
                1,
                CloseReason::NotLoggedIn,
            ),
            (Message::text(json!({ "type": "leave" }).to_string()), 200, CloseReason::Flooding),
            (Message::binary(vec![1, 1]), 3000, CloseReason::Flooding),
        ] {
            let mut socket = site.anonymous().join_room(&code).await;
            for _ in 0..times {
                socket.stream.feed(message.clone()).await.unwrap();
            }
            socket.stream.flush().await.unwrap();
            assert_eq!(socket.wait_for_close().await, reason);
        }
        let stale = site.anonymous().try_connect(&format!("rooms/{code}/socket?version=0.9")).await;
        assert_eq!(stale.unwrap().wait_for_close().await, CloseReason::Stale);
        assert_eq!(
            site.anonymous().join_room("NOROOM").await.wait_for_close().await,
            CloseReason::NoSuchRoom
        );
    };
    let mut second = b.join_room(&code).await;
    let (room, ..) = tokio::join!(play(&mut first, false), play(&mut second, true), bad_clients);
    assert_eq!((room.rounds[0].winner, room.rounds[0].by_forfeit), (0, false));
}

#[tokio::test]
async fn a_hundred_rounds_ending_at_once_give_a_hundred_records() {
    let site = Site::start().await;
    let mut guests = Vec::new();
    for _ in 0..20 {
        guests.push(site.guest("G").await);
    }
    let mut matches = Vec::new();
    for number in 0..100 {
        let code = guests[number % 20].open_room(1).await;
        matches.push(code);
    }
    let begun = matches
        .iter()
        .enumerate()
        .map(|(n, code)| start_match([&guests[n % 20], &guests[(n + 1) % 20]], code));
    let end = |[mut first, mut second]: [Socket; 2]| async move {
        first.leave().await;
        second.wait_for_room(is_stored).await;
    };
    join_all(join_all(begun).await.into_iter().map(end)).await;
    let all = Filter { scope: Scope::ListedOrOnline, ..Filter::default() };
    let page = site.store.records(&all, 100, None).await.unwrap();
    assert_eq!((page.records.len(), page.next), (100, None));
}

#[tokio::test]
async fn a_failure_to_store_is_reported_and_tried_again() {
    let site = Site::start().await;
    let (mut a, b) = (site.guest("A").await, site.guest("B").await);
    let code = a.open_room(1).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    let url = format!("sqlite:{}", site.folder.path().join("asobiba.sqlite").display());
    let database = sqlx::AnyPool::connect(&url).await.unwrap();
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON standings BEGIN SELECT RAISE(FAIL, 'disk full'); END";
    sqlx::raw_sql(fault).execute(&database).await.unwrap();
    first.leave().await;
    second.wait_for_room(|room| room.rounds.iter().any(|round| round.is_delayed)).await;
    assert_eq!(a.get("records?mine=true").await["records"], json!([]));

    sqlx::raw_sql("DROP TRIGGER fault").execute(&database).await.unwrap();
    second.wait_for_room(is_stored).await;
    assert_eq!(a.get("records?mine=true").await["records"][0]["byForfeit"], true);
}

#[tokio::test]
async fn a_room_needs_only_its_game_and_refuses_a_misspelt_rule() {
    let site = Site::start().await;
    let mut guest = site.guest("A").await;
    assert_eq!(guest.ok("POST rooms", json!({ "game": "stacker" })).await["goal"], 1);
    let misspelt = json!({ "game": "puyo", "options": { "rules": { "colors": 5 } } });
    let (status, _, text) = guest.request("POST rooms", misspelt).await;
    assert!(
        status == 400 && text.contains("colors is no rule") && text.contains("colours"),
        "{text}"
    );
}

#[tokio::test]
async fn an_account_that_is_deleted_in_a_rated_match_still_loses_it() {
    let site = Site::start().await;
    let (mut a, mut b) = (site.player("A").await, site.player("B").await);
    let (_first, mut second) = (a.join_queue().await, b.join_queue().await);
    let code = second.wait_for_match().await;
    let [mut winner, mut loser] = start_match([&a, &b], &code).await;
    b.ok("DELETE me", json!({ "password": crate::support::PASSWORD })).await;
    loser.leave().await;
    winner.wait_for_room(is_stored).await;
    assert_eq!(a.get("users/A").await["games"][0]["rating"]["value"], 1662);
    let outcome = a.get(&format!("rooms/{}/outcome", code.to_lowercase())).await;
    assert_eq!(
        json!([outcome["ratingChange"], outcome["record"]["byForfeit"]]),
        json!([162, true])
    );
}

#[tokio::test]
async fn a_player_who_was_logged_out_elsewhere_is_told_so_once_and_may_then_watch() {
    let site = Site::start().await;
    let (mut a, b) = (site.player("A").await, site.guest("B").await);
    let code = a.open_room(1).await;
    let _sockets = start_match([&a, &b], &code).await;
    a.clone().ok("DELETE session", Value::Null).await;
    assert_eq!(a.join_room(&code).await.wait_for_close().await, CloseReason::NotLoggedIn);
    assert_eq!(a.join_room(&code).await.wait_for_room(|_| true).await.1, None);
}
