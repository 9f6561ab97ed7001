use serde_json::{Value, json};

use crate::support::{PASSWORD, Site, golden};

#[tokio::test]
async fn saves_are_checked_and_exported() {
    let site = Site::start().await;
    let mut player = site.player("A").await;
    let entry =
        |key: &str, priority: i64| json!({ "key": key, "value": ["あ"], "priority": priority });
    for entries in [
        vec![entry("", 1)],
        vec![entry("a\0", 1)],
        vec![entry(&"a".repeat(201), 1)],
        vec![entry("a", -1)],
        vec![entry("a", 1); 201],
    ] {
        assert_eq!(
            player.problem("POST me/saves", json!({ "entries": entries })).await,
            "400 badRequest"
        );
    }
    let entries = json!([entry("settings/name", 5)]);
    player.ok("POST me/saves", json!({ "entries": entries })).await;
    assert_eq!(player.get("me/saves").await["entries"], entries);
    assert_eq!(player.get("me/export").await["saves"], entries);
}

#[tokio::test]
async fn a_request_that_is_meant_for_another_user_is_refused() {
    let site = Site::start().await;
    let mut player = site.player("A").await;
    let id = player.get("me").await["user"]["id"].as_i64().unwrap();
    for (meant, status) in [(id + 1, 401), (id, 200)] {
        player.headers = vec![("asobiba-user", meant.to_string())];
        assert_eq!(player.request("POST records", json!({ "record": golden() })).await.0, status);
    }
}

#[tokio::test]
async fn a_guest_s_rounds_wait_for_them_until_an_account_takes_them_over() {
    let site = Site::start().await;
    site.player("A").await;
    let mut client = site.guest("G").await;
    let guest = client.get("me").await["user"].take();
    client.ok("POST records", json!({ "record": golden(), "share": true })).await;

    client
        .ok("POST users", json!({ "name": "B", "password": PASSWORD, "startsAfresh": true }))
        .await;
    assert_eq!(client.get("records?mine=true").await["records"], json!([]));
    client.ok("DELETE session", Value::Null).await;
    assert_eq!(client.ok("POST guests", json!({ "name": "G" })).await, guest);

    client.ok("POST session", json!({ "name": "A", "password": PASSWORD })).await;
    assert_eq!(client.get("me").await["guestRounds"], 1);
    client.ok("POST me/guest", Value::Null).await;
    assert_eq!(client.get("me").await["guestRounds"], Value::Null);
    let record = client.get("records?mine=true").await["records"][0].take();
    assert_eq!((&record["isOwn"], &record["seats"][0]["name"]), (&json!(true), &json!("A")));
}
