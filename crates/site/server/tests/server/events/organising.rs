//! Events whose results the organiser sets.

use asobiba_api::{CloseReason, EventUpdate, Presence};
use asobiba_store::{Actor::CommandLine, Name};
use asobiba_test_support::{Evening, PASSWORD};
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{is_finished, table};
use crate::support::{Site, id_of};

#[tokio::test]
async fn the_next_round_is_in_the_very_next_answer_and_its_rooms_are_open() {
    let site = Site::start().await;
    let mut evening = Evening::gather(&site, json!({ "format": "swiss", "rounds": 2 }), 3).await;
    let mut stranger = site.anonymous();
    let path = format!("events/{}", evening.code.to_lowercase());
    assert_eq!(stranger.get(&path).await["status"], "waiting");
    evening.organise("POST /start", Value::Null).await;
    for (round, players, bye) in [(1, ["P0", "P1"], "P2"), (2, ["P1", "P2"], "P0")] {
        let event = stranger.get(&path).await;
        let [.., game, rest] = &event["pairings"].as_array().unwrap()[..] else {
            panic!("{event}")
        };
        assert_eq!(
            json!([game["round"], game["players"], game["winner"]]),
            json!([round, players, null])
        );
        assert_eq!(
            json!([rest["players"], rest["winner"], event["status"]]),
            json!([[bye], 0, "running"])
        );
        let room = stranger.get(&format!("rooms/{}", game["room"].as_str().unwrap())).await;
        assert_eq!([&room["seats"][0]["name"], &room["seats"][1]["name"]], players);
        evening.set_winner(game["id"].as_u64().unwrap() as u32, 1).await;
    }
    let event = evening.state().await;
    assert!(is_finished(&event));
    assert_eq!(table(&event), [("P2", 2), ("P1", 1), ("P0", 1)]);
}

#[tokio::test]
async fn results_that_are_set_at_once_pair_the_next_round_once() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout" }), 16).await;
    let open = evening.open().await;
    let set = |id| {
        let (mut organiser, line) =
            (evening.organiser.clone(), evening.line(&format!("PUT /pairings/{id}")));
        async move { organiser.ok(&line, json!({ "winner": 0 })).await }
    };
    join_all(open.iter().chain(&open).map(|pairing| set(pairing.id))).await;
    let next = Vec::from_iter(evening.open().await.into_iter().map(|pairing| pairing.numbers));
    assert_eq!(next, [[0, 7], [3, 4], [1, 6], [2, 5]]);
}

#[tokio::test]
async fn a_correction_is_refused_with_its_reason_once_a_later_match_has_a_result() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "knockout" }), 4).await;
    for id in 1..=3 {
        evening.set_winner(id, 0).await;
    }
    let line = evening.line("PUT /pairings/1");
    let (status, _, text) = evening.organiser.request(&line, json!({ "winner": 1 })).await;
    assert!(status == 409 && text.contains("round 2 depends on this result"), "{text}");
    evening.organise("PUT /pairings/3", json!({ "winner": null })).await;
    evening.set_winner(1, 1).await;
    assert_eq!(evening.open().await[0].players, ["P3", "P1"]);
    for bad in
        [json!({ "winner": 2 }), json!({ "winer": 0 }), json!({ "winner": 0, "places": [1, 2] })]
    {
        assert_eq!(evening.organiser.problem(&line, bad).await, "400 badRequest");
    }
}

