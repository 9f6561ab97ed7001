//! Tries every route and message on another player's data.

use std::collections::BTreeSet;

use asobiba_api::{CloseReason, RoomPhase, ServerMessage};
use asobiba_store::{Actor::CommandLine, SQLITE_FILE, day_of, now};
use asobiba_test_support::{ApiClient, Evening, is_stored, start_match};
use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::{PASSWORD, Site, golden, id_of};

const WRONG: &str = "not the password";

/// Each route, its body, and its status for a guest, another player and a banned one.
#[rustfmt::skip]
fn routes(name: &str) -> Vec<(&'static str, Value, [u16; 3])> {
    let none = || Value::Null;
    vec![
        ("GET /me", none(), [200, 200, 200]),
        ("GET /me/export", none(), [200, 200, 401]),
        ("GET /me/progress", none(), [200, 200, 401]),
        ("GET /me/saves", none(), [401, 200, 401]),
        ("POST /me/saves", json!({ "entries": [{ "key": "a/b", "value": 1, "priority": 1 }] }), [401, 200, 401]),
        ("PUT /me/avatar", json!({ "avatar": 3 }), [204, 204, 401]),
        ("POST /me/guest", none(), [401, 204, 401]),
        ("GET /users/{name}", none(), [200, 200, 200]),
        ("GET /users/{name}/opponents", none(), [200, 200, 200]),
        ("GET /matches", none(), [200, 200, 200]),
        ("GET /matches/{id}", none(), [404, 404, 404]),
        ("GET /leaderboards/{game}/{board}", none(), [200, 200, 200]),
        ("GET /lobby", none(), [200, 200, 200]),
        ("GET /records", none(), [200, 200, 200]),
        ("GET /records/{id}", none(), [404, 404, 404]),
        ("GET /records/{id}/file", none(), [404, 404, 404]),
        ("POST /records/{id}/share", none(), [404, 404, 401]),
        ("DELETE /records/{id}", none(), [404, 404, 401]),
        ("DELETE /records/{id}/name", none(), [404, 404, 401]),
        ("POST /records", json!({ "record": golden() }), [401, 200, 401]),
        ("POST /tickets", json!({ "game": "puyo", "trial": "attack" }), [401, 200, 401]),
        ("POST /tickets/{id}/start", none(), [401, 404, 401]),
        ("POST /dailies/{game}/{day}", none(), [401, 200, 401]),
        ("GET /dailies/{game}/{day}", none(), [401, 200, 401]),
        ("POST /rooms", json!({ "game": "puyo", "options": {} }), [200, 200, 401]),
        ("GET /rooms/{code}", none(), [200, 200, 200]),
        ("GET /rooms/{code}/outcome", none(), [200, 200, 401]),
        ("GET /rooms/{code}/socket", none(), [101, 101, 101]),
        ("GET /queues/{game}/socket", none(), [101, 101, 101]),
        ("GET /online", none(), [200, 200, 200]),
        ("GET /challenges", none(), [200, 200, 401]),
        ("POST /challenges", json!({ "name": "Robot", "game": "puyo" }), [409, 409, 401]),
        ("DELETE /challenges/{code}", none(), [204, 204, 401]),
        ("GET /me/bots", none(), [401, 200, 401]),
        ("POST /me/bots", json!({ "name": "Own bot" }), [401, 200, 401]),
        ("POST /me/bots/{id}/token", none(), [401, 404, 401]),
        ("DELETE /me/bots/{id}/token", none(), [401, 404, 401]),
        ("DELETE /me/bots/{id}", none(), [401, 404, 401]),
        ("GET /bots/socket", none(), [403, 403, 403]),
        ("GET /rooms/{code}/bot-socket", none(), [403, 403, 403]),
        ("GET /events/{code}/bot-socket", none(), [403, 403, 403]),
        ("GET /events", none(), [200, 200, 200]),
        ("POST /events", json!({ "name": "Own", "game": "puyo", "format": "swiss" }), [401, 200, 401]),
        ("GET /events/{code}", none(), [200, 200, 200]),
        ("GET /events/{code}/role", none(), [200, 200, 200]),
        ("GET /events/{code}/socket", none(), [101, 101, 101]),
        ("GET /events/{code}/standings.csv", none(), [200, 200, 200]),
        ("POST /events/{code}/players", none(), [403, 403, 401]),
        ("DELETE /events/{code}/players", none(), [404, 404, 401]),
        ("POST /events/{code}/handover", json!({ "key": WRONG }), [404, 404, 401]),
        ("GET /events/{code}/pairings/{id}/deal", none(), [409, 409, 409]),
        ("POST /events/{code}/pairings/{id}/start", none(), [404, 404, 401]),
        ("POST /events/{code}/pairings/{id}/run", json!({}), [404, 404, 401]),
        ("PATCH /events/{code}", json!({ "isLocked": false }), [403, 403, 401]),
        ("DELETE /events/{code}", none(), [403, 403, 401]),
        ("POST /events/{code}/start", none(), [403, 403, 401]),
        ("POST /events/{code}/finish", none(), [403, 403, 401]),
        ("POST /events/{code}/cpus", json!({ "level": 1 }), [403, 403, 401]),
        ("PUT /events/{code}/players/{player}", json!({ "presence": "removed" }), [403, 403, 401]),
        ("POST /events/{code}/players/{player}/handover", none(), [403, 403, 401]),
        ("PUT /events/{code}/pairings/{id}", json!({ "winner": 0 }), [403, 403, 401]),
        ("GET /names", none(), [200, 200, 200]),
        ("POST /invitation", json!({ "key": WRONG }), [204, 204, 204]),
        ("POST /admin/claim", json!({ "secret": WRONG }), [404, 404, 404]),
        ("POST /reports", json!({ "type": "profile", "name": "Owner" }), [204, 204, 401]),
        ("POST /me/blocks", json!({ "type": "profile", "name": "Owner" }), [204, 204, 401]),
        ("GET /me/blocks", none(), [200, 200, 401]),
        ("DELETE /me/blocks/{id}", none(), [404, 404, 401]),
        ("POST /me/password", json!({ "password": WRONG, "newPassword": WRONG }), [401, 401, 401]),
        ("POST /me/recovery-code", json!({ "password": PASSWORD }), [401, 200, 401]),
        ("POST /recovery", json!({ "name": "Owner", "recoveryCode": WRONG, "newPassword": WRONG }), [401, 401, 401]),
        ("POST /users", json!({ "name": "owner", "password": WRONG }), [409, 409, 409]),
        ("POST /session", json!({ "name": name, "password": PASSWORD }), [401, 200, 403]),
        ("DELETE /me", json!({ "password": WRONG }), [204, 401, 401]),
        ("DELETE /session", none(), [204, 204, 204]),
        ("POST /guests", json!({ "name": "Owner" }), [200, 200, 200]),
    ]
}

