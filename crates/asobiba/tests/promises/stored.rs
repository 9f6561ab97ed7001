//! What each format stored, as the site of its time wrote it.

use std::{collections::BTreeSet, fs, path::Path, process::Command, time::Duration};

use asobiba_test_support::{ApiClient, Node, PASSWORD};
use serde_json::{Value, json};
use xtask::postgres::Postgres;

use crate::{asobiba, fixture, printed};

const FORMATS: [&str; 2] = ["v1", "v2"];

fn read(name: &str) -> Value {
    serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap()
}

/// Asserts that `now` has everything that `then` has. A later version may add keys.
fn assert_includes(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            for (key, old) in then {
                assert_includes(&now[key], old, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (at, (now, then)) in now.iter().zip(then).enumerate() {
                assert_includes(now, then, &format!("{place}[{at}]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// Returns the games that the format's records are of.
fn assert_records_replay(format: &str) -> Vec<String> {
    let home = tempfile::tempdir().unwrap();
    let summaries = read(&format!("{format}/summaries.json"));
    let mut games = BTreeSet::new();
    for (name, summary) in summaries.as_object().unwrap() {
        let file = fixture(&format!("{format}/records/{name}.json"));
        let record =
            |words: &[&str]| printed(asobiba(home.path()).arg("record").args(words).arg(&file));
        record(&["verify"]);
        assert_includes(
            &serde_json::from_str(&record(&["show", "--json"])).unwrap(),
            summary,
            name,
        );
        games.insert(summary["game"].as_str().unwrap());
    }
    let files = fs::read_dir(fixture(format).join("records")).unwrap().count();
    assert_eq!(files, summaries.as_object().unwrap().len());
    games.into_iter().map(String::from).collect()
}

#[test]
fn each_record_replays_to_the_same_result() {
    assert_eq!(assert_records_replay("v1"), ["pentomino", "puyo", "sevens", "stacker"]);
    assert_eq!(assert_records_replay("v2"), ["party", "pentomino", "puyo", "sevens", "stacker"]);
}

/// The first release listed private rooms' rounds. They are now in their players' own lists alone.
fn with_private_rooms(path: &str, mut answer: Value) -> Value {
    if let Some(records) = answer.get_mut("records").and_then(Value::as_array_mut) {
        for record in records.iter_mut().filter(|record| record["mode"] == "room") {
            record["isListed"] = false.into();
        }
        records.retain(|record| record["isListed"] == true || path.contains("mine=true"));
    }
    answer
}

/// The server replays the old records in the background, the latest first.
async fn assert_figures_are_filled_in(player: &mut ApiClient) {
    let records = loop {
        let mut page = player.get("records?mine=true&limit=100").await;
        let records: Vec<Value> = serde_json::from_value(page["records"].take()).unwrap();
        let is_filled = |record: &Value| record["seats"][0]["figures"] != json!({});
        if records.iter().filter(|record| record["game"] == "stacker").all(is_filled) {
            break records;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    };
    let sprint = records.iter().find(|record| record["mode"] == "sprint").unwrap();
    assert_eq!(sprint["seats"][0]["figures"]["sprintMillis"], 26_013.0);
    assert_eq!(sprint["isRanked"], true);
}

/// The first release had no matches. Each of its rated ones was a round and then a forfeit.
async fn assert_rounds_became_matches(player: &mut ApiClient, ids: &Value) {
    let mut match_of = async |name: &str| {
        let entry = player.get(&format!("records/{}", ids[name].as_str().unwrap())).await;
        player.get(&format!("matches/{}", entry["match"].as_str().unwrap())).await
    };
    for game in ["puyo", "stacker"] {
        let [first, last] = ["rated", "forfeit"].map(|mode| format!("{game}-{mode}"));
        let round = |name: &str| json!({ "record": { "id": ids[name], "places": [1, 2] } });
        let players = json!([
            { "name": "Aoi", "wins": 2, "place": 1, "ratingChange": 162 },
            { "name": "みどり", "wins": 0, "place": 2, "ratingChange": -162 },
        ]);
        let entry = json!({ "isOver": true, "byForfeit": true, "players": players });
        let expected = json!({ "entry": entry, "rounds": [round(&first), round(&last)] });
        assert_includes(&match_of(&first).await, &expected, game);
    }
    let players = [3, 4, 2, 1].map(|place| json!({ "points": 4 - place, "place": place }));
    let table = json!({ "scoring": "points", "isOver": true, "players": players });
    assert_includes(&match_of("sevens-room").await["entry"], &table, "sevens");
}

async fn assert_is_whole(server: &mut Command, format: &str) {
    let (node, site) = (Node::start(server), read(&format!("{format}/site.json")));
    let mut player = node.anonymous();
    player.ok("POST session", json!({ "name": "Aoi", "password": PASSWORD })).await;
    for (path, answer) in site["answers"].as_object().unwrap() {
        let answer = answer.clone();
        let answer = if format == "v1" { with_private_rooms(path, answer) } else { answer };
        assert_includes(&player.get(path).await, &answer, path);
    }
    let twin = json!({ "name": "\u{410}oi", "password": PASSWORD });
    assert_eq!(node.anonymous().problem("POST users", twin).await, "409 nameTaken");
    let uploads = match format {
        "v1" => ["puyo-stages", "stacker-sprint", "sevens-local", "pentomino-level"],
        _ => ["puyo-free", "party-teams", "sevens-local", "pentomino-level"],
    };
    for name in uploads {
        let again = json!({ "record": read(&format!("{format}/records/{name}.json")) });
        assert_eq!(player.ok("POST records", again).await["id"], site["ids"][name]);
    }
    for name in read(&format!("{format}/summaries.json")).as_object().unwrap().keys() {
        let stored =
            player.get(&format!("records/{}/file", site["ids"][name].as_str().unwrap())).await;
        assert_includes(&stored, &read(&format!("{format}/records/{name}.json")), name);
    }
    if format == "v1" {
        assert_figures_are_filled_in(&mut player).await;
        assert_rounds_became_matches(&mut player, &site["ids"]).await;
    }
    let recovery = json!({ "name": "Aoi", "recoveryCode": site["recoveryCode"], "newPassword": "another one" });
    node.anonymous().ok("POST recovery", recovery).await;
}

#[tokio::test]
async fn the_database_opens_whole() {
    for format in FORMATS {
        let home = tempfile::tempdir().unwrap();
        fs::copy(fixture(format).join("asobiba.sqlite"), home.path().join("asobiba.sqlite"))
            .unwrap();
        assert_is_whole(&mut asobiba(home.path()), format).await;
    }
}

#[tokio::test]
async fn the_backup_restores_whole_into_either_database() {
    for (format, is_postgres) in FORMATS.into_iter().flat_map(|one| [(one, false), (one, true)]) {
        let postgres = is_postgres.then(|| Postgres::start().unwrap());
        let home = tempfile::tempdir().unwrap();
        let command = || {
            let mut command = asobiba(home.path());
            if let Some(server) = &postgres {
                command.env("ASOBIBA_DATABASE", server.url());
            }
            command
        };
        printed(command().args(["admin", "restore"]).arg(fixture(format).join("backup.gz")));
        assert_is_whole(&mut command(), format).await;
    }
}

/// Restores a format that has only a backup, and checks the API's answers from it.
async fn serve_restored(home: &Path, format: &str) -> (Node, ApiClient, Value) {
    let site = read(&format!("{format}/site.json"));
    printed(asobiba(home).args(["admin", "restore"]).arg(fixture(format).join("backup.gz")));
    let node = Node::start(&mut asobiba(home));
    let mut player = node.anonymous();
    player.ok("POST session", json!({ "name": "Aoi", "password": PASSWORD })).await;
    for (path, answer) in site["answers"].as_object().unwrap() {
        assert_includes(&player.get(path).await, answer, path);
    }
    (node, player, site)
}

#[tokio::test]
async fn bots_restore_whole_and_their_tokens_still_work() {
    let home = tempfile::tempdir().unwrap();
    let (node, _, site) = serve_restored(home.path(), "v4").await;
    let me = node.with_token(site["token"].as_str().unwrap()).get("me").await;
    assert_includes(&me["user"], &json!({ "name": "Robo", "isBot": true }), "me");
}

#[tokio::test]
async fn events_and_what_admins_store_restore_whole_and_an_unfinished_event_goes_on() {
    let home = tempfile::tempdir().unwrap();
    let (_node, mut admin, site) = serve_restored(home.path(), "v3").await;
    let paused = format!("events/{}", site["paused"].as_str().unwrap());
    admin.ok(&format!("PATCH {paused}"), json!({ "isPaused": false })).await;
    let event = admin.ok(&format!("PUT {paused}/pairings/2"), json!({ "winner": 0 })).await;
    assert_eq!(event["round"], 2);
}
