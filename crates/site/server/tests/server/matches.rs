//! Matches as real rooms and uploads store them.

use asobiba_test_support::{ApiClient, eventually, is_playing, is_stored, play, start_match};
use serde_json::{Value, json};

use crate::support::{Site, golden};

/// Returns each player's name, wins and place.
fn score(entry: &Value) -> Value {
    let players = entry["players"].as_array().unwrap().iter();
    players.map(|one| json!([one["name"], one["wins"], one["place"]])).collect()
}

async fn own_matches(client: &mut ApiClient) -> Vec<Value> {
    let page = client.get("matches?mine=true").await;
    page["rows"].as_array().unwrap().iter().rev().map(|row| row["match"].clone()).collect()
}

#[tokio::test]
async fn a_room_s_matches_are_stored_and_told_to_a_player_after_it_has_closed() {
    let site = Site::start().await;
    let (mut a, mut b) = (site.player("A").await, site.guest("B").await);
    let code = a.open_room(2).await;
    let [mut first, mut second] = start_match([&a, &b], &code).await;
    let (room, _) = tokio::join!(play(&mut first, false), play(&mut second, true));
    let [entry] = &own_matches(&mut b).await[..] else { panic!("one row") };
    assert_eq!(score(entry), json!([["A", 2, 1], ["B", 0, 2]]));
    assert_eq!(
        json!([entry["id"], entry["goal"], entry["isOver"]]),
        json!([room.r#match, 2, true])
    );
    let whole = site.anonymous().get(&format!("matches/{}", room.r#match.unwrap())).await;
    for (at, round) in room.rounds.iter().enumerate() {
        let record = &whole["rounds"][at]["record"];
        assert_eq!(json!([record["id"], record["places"]]), json!([round.record, [1, 2]]));
    }
    assert_eq!(site.anonymous().get("matches").await["rows"], json!([]));

    // The leader keeps the score, and then loses the rematch by leaving it.
    first.ready("keep").await;
    second.ready("keep").await;
    second.wait_for_room(is_playing).await;
    first.leave().await;
    second.wait_for_room(is_stored).await;
    second.leave().await;
    drop((first, second));
    let path = format!("GET rooms/{code}");
    eventually("the room closes", async || a.request(&path, Value::Null).await.0 == 404).await;
    let outcome = a.get(&format!("rooms/{code}/outcome")).await;
    assert_eq!(score(&outcome["match"]), json!([["A", 2, 2], ["B", 1, 1]]));
    assert_eq!(outcome["match"]["byForfeit"], true);
    assert_eq!(own_matches(&mut a).await.len(), 2);
    let totals = json!({
        "name": "B", "hasProfile": false, "matchesWon": 1, "matchesLost": 1, "roundsWon": 2, "roundsLost": 1,
    });
    assert_eq!(a.get("users/A/opponents").await["opponents"], json!([totals]));
    assert_eq!(b.get("users/A/opponents").await["opponents"], json!([]));
}

#[tokio::test]
async fn an_upload_s_match_is_checked_listed_and_exported() {
    let site = Site::start().await;
    let mut owner = site.player("A").await;
    let scores =
        json!([{ "seat": 0, "wins": 3, "points": 3 }, { "seat": 1, "wins": 1, "points": 1 }]);
    let sound =
        json!({ "id": "mine", "scoring": "wins", "goal": 3, "endsMatch": true, "scores": scores });
    for (key, value, cause) in [
        ("id", json!(""), "id has 1 to 64 bytes"),
        ("goal", json!(0), "goal is at least 1"),
        ("scores", json!([scores[0]]), "one score for each"),
        ("scores", json!([scores[0], scores[0]]), "a different seat"),
        ("scoring", json!("luck"), "unknown variant"),
    ] {
        let mut bad = sound.clone();
        bad[key] = value;
        let (status, _, text) =
            owner.request("POST records", json!({ "record": golden(), "match": bad })).await;
        assert!(status == 400 && text.contains(cause), "{text}");
    }
    owner.ok("POST records", json!({ "record": golden(), "match": sound })).await;
    let entry = own_matches(&mut owner).await.remove(0);
    assert_eq!(score(&entry), json!([["A", 3, 1], ["<b> 2P", 1, 2]]));
    let mut expected = sound;
    expected["id"] = entry["id"].clone();
    assert_eq!(owner.get("me/export").await["records"][0]["match"], expected);
    assert_eq!(owner.problem("GET matches/%00", Value::Null).await, "404 notFound");
    assert_eq!(owner.problem("GET matches?limit=0", Value::Null).await, "400 badRequest");
}
