//! The admins' routes, and what their actions do to players and to open rooms.

use asobiba_api::{CloseReason, RoomState};
use asobiba_store::Actor::CommandLine;
use asobiba_test_support::{ApiClient, eventually, is_stored, start_match};
use serde_json::{Value, json};

use crate::support::{PASSWORD, Site, golden, id_of};

fn names(room: &RoomState) -> Vec<&str> {
    room.seats.iter().flatten().map(|seat| seat.name.as_str()).collect()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

async fn seat_names(client: &mut ApiClient, record: &str) -> Value {
    column(&client.get(&format!("records/{record}")).await["seats"], "name")
}

async fn share(client: &mut ApiClient) -> String {
    let upload = json!({ "record": golden(), "share": true });
    client.ok("POST records", upload).await["id"].as_str().unwrap().into()
}

#[tokio::test]
async fn only_the_link_makes_the_first_admin_and_it_works_once_on_a_closed_site() {
    let site = Site::with(|config| config.is_registration_closed = true).await;
    let closed = json!({ "isInviteOnly": true, "hasGeneratedNames": true });
    site.store.change_settings(CommandLine, serde_json::from_value(closed).unwrap()).await.unwrap();
    let (secret, spare) = (site.store.new_admin_link().await, site.store.new_admin_link().await);
    let (secret, spare) = (secret.unwrap().unwrap(), spare.unwrap().unwrap());
    let claim = |secret: &str, name| json!({ "secret": secret, "register": { "name": name, "password": PASSWORD } });
    let mut host = site.anonymous();
    assert_eq!(host.problem("POST admin/claim", claim("guess", "Host")).await, "404 notFound");
    assert_eq!(host.problem("POST admin/claim", claim(&secret, "")).await, "400 badName");
    assert_eq!(
        host.problem("POST admin/claim", json!({ "secret": secret })).await,
        "401 notLoggedIn"
    );
    assert!(host.ok("POST admin/claim", claim(&secret, "Host")).await["recoveryCode"].is_string());
    assert_eq!(host.get("me").await["isAdmin"], true);
    assert_eq!(host.get("admin/log").await["entries"][0]["action"], "claim");
    for used in [secret, spare] {
        assert_eq!(
            site.anonymous().problem("POST admin/claim", claim(&used, "Next")).await,
            "404 notFound"
        );
    }
    assert!(site.store.find_user("Next").await.is_err());
    assert_eq!(site.store.new_admin_link().await.unwrap(), None);
}

#[tokio::test]
async fn the_last_admin_stays_until_there_is_another() {
    let site = Site::start().await;
    let (mut first, mut guest) = (site.player("First").await, site.guest("G").await);
    assert_eq!(first.get("me").await["isAdmin"], false);
    let mut admin = site.admin().await;
    let (own, none) = (id_of(&mut admin).await, Value::Null);
    for line in [
        format!("DELETE admin/users/{own}/admin"),
        format!("POST admin/users/{own}/ban"),
        "DELETE me".into(),
    ] {
        assert_eq!(admin.problem(&line, json!({ "password": PASSWORD })).await, "409 lastAdmin");
    }
    let grant = |id| format!("POST admin/users/{id}/admin");
    assert_eq!(
        admin.problem(&grant(id_of(&mut guest).await), none.clone()).await,
        "400 badRequest"
    );
    admin.ok(&grant(id_of(&mut first).await), none.clone()).await;
    first.ok(&format!("DELETE admin/users/{own}/admin"), none.clone()).await;
    assert_eq!(admin.problem("GET admin/log", none).await, "403 forbidden");
    let log = first.get("admin/log").await["entries"].take();
    assert_eq!(column(&log, "admin"), json!(["First", "Admin", null]));
    assert_eq!(column(&log, "action"), json!(["revoke", "grant", "grant"]));
}

#[tokio::test]
async fn a_guest_s_new_name_sticks_and_reaches_their_room_and_every_record() {
    let site = Site::start().await;
    let (mut admin, mut rude, mut other) =
        (site.admin().await, site.guest("Rude").await, site.guest("B").await);
    let shared = share(&mut rude).await;
    let code = rude.open_room(1).await;
    let [_first, mut second] = start_match([&rude, &other], &code).await;
    eventually("they are listed in their room", async || {
        admin.get("admin/users?online=true&search=rud").await["users"][0]["room"] == code
    })
    .await;

    let rename = format!("POST admin/users/{}/name", id_of(&mut rude).await);
    assert_eq!(admin.problem(&rename, json!({ "name": " " })).await, "400 badName");
    admin.ok(&rename, json!({ "name": "Nice" })).await;
    second.wait_for_room(|room| names(room) == ["Nice", "B"]).await;
    assert_eq!(rude.ok("POST guests", json!({ "name": "Rude" })).await["name"], "Nice");
    assert_eq!(rude.get("me").await["isNameFixed"], true);
    second.leave().await;
    let played = second.wait_for_room(is_stored).await.0.rounds[0].record.clone().unwrap();
    assert_eq!(seat_names(&mut other, &played).await, json!(["Nice", "B"]));
    assert_eq!(seat_names(&mut other, &shared).await[0], "Nice");

    admin.ok(&format!("DELETE admin/records/{shared}"), Value::Null).await;
    assert_eq!(other.problem(&format!("GET records/{shared}"), Value::Null).await, "404 notFound");
    let again = share(&mut rude).await;
    assert_eq!(seat_names(&mut other, &again).await[0], "Nice");
}

#[tokio::test]
async fn a_banned_guest_forfeits_loses_every_socket_and_stays_banned() {
    let site = Site::start().await;
    let (mut admin, mut rude, mut other) =
        (site.admin().await, site.guest("Rude").await, site.player("B").await);
    let mut waiting = rude.join_queue().await;
    waiting.next().await;
    let (code, elsewhere) = (rude.open_room(3).await, other.open_room(1).await);
    let [playing, mut second] = start_match([&rude, &other], &code).await;
    let mut watching = rude.join_room(&elsewhere).await;
    watching.next().await;

    let ban = format!("admin/users/{}/ban", id_of(&mut rude).await);
    admin.ok(&format!("POST {ban}"), Value::Null).await;
    for mut socket in [playing, watching, waiting] {
        assert_eq!(socket.wait_for_close().await, CloseReason::NotLoggedIn);
    }
    let round = second.wait_for_room(is_stored).await.0.rounds.remove(0);
    assert_eq!((round.winner, round.by_forfeit), (1, true));
    let me = rude.get("me").await;
    assert_eq!((&me["user"], &me["banned"]["name"]), (&Value::Null, &json!("Rude")));

    let account = |name| json!({ "name": name, "password": PASSWORD });
    let mut through_account = rude.clone();
    through_account.ok("POST session", account("B")).await;
    for client in [&mut rude, &mut through_account] {
        client.ok("DELETE session", Value::Null).await;
        assert_eq!(client.problem("POST guests", json!({})).await, "403 banned");
        assert_eq!(client.problem("POST users", account("New")).await, "403 banned");
    }
    admin.ok(&format!("DELETE {ban}"), Value::Null).await;
    assert_eq!(rude.get("me").await["user"]["name"], "Rude");
}

#[tokio::test]
async fn closing_a_room_ends_its_match_and_says_why() {
    let site = Site::start().await;
    let (mut admin, mut a, b) = (site.admin().await, site.guest("A").await, site.guest("B").await);
    let (code, other) = (a.open_room(1).await, a.open_room(1).await);
    let sockets = start_match([&a, &b], &code).await;
    let close = format!("DELETE admin/rooms/{}", code.to_lowercase());
    admin.ok(&close, Value::Null).await;
    for mut socket in sockets {
        assert_eq!(socket.wait_for_close().await, CloseReason::ClosedByAdmin);
    }
    assert_eq!(admin.problem(&close, Value::Null).await, "404 notFound");
    assert_eq!(a.get("lobby").await["ownRoom"], other);
    eventually("no one is listed in it", async || {
        column(&admin.get("admin/users?online=true").await["users"], "room")
            == json!([null, null, null])
    })
    .await;
}

#[tokio::test]
async fn a_new_password_turns_a_guest_into_an_account_under_a_free_name() {
    let site = Site::start().await;
    let (mut admin, mut guest) = (site.admin().await, site.guest("admin").await);
    let id = id_of(&mut guest).await;
    let credentials = admin.ok(&format!("POST admin/users/{id}/password"), Value::Null).await;
    assert_eq!(guest.get("me").await["user"], Value::Null);
    let user = guest.ok("POST session", credentials).await;
    assert_eq!(user, json!({ "id": id, "name": "admin2", "isGuest": false, "avatar": 1 }));
}

#[tokio::test]
async fn an_invite_only_site_serves_only_its_door_without_the_invitation() {
    let site = Site::start().await;
    let (mut admin, mut player) = (site.admin().await, site.player("A").await);
    let change =
        json!({ "name": " The\u{202e} Club ", "notice": "Pizza\r\nat 8", "isInviteOnly": true });
    let key =
        admin.ok("POST admin/settings", change).await["invitation"].as_str().unwrap().to_owned();
    let paths = admin.get("openapi.json").await["paths"].take();
    let mut open = Vec::new();
    for (path, methods) in paths.as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let line = format!("{} {}", method.to_uppercase(), path[1..].replace(['{', '}'], ""));
            if !site.anonymous().request(&line, Value::Null).await.2.contains("notInvited") {
                open.push(line);
            }
        }
    }
    open.sort();
    let door = [
        "DELETE session",
        "GET me",
        "POST admin/claim",
        "POST invitation",
        "POST recovery",
        "POST session",
    ];
    assert_eq!(open, door);
    assert_eq!(site.fetch("healthz").await.0, 200);
    assert!(player.try_connect("queues/puyo/socket?version=1").await.is_err());
    let me = player.get("me").await;
    let shown =
        json!({ "name": "The Club", "notice": "", "invitation": null, "hasGeneratedNames": false });
    assert_eq!((&me["needsInvitation"], &me["site"]), (&json!(true), &shown));

    assert_eq!(player.problem("POST invitation", json!({ "key": "" })).await, "403 notInvited");
    let typed = format!("{} - {}", &key[..5], key[5..].to_lowercase());
    player.ok("POST invitation", json!({ "key": typed })).await;
    assert_eq!(player.get("me").await["site"]["notice"], "Pizza\nat 8");
    player.join_queue().await.next().await;
    admin.ok("POST admin/settings", json!({ "replacesInvitation": true })).await;
    assert_eq!(player.problem("GET lobby", Value::Null).await, "403 notInvited");
    admin.ok("POST admin/settings", json!({ "isInviteOnly": false })).await;
    player.get("lobby").await;
    for bad in [
        json!({ "name": "x".repeat(33) }),
        json!({ "notice": "x".repeat(501) }),
        json!({ "replacesInvitation": true }),
        json!({ "nmae": "" }),
    ] {
        assert_eq!(admin.problem("POST admin/settings", bad).await, "400 badRequest");
    }
}

