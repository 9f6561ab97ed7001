use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use asobiba_pentomino::{Action, Attempt, Puzzle, Record, Search, daily};
use asobiba_store::{day_of, now};
use serde_json::{Value, json};

use crate::support::Site;

fn upload(puzzle: Puzzle, first: Option<Action>) -> Value {
    let solution = Search::listing(&puzzle).next().unwrap();
    let mut attempt = Attempt::new(puzzle);
    for act in first.into_iter().chain(solution.into_iter().map(Action::Place)) {
        attempt.act(3_600_000, act).unwrap();
    }
    json!({ "record": Record::of(&attempt), "mode": "daily" })
}

#[tokio::test]
async fn today_s_puzzle_is_ranked_by_the_server_s_clock() {
    let (site, began) = (Site::start().await, now());
    let (mut plain, mut helped) = (site.player("A").await, site.player("B").await);
    let day = day_of(now());
    let start = format!("POST dailies/pentomino/{day}");
    assert_eq!(site.guest("G").await.problem(&start, Value::Null).await, "401 notLoggedIn");
    for other in [format!("pentomino/{}", day - 1), format!("puyo/{day}")] {
        let line = format!("POST dailies/{other}");
        assert_eq!(plain.problem(&line, Value::Null).await, "404 notFound");
    }
    plain.ok(&start, Value::Null).await;
    helped.ok(&start, Value::Null).await;

    for (upload, verdict) in [
        (upload(Puzzle::named("level1").unwrap(), None), Value::Null),
        (upload(daily(day), None), json!("best")),
    ] {
        assert_eq!(plain.ok("POST records", upload).await["verdict"], verdict);
    }
    let answer = helped.ok("POST records", upload(daily(day), Some(Action::Help))).await;
    assert_eq!(answer["verdict"], "notTheTrial");

    let board = site.anonymous().get(&format!("leaderboards/pentomino/daily-{day}")).await;
    let [entry] = &board["entries"].as_array().unwrap()[..] else { panic!("{board}") };
    assert_eq!((&entry["name"], &entry["record"]), (&json!("A"), &Value::Null));
    assert!(entry["value"].as_i64().unwrap() <= now() - began);
}

#[tokio::test]
async fn a_puzzle_that_was_begun_before_midnight_is_ranked_until_the_next_day_ends() {
    const DAY_MS: i64 = 86_400_000;
    let (day, midnight) = (20_000, 20_001 * DAY_MS);
    let time = Arc::new(AtomicI64::new(midnight - 60_000));
    let clock = time.clone();
    let site =
        Site::with(|config| config.clock = Arc::new(move || clock.load(Ordering::SeqCst))).await;
    let (mut prompt, mut late) = (site.player("A").await, site.player("B").await);
    let path = format!("dailies/pentomino/{day}");
    assert_eq!(prompt.get(&path).await, Value::Null);
    for player in [&mut prompt, &mut late] {
        player.ok(&format!("POST {path}"), Value::Null).await;
    }

    time.store(midnight + 30_000, Ordering::SeqCst);
    prompt.ok(&format!("POST dailies/pentomino/{}", day + 1), Value::Null).await;
    let running = json!({ "millis": 90_000, "isSolved": false, "rankedMillis": null });
    assert_eq!(prompt.get(&path).await, running);
    assert_eq!(prompt.ok("POST records", upload(daily(day), None)).await["value"], 90_000);
    assert_eq!(prompt.get(&path).await["rankedMillis"], 90_000);
    assert_eq!(prompt.get("leaderboards/pentomino/daily").await["entries"], json!([]));
    let board = format!("leaderboards/pentomino/daily-{day}");
    assert_eq!(prompt.get(&board).await["entries"][0]["record"], Value::Null);

    time.store(midnight + DAY_MS, Ordering::SeqCst);
    assert_eq!(late.ok("POST records", upload(daily(day), None)).await["verdict"], Value::Null);
    let entries = prompt.get(&board).await["entries"].take();
    assert!(entries[0]["record"].is_string() && entries[1].is_null(), "{entries}");
}

#[tokio::test]
async fn a_game_for_one_has_no_room_and_no_queue() {
    let site = Site::start().await;
    let mut guest = site.guest("G").await;
    let (status, _, text) =
        guest.request("POST rooms", json!({ "game": "pentomino", "options": {} })).await;
    assert!(status == 400 && text.contains("played alone"), "{text}");
    assert!(guest.try_connect("queues/pentomino/socket?version=1").await.is_err());
}