/// Each route that takes an admin, and a body with which an admin succeeds, in this order.
#[rustfmt::skip]
fn admin_routes() -> Vec<(&'static str, Value)> {
    let none = || Value::Null;
    vec![
        ("GET /admin/users", none()),
        ("GET /admin/users/{id}", none()),
        ("POST /admin/lookup", json!({ "type": "profile", "name": "Owner" })),
        ("GET /admin/reports", none()),
        ("DELETE /admin/users/{id}/reports", none()),
        ("POST /admin/users/{id}/name", json!({ "name": "Renamed" })),
        ("POST /admin/users/{id}/admin", none()),
        ("DELETE /admin/users/{id}/admin", none()),
        ("DELETE /admin/users/{id}/scores/{game}/{board}", none()),
        ("DELETE /admin/records/{id}", none()),
        ("DELETE /admin/rooms/{code}", none()),
        ("POST /admin/users/{id}/ban", none()),
        ("DELETE /admin/users/{id}/ban", none()),
        ("POST /admin/users/{id}/password", none()),
        ("POST /admin/settings", json!({ "notice": "Hello" })),
        ("GET /admin/log", none()),
        ("GET /admin/backup", none()),
    ]
}

async fn ban(site: &Site, name: &str) {
    site.store
        .set_banned(CommandLine, site.store.find_user(name).await.unwrap().id, true)
        .await
        .unwrap();
}

