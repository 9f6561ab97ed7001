//! What others ask of the server while the matches run.

use std::{rc::Rc, sync::Arc, time::Duration};

use asobiba_test_support::{PASSWORD, Visitor, junk_records, longest_record};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{task::spawn_local, time::sleep};

use crate::{server::Server, tally::Tally};

/// Of the visitors' numbers, beyond those of any match.
const FIRST: usize = 1 << 20;
const PUPILS: usize = 40;
const LONG_RECORDS: u64 = 20;
/// Before a client asks again.
const PAUSE: Duration = Duration::from_secs(10);

/// Twenty times a second.
pub(crate) async fn ask_for_rooms(server: Rc<Server>, tally: Rc<Tally>) {
    for number in FIRST.. {
        let room = json!({ "game": "puyo", "options": {} });
        assert_eq!(server.guest(number).await.refused("POST rooms", room).await, "503 busy");
        tally.note(|counts| counts.refusals += 1);
        sleep(Duration::from_millis(50)).await;
    }
}

/// A class registers at once. Each pupil then logs in again and again.
pub(crate) async fn log_in(server: &Server, tally: &Rc<Tally>) {
    let register = async |number| {
        let mut pupil = server.stranger(FIRST + number);
        let credentials = json!({ "name": format!("Pupil {number}"), "password": PASSWORD });
        pupil.ok("POST users", credentials.clone()).await;
        (pupil, credentials.to_string())
    };
    let pupils = join_all((0..PUPILS).map(register)).await;
    println!("{PUPILS} registrations leave {:.0} MB", server.megabytes());
    for (pupil, credentials) in pupils {
        spawn_local(keep_asking(pupil, "POST session".into(), credentials.into(), tally.clone()));
    }
}

/// Returns what starts them: 40 downloads and 60 uploads of two-hour records, six uploads of 4 MB of
/// junk, and an export of 20 such records. Each comes from an address of its own, again and again.
pub(crate) async fn prepare_records(server: &Server) -> impl FnOnce(&Rc<Tally>) + use<> {
    let upload =
        |record: String| Arc::<str>::from(format!(r#"{{"share":true,"record":{record}}}"#));
    let mut owner = server.stranger(2 * FIRST);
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
        requests.push((server.stranger(2 * FIRST + number), download.clone(), Arc::from("")));
    }
    let bodies = vec![long; 60].into_iter().chain(junk_records(4_000_000).map(upload));
    for (number, body) in (3 * FIRST..).zip(bodies) {
        requests.push((server.guest(number).await, "POST records".into(), body));
    }
    |tally| {
        for (visitor, line, body) in requests {
            spawn_local(keep_asking(visitor, line, body, tally.clone()));
        }
    }
}

async fn keep_asking(mut visitor: Visitor, line: String, body: Arc<str>, tally: Rc<Tally>) {
    loop {
        let (status, ..) = visitor.send(&line, body.clone()).await;
        tally.note(|counts| *counts.answers.entry(status).or_default() += 1);
        sleep(PAUSE).await;
    }
}