#[tokio::test]
async fn with_generated_names_only_no_typed_name_gets_in() {
    let site = Site::start().await;
    let (mut admin, mut earlier) = (site.admin().await, site.guest("Typed").await);
    let private = admin.ok("POST records", json!({ "record": golden() })).await["id"].take();
    admin.ok("POST admin/settings", json!({ "hasGeneratedNames": true })).await;
    let code = earlier.open_room(1).await;
    assert_eq!(earlier.get(&format!("rooms/{code}")).await["seats"][0]["name"], "");

    let typed = json!({ "name": "Typed", "language": "ja" });
    let given = earlier.ok("POST guests", typed.clone()).await["name"].take();
    assert!(!given.as_str().unwrap().is_ascii());
    assert_eq!(earlier.ok("POST guests", typed).await["name"], given);
    let another = earlier.get("names").await;
    assert_eq!(earlier.ok("POST guests", another.clone()).await["name"], another["name"]);

    let shared = share(&mut earlier).await;
    assert_eq!(seat_names(&mut earlier, &shared).await, json!(["", ""]));
    let private = private.as_str().unwrap();
    admin.ok(&format!("POST records/{private}/share"), Value::Null).await;
    assert_eq!(seat_names(&mut earlier, private).await, json!(["Admin", ""]));
    let account = |name: &Value| json!({ "name": name, "password": PASSWORD });
    assert_eq!(earlier.problem("POST users", account(&json!("Typed"))).await, "400 badName");
    earlier.ok("POST users", account(&another["name"])).await;
}