async fn outsiders(site: &Site) -> [(&'static str, ApiClient); 3] {
    let (other, banned) = (site.player("Other").await, site.player("Banned").await);
    ban(site, "Banned").await;
    [("Guest", site.guest("Guest").await), ("Other", other), ("Banned", banned)]
}

async fn status(client: &mut ApiClient, line: &str, body: Value) -> u16 {
    if !line.ends_with("socket") {
        return client.request(line, body).await.0;
    }
    match client.try_connect(&format!("{}?version=1.1&game=puyo", &line["GET ".len()..])).await {
        Ok(_) => 101,
        Err(Error::Http(answer)) => answer.status().as_u16(),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn no_route_is_left_untried() {
    let description = Site::start().await.anonymous().get("openapi.json").await;
    let described = description["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |one| format!("{} {path}", one.to_uppercase()))
    });
    let tried = routes("").into_iter().map(|(route, ..)| route);
    let tried = tried.chain(admin_routes().into_iter().map(|(route, _)| route)).map(String::from);
    assert_eq!(BTreeSet::from_iter(tried), BTreeSet::from_iter(described));
}

#[tokio::test]
async fn no_route_reveals_or_changes_another_player_s_data() {
    let site = Site::start().await;
    let mut owner = site.player("Owner").await;
    let id = |mut answer: Value| answer["id"].take().as_str().unwrap().to_owned();
    let scores = [0, 1].map(|seat| json!({ "seat": seat, "wins": seat, "points": seat }));
    let round = json!({ "id": "own", "scoring": "wins", "endsMatch": true, "scores": scores });
    let record = id(owner.ok("POST records", json!({ "record": golden(), "match": round })).await);
    let own_match = id(owner.get("matches?mine=true").await["rows"][0]["match"].take());
    let ticket = id(owner.ok("POST tickets", json!({ "game": "puyo", "trial": "attack" })).await);
    let _blocked = site.player("Blocked").await;
    owner.ok("POST me/blocks", json!({ "type": "profile", "name": "Blocked" })).await;
    let block = owner.get("me/blocks").await["blocks"][0]["id"].take();
    let mut robot = site.bot(&mut owner, "Robot").await;
    let mut evening = Evening::gather(&site, json!({ "format": "swiss" }), 1).await;
    evening.join(owner.clone()).await;
    evening.organise("POST /start", Value::Null).await;
    evening.organise("PATCH", json!({ "isLocked": true, "isPaused": true })).await;
    let event = evening.state().await;
    let (code, before) = (owner.open_room(1).await, owner.get("me/export").await);
    let placeholders = [
        (" /", " ".into()),
        ("{name}", "Owner".into()),
        ("records/{id}", format!("records/{record}")),
        ("matches/{id}", format!("matches/{own_match}")),
        ("events/{code}", format!("events/{}", evening.code)),
        ("pairings/{id}", "pairings/1".into()),
        ("{player}", "1".into()),
        ("blocks/{id}", format!("blocks/{block}")),
        ("bots/{id}", format!("bots/{}", id_of(&mut robot).await)),
        ("{id}", ticket.clone()),
        ("{game}/{day}", format!("pentomino/{}", day_of(now()))),
        ("{game}", "puyo".into()),
        ("{board}", "attack".into()),
        ("{code}", code),
    ];
    for (column, (name, mut client)) in outsiders(&site).await.into_iter().enumerate() {
        for (route, body, expected) in routes(name) {
            let line =
                placeholders.iter().fold(route.to_owned(), |line, (a, b)| line.replace(a, b));
            assert_eq!(status(&mut client, &line, body).await, expected[column], "{name}: {route}");
        }
    }
    assert_eq!(owner.get("me/export").await, before);
    assert_eq!(evening.state().await, event);
    assert_eq!(robot.get("me").await["user"]["name"], "Robot");
    owner.ok(&format!("POST tickets/{ticket}/start"), Value::Null).await;
}

#[tokio::test]
async fn an_admin_route_refuses_a_stranger_a_guest_a_player_and_a_banned_admin() {
    let site = Site::start().await;
    let (mut admin, mut owner) = (site.admin().await, site.player("Owner").await);
    let mut banned = site.player("Banned").await;
    site.store.set_admin(CommandLine, id_of(&mut banned).await, true).await.unwrap();
    ban(&site, "Banned").await;
    admin.ok("POST reports", json!({ "type": "profile", "name": "Owner" })).await;
    let record = owner.ok("POST records", json!({ "record": golden() })).await["id"].take();
    sqlx::any::install_default_drivers();
    let file = format!("sqlite:{}", site.folder.path().join(SQLITE_FILE).display());
    let rank = "INSERT INTO scores SELECT owner_id, game, 'attack', 1, seq, 1 FROM records";
    sqlx::query(rank).execute(&sqlx::AnyPool::connect(&file).await.unwrap()).await.unwrap();
    let placeholders = [
        (" /", " ".into()),
        ("records/{id}", format!("records/{}", record.as_str().unwrap())),
        ("{id}", id_of(&mut owner).await.to_string()),
        ("{game}/{board}", "puyo/attack".into()),
        ("{code}", owner.open_room(1).await),
    ];
    let line =
        |route: &str| placeholders.iter().fold(route.to_owned(), |line, (a, b)| line.replace(a, b));
    let before = (admin.get("admin/log").await, owner.get("me/export").await);
    for (mut client, expected) in [
        (site.anonymous(), "401 notLoggedIn"),
        (site.guest("Guest").await, "403 forbidden"),
        (site.player("Other").await, "403 forbidden"),
        (banned, "401 notLoggedIn"),
    ] {
        for (route, body) in admin_routes() {
            assert_eq!(client.problem(&line(route), body).await, expected, "{route}");
        }
    }
    assert_eq!((admin.get("admin/log").await, owner.get("me/export").await), before);
    for (route, body) in admin_routes() {
        admin.ok(&line(route), body).await;
    }
}

#[tokio::test]
async fn no_message_from_outside_changes_a_room() {
    let site = Site::start().await;
    let (mut a, b) = (site.player("A").await, site.player("B").await);
    let (running, waiting) = (a.open_room(1).await, a.open_room(1).await);
    let [mut first, mut second] = start_match([&a, &b], &running).await;
    let _host = a.join_room(&waiting).await;
    for (name, client) in outsiders(&site).await {
        for code in [&running, &waiting] {
            let mut socket = client.join_room(code).await;
            socket.send_json(json!({ "type": "configure", "options": { "firstTo": 9 } })).await;
            socket.send_json(json!({ "type": "emote", "emote": "oops" })).await;
            socket.stream.send(Message::binary(vec![7; 9])).await.unwrap();
            socket.leave().await;
            if code == &running || name == "Banned" {
                socket.ready("reset").await;
            }
            // The reply to this shows that the earlier messages have been handled.
            socket.send_json(json!("nonsense")).await;
            let reason =
                if name == "Banned" { CloseReason::NotLoggedIn } else { CloseReason::Illegal };
            assert_eq!(socket.wait_for_close().await, reason, "{name}");
        }
        let mut queue = client.join_queue().await;
        queue.send_json(json!("nonsense")).await;
        assert_eq!(queue.wait_for_close().await == CloseReason::NotLoggedIn, name == "Banned");
    }
    for (code, names) in [(&running, json!(["A", "B"])), (&waiting, json!(["A", null]))] {
        let room = a.get(&format!("rooms/{code}")).await;
        assert_eq!(json!([room["seats"][0]["name"], room["seats"][1]["name"]]), names);
        assert_eq!((&room["goal"], &room["rounds"]), (&json!(1), &json!([])));
    }
    first.leave().await;
    let (room, _) = second.wait_for_room(is_stored).await;
    assert_eq!((room.phase, room.rounds[0].winner), (RoomPhase::Over, 1));
    let texts = second
        .received
        .iter()
        .filter_map(|message| serde_json::from_str(message.to_text().ok()?).ok());
    assert!(
        !Vec::from_iter(texts).iter().any(|message| matches!(message, ServerMessage::Emote { .. }))
    );

    ban(&site, "B").await;
    second.ready("reset").await;
    assert_eq!(second.wait_for_close().await, CloseReason::NotLoggedIn);
}

#[tokio::test]
async fn only_this_machine_or_a_configured_proxy_is_trusted() {
    for (proxies, is_trusted) in [
        (None, true),
        (Some("127.0.0.1"), true),
        (Some("10.0.0.0/8"), false),
        (Some("none"), false),
    ] {
        let proxies = proxies.map(|list| list.parse().unwrap()).unwrap_or_default();
        let site = Site::with(|config| config.proxies = proxies).await;
        site.player("A").await;
        let mut answers = Vec::new();
        for (number, password) in (0..14).map(|number| (number, WRONG)).chain([(14, PASSWORD)]) {
            let mut client = site.anonymous();
            client.headers = vec![("x-forwarded-for", format!("192.0.2.{number}"))];
            answers.push(
                client
                    .request("POST session", json!({ "name": "A", "password": password }))
                    .await
                    .0,
            );
        }
        assert_eq!(answers[14], if is_trusted { 200 } else { 429 });

        let mut client = site.anonymous();
        client.headers = vec![("x-forwarded-proto", "https".into())];
        let (_, headers, _) = client.request("POST guests", json!({})).await;
        assert_eq!(headers["set-cookie"].to_str().unwrap().contains("Secure"), is_trusted);
    }
}
