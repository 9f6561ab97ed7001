use std::{io::Write, net::TcpStream};

use asobiba_test_support::{ApiClient, eventually, is_stored, start_match};
use serde_json::{Value, json};

use crate::support::{Site, golden};

#[tokio::test]
async fn an_upload_is_kept_shared_downloaded_exported_and_deleted() {
    let site = Site::start().await;
    let (mut owner, mut other) = (site.player("あおい").await, site.player("B").await);
    let id =
        owner.ok("POST records", json!({ "record": golden(), "mode": "duo" })).await["id"].take();
    let path = format!("records/{}", id.as_str().unwrap());
    assert_eq!(other.get("records").await["records"], json!([]));
    assert_eq!(other.problem(&format!("GET {path}/file"), Value::Null).await, "404 notFound");
    assert_eq!(owner.get("records?mine=true").await["records"][0]["id"], id);

    owner.ok(&format!("POST {path}/share"), Value::Null).await;
    assert_eq!(
        other.get("records?game=puyo&player=%E3%81%82%E3%81%8A%E3%81%84").await["records"][0]["id"],
        id
    );
    let (_, headers, kifu) =
        other.request(&format!("GET {path}/file?format=kifu&tz=Asia/Tokyo"), Value::Null).await;
    assert_eq!(headers["content-disposition"], "attachment; filename=\"20240105-213407.txt\"");
    assert!(kifu.starts_with("あおい\t&lt;b&gt; 2P\t"), "{kifu:.40}");

    let export = owner.get("me/export").await;
    assert_eq!(
        (&export["user"]["name"], &export["records"][0]["file"]["inputs"]),
        (&json!("あおい"), &golden()["inputs"])
    );
    assert_eq!(other.get("me/export").await["records"], json!([]));

    assert_eq!(other.problem(&format!("DELETE {path}"), Value::Null).await, "404 notFound");
    owner.ok(&format!("DELETE {path}"), Value::Null).await;
    assert_eq!(owner.get("records?mine=true").await["records"], json!([]));
}

#[tokio::test]
async fn uploads_are_checked_and_limited() {
    let site = Site::start().await;
    let mut guest = site.guest("G").await;
    let mut forged = golden();
    forged["inputs"][0] = json!([]);
    assert_eq!(
        site.anonymous().problem("POST records", json!({ "record": {}, "share": true })).await,
        "401 notLoggedIn"
    );
    for (upload, expected) in [
        (json!({ "record": golden() }), "401 notLoggedIn"),
        (json!({ "record": forged, "share": true }), "400 badRecord"),
        (json!({ "record": 7, "share": true }), "400 badRecord"),
        (json!({ "record": golden(), "share": true, "mode": "<b>" }), "400 badRequest"),
    ] {
        assert_eq!(guest.problem("POST records", upload).await, expected);
    }
    assert_eq!(
        guest.problem("POST tickets", json!({ "game": "puyo", "trial": "attack" })).await,
        "401 notLoggedIn"
    );

    forged["hash"] = "0".repeat(100_000).into();
    let (status, _, refusal) =
        guest.request("POST records", json!({ "record": forged, "share": true })).await;
    assert!(status == 400 && refusal.len() < 2000, "{refusal:.200}");

    let mut answers = Vec::new();
    for number in 0..70 {
        let kifu = json!({ "format": 1, "game": "puyo", "winner": 0, "positions": [], "players": [{ "name": number.to_string() }] });
        answers.push(guest.problem("POST records", json!({ "record": kifu, "share": true })).await);
    }
    assert_eq!([49, 50].map(|n| answers[n].as_str()), ["200 -", "403 quotaFull"]);
    assert!(answers.contains(&"429 tooOften".into()));
    assert_eq!(guest.get("me/export").await["records"].as_array().unwrap().len(), 50);
}

#[tokio::test]
async fn a_private_room_s_rounds_are_open_only_by_their_links_unless_it_chose_the_live_list() {
    let site = Site::start().await;
    let (mut a, mut b, mut anonymous) =
        (site.player("A").await, site.guest("B").await, site.anonymous());
    let mut ids = Vec::new();
    for is_listed in [false, true] {
        let room = json!({ "game": "puyo", "options": { "isListed": is_listed } });
        let code = a.ok("POST rooms", room).await["code"].take();
        let [mut first, mut second] = start_match([&a, &b], code.as_str().unwrap()).await;
        second.leave().await;
        ids.push(first.wait_for_room(is_stored).await.0.rounds.remove(0).record.unwrap());
    }
    let listed = async |client: &mut ApiClient, query: &str| {
        let page = client.get(&format!("records?{query}")).await;
        Vec::from_iter(
            page["records"].as_array().unwrap().iter().rev().map(|one| one["id"].clone()),
        )
    };
    for query in ["", "player=A", "player=B", "user=A"] {
        assert_eq!(listed(&mut anonymous, query).await, ids[1..], "{query}");
    }
    assert_eq!(listed(&mut b, "mine=true").await, ids);
    assert_eq!(listed(&mut a, "user=A").await, ids);

    a.ok(&format!("DELETE records/{}/name", ids[0]), Value::Null).await;
    let file = anonymous.get(&format!("records/{}/file", ids[0])).await;
    assert_eq!(file["players"], json!([{ "name": "" }, { "name": "B" }]));
}

#[tokio::test]
async fn uploads_beyond_an_address_s_share_are_busy_and_others_go_on() {
    let site = Site::start().await;
    let (mut sender, mut other) = (site.player("A").await, site.player("B").await);
    other.headers.push(("x-forwarded-for", "192.0.2.1".into()));
    let host = site.url.trim_start_matches("http://").trim_end_matches('/');
    let head = format!(
        "POST /api/v1/records HTTP/1.1\r\nhost: {host}\r\ncookie: {}\r\ncontent-length: {}\r\n\r\n",
        sender.cookie,
        4 << 20,
    );
    let stall = || {
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        stream
    };
    let mut stalled = vec![stall()];
    let large =
        format!(r#"{{"record":{},"padding":"{}"}}"#, golden(), " ".repeat((4 << 20) - 50_000));
    let mut is_answered = async |expected, text| {
        let (status, _, body) = sender.send("POST records", large.as_str()).await;
        status == expected && body.contains(text)
    };
    eventually("it is busy", async || {
        stalled.push(stall());
        is_answered(503, r#""error":"busy""#).await
    })
    .await;
    assert_eq!(other.send("POST records", large.as_str()).await.0, 200);
    drop(stalled);
    eventually("it has space again", async || is_answered(200, r#""id":"#).await).await;
}