#[tokio::test]
async fn a_name_is_reported_from_wherever_it_was_met_until_an_admin_acts() {
    let site = Site::start().await;
    let (mut admin, mut a, mut rude) =
        (site.admin().await, site.guest("A").await, site.guest("Rude").await);
    let code = a.open_room(1).await;
    let [mut first, mut second] = start_match([&a, &rude], &code).await;
    second.leave().await;
    let record = first.wait_for_room(is_stored).await.0.rounds[0].record.clone().unwrap();
    let seat = |seat| json!({ "type": "room", "code": code, "seat": seat });
    assert_eq!(a.problem("POST reports", seat(0)).await, "400 badRequest");
    assert_eq!(a.problem("POST reports", seat(99)).await, "404 notFound");
    for _ in 0..2 {
        a.ok("POST reports", seat(1)).await;
    }
    let in_record = json!({ "type": "record", "id": record, "seat": 1 });
    admin.ok("POST reports", in_record.clone()).await;
    rude.ok("POST guests", json!({ "name": "Innocent" })).await;
    let report = admin.get("admin/reports").await["reports"][0].take();
    assert_eq!(
        json!([report["name"], report["user"]["name"], report["count"]]),
        json!(["Rude", "Innocent", 2])
    );
    let id = admin.ok("POST admin/lookup", seat(1)).await["user"]["id"].take();
    admin.ok(&format!("DELETE admin/users/{id}/reports"), Value::Null).await;
    assert_eq!(admin.get("admin/reports").await["reports"], json!([]));

    rude.ok(&format!("DELETE records/{record}/name"), Value::Null).await;
    assert_eq!(a.problem("POST me/blocks", in_record).await, "404 notFound");
}

