//! What the first release stored, as its own site wrote it.

use std::{collections::BTreeSet, fs, process::Command, time::Duration};

use asobiba_test_support::{ApiClient, Node, PASSWORD};
use serde_json::{Value, json};
use xtask::postgres::Postgres;

use crate::{asobiba, fixture, printed};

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

#[test]
fn each_record_replays_to_the_same_result() {
    let (home, summaries) = (tempfile::tempdir().unwrap(), read("v1/summaries.json"));
    let mut games = BTreeSet::new();
    for (name, summary) in summaries.as_object().unwrap() {
        let file = fixture(&format!("v1/records/{name}.json"));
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
    assert_eq!(Vec::from_iter(games), ["pentomino", "puyo", "sevens", "stacker"]);
    let files = fs::read_dir(fixture("v1/records")).unwrap().count();
    assert_eq!(files, summaries.as_object().unwrap().len());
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

async fn assert_is_whole(server: &mut Command) {
    let (node, site) = (Node::start(server), read("v1/site.json"));
    let mut player = node.anonymous();
    player.ok("POST session", json!({ "name": "Aoi", "password": PASSWORD })).await;
    for (path, answer) in site["answers"].as_object().unwrap() {
        assert_includes(&player.get(path).await, &with_private_rooms(path, answer.clone()), path);
    }
    let twin = json!({ "name": "\u{410}oi", "password": PASSWORD });
    assert_eq!(node.anonymous().problem("POST users", twin).await, "409 nameTaken");
    for name in ["puyo-stages", "stacker-sprint", "sevens-local", "pentomino-level"] {
        let again = json!({ "record": read(&format!("v1/records/{name}.json")) });
        assert_eq!(player.ok("POST records", again).await["id"], site["ids"][name]);
    }
    for name in read("v1/summaries.json").as_object().unwrap().keys() {
        let stored =
            player.get(&format!("records/{}/file", site["ids"][name].as_str().unwrap())).await;
        assert_includes(&stored, &read(&format!("v1/records/{name}.json")), name);
    }
    assert_figures_are_filled_in(&mut player).await;
    let recovery = json!({ "name": "Aoi", "recoveryCode": site["recoveryCode"], "newPassword": "another one" });
    node.anonymous().ok("POST recovery", recovery).await;
}

#[tokio::test]
async fn the_database_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    fs::copy(fixture("v1/asobiba.sqlite"), home.path().join("asobiba.sqlite")).unwrap();
    assert_is_whole(&mut asobiba(home.path())).await;
}

#[tokio::test]
async fn the_backup_restores_whole_into_either_database() {
    for postgres in [None, Some(Postgres::start().unwrap())] {
        let home = tempfile::tempdir().unwrap();
        let command = || {
            let mut command = asobiba(home.path());
            if let Some(server) = &postgres {
                command.env("ASOBIBA_DATABASE", server.url());
            }
            command
        };
        printed(command().args(["admin", "restore"]).arg(fixture("v1/backup.gz")));
        assert_is_whole(&mut command()).await;
    }
}
