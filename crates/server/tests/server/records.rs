use serde_json::{Value, json};

use crate::rig::{Site, golden};

#[tokio::test]
async fn an_upload_is_kept_shared_downloaded_exported_and_deleted() {
    let site = Site::start().await;
    let (mut owner, mut other) = (site.player("あおい").await, site.player("B").await);
    let id =
        owner.ok("POST records", json!({ "record": golden(), "mode": "duo" })).await["id"].take();
    let path = format!("records/{}", id.as_str().unwrap());
    assert_eq!(other.get("records").await["records"], json!([]));
    assert_eq!(other.refused(&format!("GET {path}/file"), Value::Null).await, "404 notFound");
    assert_eq!(owner.get("records?mine=true").await["records"][0]["id"], id);

    owner.ok(&format!("POST {path}/share"), Value::Null).await;
    assert_eq!(
        other.get("records?game=puyo&player=%E3%81%82%E3%81%8A%E3%81%84").await["records"][0]["id"],
        id
    );
    let (_, headers, kifu) =
        other.ask(&format!("GET {path}/file?format=kifu&tz=Asia/Tokyo"), Value::Null).await;
    assert_eq!(headers["content-disposition"], "attachment; filename=\"20240105-213407.txt\"");
    assert!(kifu.starts_with("あおい\t&lt;b&gt; 2P\t"), "{kifu:.40}");

    let export = owner.get("me/export").await;
    assert_eq!(
        (&export["user"]["name"], &export["records"][0]["file"]["inputs"]),
        (&json!("あおい"), &golden()["inputs"])
    );
    assert_eq!(other.get("me/export").await["records"], json!([]));

    assert_eq!(other.refused(&format!("DELETE {path}"), Value::Null).await, "404 notFound");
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
        site.stranger().refused("POST records", json!({ "record": {}, "share": true })).await,
        "401 notLoggedIn"
    );
    for (upload, expected) in [
        (json!({ "record": golden() }), "401 notLoggedIn"),
        (json!({ "record": forged, "share": true }), "400 badRecord"),
        (json!({ "record": 7, "share": true }), "400 badRecord"),
        (json!({ "record": golden(), "share": true, "mode": "<b>" }), "400 badRequest"),
    ] {
        assert_eq!(guest.refused("POST records", upload).await, expected);
    }
    assert_eq!(
        guest.refused("POST tickets", json!({ "game": "puyo", "trial": "attack" })).await,
        "401 notLoggedIn"
    );

    let mut answers = Vec::new();
    for number in 0..70 {
        let kifu = json!({ "format": 1, "game": "puyo", "winner": 0, "positions": [], "players": [{ "name": number.to_string() }] });
        answers.push(guest.refused("POST records", json!({ "record": kifu, "share": true })).await);
    }
    assert_eq!([49, 50].map(|n| answers[n].as_str()), ["200 -", "403 quotaFull"]);
    assert!(answers.contains(&"429 tooOften".into()));
    assert_eq!(guest.get("me/export").await["records"].as_array().unwrap().len(), 50);
}