#[tokio::test]
async fn a_block_keeps_two_apart_in_quick_match_until_it_is_undone() {
    let site = Site::with_timeouts("table_wait=0,lone_table_wait=300").await;
    let (mut a, mut b, c) = (site.guest("A").await, site.player("B").await, site.player("C").await);
    a.ok("POST me/blocks", json!({ "type": "profile", "name": "b" })).await;
    let blocks = a.get("me/blocks").await["blocks"].take();
    assert_eq!((&blocks[0]["name"], &a.get("me/export").await["blocks"]), (&json!("B"), &blocks));
    let undo = format!("DELETE me/blocks/{}", blocks[0]["id"]);
    assert_eq!(b.problem(&undo, Value::Null).await, "404 notFound");

    let mut tables =
        [a.connect("queues/sevens", "sevens").await, b.connect("queues/sevens", "sevens").await];
    assert_ne!(tables[0].wait_for_match().await, tables[1].wait_for_match().await);
    let (mut first, mut second) = (a.join_queue().await, b.join_queue().await);
    eventually("both wait", async || a.get("lobby").await["games"][0]["waiting"] == 2).await;
    let code = c.join_queue().await.wait_for_match().await;
    let seats = column(&a.get(&format!("rooms/{code}")).await["seats"], "name");
    assert!(seats.as_array().unwrap().contains(&json!("C")), "{seats}");

    a.ok(&undo, Value::Null).await;
    _ = tokio::join!(first.stream.close(None), second.stream.close(None));
    let (mut first, mut second) = (a.join_queue().await, b.join_queue().await);
    assert_eq!(first.wait_for_match().await, second.wait_for_match().await);
}

#[tokio::test]
async fn a_backup_is_downloaded_and_logged() {
    let site = Site::start().await;
    let mut admin = site.admin().await;
    let (status, headers, _) = admin.request("GET admin/backup", Value::Null).await;
    assert_eq!((status, headers["content-type"].to_str().unwrap()), (200, "application/gzip"));
    let entry = admin.get("admin/log").await["entries"][0].take();
    assert_eq!([&entry["admin"], &entry["action"]], ["Admin", "backup"]);
}

#[tokio::test]
async fn the_address_on_the_network_is_told_only_at_localhost() {
    let lan = "http://192.0.2.5:8080/";
    let site = Site::with(|config| config.lan_url = Some(lan.into())).await;
    let mut client = site.anonymous();
    assert_eq!(client.get("me").await["networkUrl"], lan);
    client.headers = vec![("host", "example.org".into())];
    assert_eq!(client.get("me").await["networkUrl"], Value::Null);
}
