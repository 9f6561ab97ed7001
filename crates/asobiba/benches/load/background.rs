//! Other requests that load the server while the matches run.

use std::{rc::Rc, sync::Arc, time::Duration};

use asobiba_test_support::{ApiClient, PASSWORD, junk_records, longest_record};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{task::spawn_local, time::sleep};

use crate::{server::Server, stats::Stats};

/// The first client's number here, which is beyond those of any match.
const FIRST_CLIENT: usize = 1 << 20;
const PUPILS: usize = 40;
const LONG_RECORDS: u64 = 20;
/// The pause before a client repeats its request.
const PAUSE: Duration = Duration::from_secs(10);

/// A class registers at once. Each pupil then logs in again and again.
pub(crate) async fn log_in(server: &Server, stats: &Rc<Stats>) {
    let register = async |number| {
        let mut pupil = server.anonymous(FIRST_CLIENT + number);
        let credentials = json!({ "name": format!("Pupil {number}"), "password": PASSWORD });
        pupil.ok("POST users", credentials.clone()).await;
        (pupil, credentials.to_string())
    };
    let pupils = join_all((0..PUPILS).map(register)).await;
    println!("{PUPILS} registrations leave {:.0} MB", server.megabytes());
    for (pupil, credentials) in pupils {
        spawn_local(repeat_request(
            pupil,
            "POST session".into(),
            credentials.into(),
            stats.clone(),
        ));
    }
}

/// Returns a function that starts 40 downloads and 60 uploads of two-hour records, six uploads of 4
/// MB of junk, and an export of 20 such records. Each comes from its own address, and repeats.
pub(crate) async fn prepare_records(server: &Server) -> impl FnOnce(&Rc<Stats>) + use<> {
    let upload =
        |record: String| Arc::<str>::from(format!(r#"{{"share":true,"record":{record}}}"#));
    let mut owner = server.anonymous(2 * FIRST_CLIENT);
    owner.ok("POST users", json!({ "name": "Owner", "password": PASSWORD })).await;
    let (mut long, mut download) = (Arc::from(""), String::new());
    for seed in 0..LONG_RECORDS {
        long = upload(longest_record(seed));
        let (_, _, answer) = owner.send("POST records", long.clone()).await;
        let id = serde_json::from_str::<Value>(&answer).unwrap()["id"].take();
        download = format!("GET records/{}/file", id.as_str().unwrap());
    }
    let mut requests = vec![(owner, "GET me/export".into(), Arc::from(""))];
    for number in 1..=40 {
        requests.push((
            server.anonymous(2 * FIRST_CLIENT + number),
            download.clone(),
            Arc::from(""),
        ));
    }
    let bodies = vec![long; 60].into_iter().chain(junk_records(4_000_000).map(upload));
    for (number, body) in (3 * FIRST_CLIENT..).zip(bodies) {
        requests.push((server.guest(number).await, "POST records".into(), body));
    }
    |stats| {
        for (client, line, body) in requests {
            spawn_local(repeat_request(client, line, body, stats.clone()));
        }
    }
}

async fn repeat_request(mut client: ApiClient, line: String, body: Arc<str>, stats: Rc<Stats>) {
    loop {
        let (status, ..) = client.send(&line, body.clone()).await;
        stats.record(|counts| *counts.answers.entry(status).or_default() += 1);
        sleep(PAUSE).await;
    }
}
