//! Races, on a clock that the tests move.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use asobiba_pentomino::{Action, Attempt, Puzzle, Record, find_hint};
use asobiba_test_support::Evening;
use serde_json::{Value, json};

use super::is_finished;
use crate::support::{Site, golden};

const START: i64 = 1_800_000_000_000;

/// Returns a race whose round starts at [`START`], and its clock.
async fn race(settings: Value, players: usize) -> (Site, Evening, Arc<AtomicI64>) {
    let time = Arc::new(AtomicI64::new(START - 10_000));
    let read = time.clone();
    let site = Site::with(|config| config.clock = Arc::new(move || read.load(Relaxed))).await;
    let evening = Evening::start(&site, settings, players).await;
    (site, evening, time)
}

fn solve(link: &str, millis: u32, help: Option<Action>) -> Value {
    let puzzle = Puzzle::from_link(link).unwrap();
    let moves = find_hint(&puzzle, &[]).unwrap().unwrap().place.into_iter().map(Action::Place);
    let mut attempt = Attempt::new(puzzle);
    for action in help.into_iter().chain(moves) {
        attempt.act(millis, action).unwrap();
    }
    json!(Record::of(&attempt))
}

#[tokio::test]
async fn a_race_deals_at_its_start_and_ranks_only_verified_runs_by_the_common_clock() {
    let settings = json!({ "game": "pentomino", "format": "race", "isListed": true });
    let (site, mut evening, time) = race(settings, 4).await;
    let [deal, run] =
        ["GET /pairings/1/deal", "POST /pairings/1/run"].map(|line| evening.line(line));
    let mut stranger = site.anonymous();
    assert_eq!(stranger.problem(&deal, Value::Null).await, "409 wrongMoment");
    time.store(START - 3000, Relaxed);
    let link = stranger.ok(&deal, Value::Null).await["deal"].as_str().unwrap().to_owned();
    assert!(!evening.organise("GET", Value::Null).await.to_string().contains(&link));

    time.store(START + 30_000, Relaxed);
    let other = Puzzle::named("level1").unwrap().link();
    for record in [
        golden(),
        solve(&other, 30_000, None),
        solve(&link, 30_000, Some(Action::Help)),
        solve(&link, 40_000, None),
    ] {
        assert_eq!(
            evening.players[0].problem(&run, json!({ "record": record })).await,
            "400 badRecord"
        );
    }
    // The second claims to have taken a second, and the third had to wait for the network.
    for (player, millis, waited) in
        [(0, 29_000, 0), (1, 1000, 0), (2, 20_000, 10_000), (0, 5000, 25_000)]
    {
        let body = json!({ "record": solve(&link, millis, None), "waitedMillis": waited });
        evening.players[player].ok(&run, body).await;
    }
    assert_eq!(evening.open().await[0].records, [None, None, None, None]);
    assert_eq!(stranger.get("records").await["records"], json!([]));

    evening.players[3].ok(&run, json!({})).await;
    let event = evening.wait_for("it finishes", is_finished).await;
    let times = Vec::from_iter(
        event.standings.iter().map(|row| (row.player, row.best.map(|ms| (ms + 500) / 1000))),
    );
    assert_eq!(times, [(2, Some(20)), (1, Some(28)), (0, Some(29)), (3, None)]);
    assert_eq!(stranger.get("records").await["records"].as_array().unwrap().len(), 3);
    let record =
        stranger.get(&format!("records/{}", event.pairings[0].records[2].as_ref().unwrap())).await;
    assert_eq!([&record["seats"][0]["name"], &record["mode"]], ["P2", "event"]);
}

#[tokio::test]
async fn every_race_has_a_deal_and_says_how_it_is_ranked() {
    let site = Site::start().await;
    let mut organiser = site.player("A").await;
    for game in asobiba_games::GAMES {
        for race in game.races() {
            let body = json!({ "name": "Cup", "game": game.info.name, "format": "race", "trial": race.name });
            let event = organiser.ok("POST events", body).await;
            assert_eq!(event["isTimed"], !["attack", "ultra"].contains(&race.name));
            let deal = (race.deal)(asobiba_core::Seed::from(1));
            assert!(
                game.info.trials.contains(&race.name) || Puzzle::from_link(&deal).is_ok(),
                "{}",
                race.name
            );
        }
    }
}
