//! Limits on the memory that valid and invalid requests take.

use asobiba_test_support::{PASSWORD, eventually, junk_records, longest_record};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{BINARY, Data};

#[tokio::test]
async fn hashing_passwords_leaves_no_memory_behind() {
    let data = Data::sqlite();
    let node = data.serve("");
    let before = node.megabytes("VmRSS");
    for round in 0..3 {
        join_all((0..4).map(async |number| {
            let name = format!("pupil {round} {number}");
            let mut pupil = node.player(&name).await;
            pupil.ok("POST session", json!({ "name": name, "password": PASSWORD })).await;
        }))
        .await;
    }
    // One hash takes 20 MB.
    eventually("it is given back", async || node.megabytes("VmRSS") < before + 18.0).await;
}

#[tokio::test]
async fn the_longest_record_comes_back_whole_and_a_crowd_of_them_takes_little_memory() {
    let data = Data::sqlite();
    let node = data.serve("");
    let (mut owner, record) = (node.player("A").await, longest_record(1));
    let upload = |record: &str| format!(r#"{{"share":true,"record":{record}}}"#);
    let (_, _, answer) = owner.send("POST records", upload(&record)).await;
    let id = serde_json::from_str::<Value>(&answer).unwrap()["id"].take();
    let download = format!("GET records/{}/file", id.as_str().unwrap());
    let (_, _, file) = node.anonymous().request(&download, Value::Null).await;
    assert!(record.len() > 3_500_000 && file.trim_end().ends_with(&record[1..]));

    let downloads = (0..4).map(|_| (download.as_str(), String::new(), 200));
    let junk = junk_records(4_000_000).map(|junk| ("POST records", upload(&junk), 400));
    join_all(downloads.chain(junk).map(async |(line, body, expected)| {
        let (status, _, text) = owner.clone().send(line, body).await;
        assert!(status == expected || text.contains("busy"), "{status} {text:.200}");
    }))
    .await;
    assert!(node.megabytes("VmHWM") < 200.0, "{} MB", node.megabytes("VmHWM"));
}

#[test]
fn a_file_of_junk_is_refused_within_a_small_address_space() {
    let data = Data::sqlite();
    for junk in junk_records(16_000_000) {
        std::fs::write(data.file("junk.json"), &junk).unwrap();
        let line = "ulimit -v 700000; exec \"$0\" record verify junk.json";
        let output = data.command("sh").args(["-c", line, BINARY]).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{junk:.80}");
    }
}