#[tokio::test]
async fn bad_settings_are_refused_with_their_cause() {
    let site = Site::start().await;
    let mut organiser = site.player("A").await;
    for (change, cause) in [
        (json!({ "name": " \u{200b}" }), "1 to 60 characters"),
        (json!({ "game": "chess" }), "no game called"),
        (json!({ "game": "party" }), "played alone"),
        (json!({ "format": "league" }), "unknown variant"),
        (json!({ "rounds": 0 }), "1 to 20 rounds"),
        (json!({ "minutes": 999 }), "1 to 240"),
        (json!({ "firstTo": 0 }), "between 1 and 30"),
        (json!({ "rules": { "colors": 3 } }), "no rule of this game"),
        (json!({ "game": "pentomino" }), "its events are races"),
        (json!({ "game": "sevens", "format": "race" }), "has no races"),
        (
            json!({ "game": "stacker", "format": "race", "trial": "endless" }),
            "races are: sprint, ultra",
        ),
    ] {
        let mut body = json!({ "name": "Cup", "game": "puyo", "format": "swiss" });
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let (status, _, text) = organiser.request("POST events", body).await;
        assert!(status == 400 && text.contains(cause), "{change}: {text}");
    }
    let mut evening = Evening::gather(&site, json!({ "format": "arena" }), 1).await;
    let line = evening.line("POST /start");
    assert_eq!(evening.organiser.problem(&line, Value::Null).await, "409 tooFewPlayers");
}

#[tokio::test]
async fn someone_removed_stays_out_and_a_lock_keeps_out_only_the_new() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "roundRobin" }), 4).await;
    let (join, leave) = (evening.line("POST /players"), evening.line("DELETE /players"));
    evening.organise("PUT /players/0", json!({ "presence": "removed" })).await;
    evening.organise("PATCH", json!({ "isLocked": true })).await;
    for line in [&leave, &join] {
        assert_eq!(evening.players[0].problem(line, Value::Null).await, "403 removed");
        assert_eq!(evening.players[1].ok(line, Value::Null).await["player"], 1);
    }
    assert_eq!(site.guest("New").await.problem(&join, Value::Null).await, "403 locked");
    let event = evening.organise("GET", Value::Null).await;
    assert!(!event.to_string().contains("\"P0\"") && event["standings"][2].is_object(), "{event}");
}

#[tokio::test]
async fn an_event_is_in_no_list_unless_it_is_listed() {
    let site = Site::start().await;
    let mut evening = Evening::gather(&site, json!({ "format": "swiss" }), 1).await;
    let public = json!({ "name": "Open", "game": "sevens", "format": "arena", "isListed": true });
    evening.organiser.ok("POST events", public).await;
    let names = |list: &Value| {
        json!(Vec::from_iter(list.as_array().unwrap().iter().map(|one| &one["name"])))
    };
    for (client, own) in [
        (&mut site.anonymous(), json!([])),
        (&mut evening.players[0], json!(["Club night"])),
        (&mut evening.organiser, json!(["Open", "Club night"])),
    ] {
        let list = client.get("events").await;
        assert_eq!((names(&list["own"]), names(&list["listed"])), (own, json!(["Open"])));
    }
    assert_eq!(names(&evening.players[0].get("me/export").await["events"]), json!(["Club night"]));
}

#[tokio::test]
async fn the_standings_download_as_a_file_whose_names_stay_text() {
    let site = Site::start().await;
    let mut evening = Evening::gather(&site, json!({ "format": "swiss", "rounds": 1 }), 0).await;
    for name in ["あおい", "=1+1", "a,\"b\"", "007"] {
        evening.join(site.guest(name).await).await;
    }
    evening.organise("POST /start", Value::Null).await;
    evening.set_winner(1, 0).await;
    evening.set_winner(2, 1).await;
    let (_, headers, text) =
        site.anonymous().request(&evening.line("GET /standings.csv"), Value::Null).await;
    assert_eq!(headers["content-type"], "text/csv; charset=utf-8");
    let expected = "\u{feff}place,name,points,played,wins,buchholz\r\n1,あおい,1,1,1,0\r\n1,'007,1,1,1,0\r\n\
        3,'=1+1,0,1,0,1\r\n3,\"a,\"\"b\"\"\",0,1,0,1\r\n";
    assert_eq!(text, expected);
}

#[tokio::test]
async fn a_socket_gets_everything_and_then_only_what_changes() {
    let site = Site::start().await;
    let mut evening = Evening::start(&site, json!({ "format": "swiss" }), 8).await;
    let mut socket =
        site.anonymous().try_connect(&format!("events/{}/socket", evening.code)).await.unwrap();
    let mut next =
        async || serde_json::from_slice::<EventUpdate>(&socket.next().await.into_data()).unwrap();
    let first = next().await;
    assert_eq!((first.is_whole, first.standings.len(), first.pairings.len()), (true, 8, 4));
    evening.set_winner(2, 1).await;
    let second = next().await;
    assert_eq!(
        (second.is_whole, second.pairings.len(), second.pairings[0].winner),
        (false, 1, Some(1))
    );
    evening.organise("POST /finish", Value::Null).await;
    let mut gone = next().await.gone_pairings;
    gone.sort_unstable();
    assert_eq!(gone, [1, 3, 4]);
    evening.organise("DELETE", Value::Null).await;
    assert_eq!(socket.wait_for_close().await, CloseReason::NoSuchRoom);
}

#[tokio::test]
async fn an_event_follows_what_happens_to_its_players_accounts() {
    let site = Site::start().await;
    let mut evening = Evening::gather(&site, json!({ "format": "swiss" }), 6).await;
    let [renamed, banned, deleted, registered, logged_in, _] = &mut evening.players[..] else {
        unreachable!()
    };
    site.store.rename(CommandLine, id_of(renamed).await, &Name::of_guest("Polite")).await.unwrap();
    site.store.set_banned(CommandLine, id_of(banned).await, true).await.unwrap();
    deleted.ok("DELETE me", json!({})).await;
    registered.ok("POST users", json!({ "name": "Ren", "password": PASSWORD })).await;
    site.player("Aoi").await;
    logged_in.ok("POST session", json!({ "name": "Aoi", "password": PASSWORD })).await;
    logged_in.ok("POST me/guest", Value::Null).await;
    let names = Vec::from_iter(evening.state().await.standings.into_iter().map(|row| row.name));
    assert_eq!(names, ["Polite", "", "", "Ren", "Aoi", "P5"]);

    evening.organise("POST /start", Value::Null).await;
    let event = evening.state().await;
    assert!(event.standings.iter().all(|row| row.presence == Presence::Active));
    assert_eq!(table(&event), [("Polite", 0), ("Ren", 0), ("Aoi", 0), ("P5", 0)]);
    assert_eq!(evening.players[4].get(&format!("events/{}/role", evening.code)).await["player"], 4);
}

#[tokio::test]
async fn a_player_whom_one_has_blocked_in_an_event_is_not_one_s_opponent() {
    let site = Site::start().await;
    let mut evening = Evening::gather(&site, json!({ "format": "swiss" }), 4).await;
    let other = json!({ "type": "event", "code": evening.code, "player": 0 });
    evening.players[2].ok("POST me/blocks", other).await;
    evening.organise("POST /start", Value::Null).await;
    let open = evening.open().await;
    assert!(open.len() == 2 && open.iter().all(|pairing| pairing.numbers != [0, 2]), "{open:?}");
}

#[tokio::test]
async fn an_admin_can_run_any_event_and_only_an_admin_names_one_on_a_site_for_children() {
    let site = Site::start().await;
    let (mut evening, mut admin) =
        (Evening::gather(&site, json!({ "format": "swiss" }), 2).await, site.admin().await);
    assert_eq!(admin.ok(&evening.line("POST /start"), Value::Null).await["status"], "running");
    admin.ok("POST admin/settings", json!({ "hasGeneratedNames": true })).await;
    let body = json!({ "name": "Typed", "game": "puyo", "format": "swiss" });
    assert_eq!(evening.organiser.ok("POST events", body.clone()).await["name"], "Organiser");
    assert_eq!(admin.ok("POST events", body).await["name"], "Typed");
    admin.ok(&evening.line("DELETE"), Value::Null).await;
    let entry = admin.get("admin/log").await["entries"][0].take();
    assert_eq!([&entry["action"], &entry["detail"]], ["removeEvent", "Club night"]);
}
