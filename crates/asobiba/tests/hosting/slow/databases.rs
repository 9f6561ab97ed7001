//! Crashes, and a database that fails and comes back.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use asobiba_core::{Rng, Seed, Stream};
use asobiba_test_support::{ApiClient, Node, is_stored, play_until};
use rlimit::{INFINITY, Resource, prlimit};
use serde_json::{Value, json};
use sqlx::Executor;
use tokio::{task::JoinSet, time::sleep};

use super::{is_delayed, is_over};
use crate::support::{
    BINARY, Data, forfeit, records, start_quick_match, tiny_upload, upload, wait_for_readiness,
};

/// The ids of the records whose saving was confirmed to a client.
type Confirmed = Arc<Mutex<Vec<String>>>;

const PAIRS: [(&str, [&str; 2]); 2] = [("puyo", ["A", "B"]), ("stacker", ["C", "D"])];

#[tokio::test]
async fn nothing_that_was_confirmed_is_lost_to_kill_9_on_sqlite() {
    kill_at_random_moments(Data::sqlite()).await;
}

#[tokio::test]
async fn nothing_that_was_confirmed_is_lost_to_kill_9_on_postgresql() {
    kill_at_random_moments(Data::postgres()).await;
}

async fn kill_at_random_moments(data: Data) {
    let kills = std::env::var("ASOBIBA_KILLS").map_or(6, |text| text.parse().unwrap());
    let (mut node, confirmed, mut rng) =
        (data.serve(""), Confirmed::default(), Rng::new(Seed::from(9), Stream::Tiebreak));
    let mut players = Vec::new();
    for (_, [first, second]) in PAIRS {
        players.push([node.player(first).await, node.player(second).await]);
    }
    let uploader = node.player("U").await;
    for run in 0..kills {
        let mut work = JoinSet::new();
        for ((game, _), pair) in PAIRS.into_iter().zip(&players) {
            work.spawn(keep_playing(
                pair.each_ref().map(|one| node.with_session_of(one)),
                game,
                confirmed.clone(),
            ));
        }
        work.spawn(keep_uploading(node.with_session_of(&uploader), run, confirmed.clone()));
        // However slow the machine is, each run must have something to lose.
        let before = confirmed.lock().unwrap().len();
        asobiba_test_support::eventually("something is saved", async || {
            confirmed.lock().unwrap().len() > before
        })
        .await;
        sleep(Duration::from_millis(300 + u64::from(rng.below(900)))).await;
        assert!(work.try_join_next().is_none(), "a client has failed");
        node.kill();
        work.shutdown().await;
        node = data.serve("");
    }

    let mut reader = node.anonymous();
    let confirmed = confirmed.lock().unwrap().clone();
    let stored = records(&mut reader, "").await;
    eprintln!("{kills} kills: {} records confirmed, {} stored", confirmed.len(), stored.len());
    for id in &confirmed {
        assert!(stored.iter().any(|record| record["id"] == *id), "{id} is lost");
    }
    for (game, names) in PAIRS {
        for name in names {
            check_standing(&mut reader, game, name).await;
        }
    }
}

async fn keep_playing(mut pair: [ApiClient; 2], game: &str, confirmed: Confirmed) {
    loop {
        let room = forfeit(pair.each_ref(), game).await;
        confirmed.lock().unwrap().extend(room.rounds.into_iter().flat_map(|round| round.record));
        pair.reverse();
    }
}

async fn keep_uploading(mut client: ApiClient, run: usize, confirmed: Confirmed) {
    // This stays within the rate limit on uploads.
    for number in 0..50 {
        let id = upload(&mut client, 100 * run + number).await;
        confirmed.lock().unwrap().push(id);
        sleep(Duration::from_millis(20)).await;
    }
    std::future::pending().await
}

/// Each record is a whole match, so the records alone say how the rating must have moved.
async fn check_standing(reader: &mut ApiClient, game: &str, name: &str) {
    let has_won = |record: &Value| {
        record["seats"][record["winner"].as_u64().unwrap() as usize]["name"] == name
    };
    let results =
        Vec::from_iter(records(reader, &format!("player={name}")).await.iter().rev().map(has_won));
    let profile = reader.get(&format!("users/{name}")).await;
    let own = profile["games"].as_array().unwrap().iter().find(|one| one["game"] == game).unwrap();
    let wins = results.iter().filter(|&&won| won).count();
    assert_eq!(json!([own["ratedMatches"], own["wins"]]), json!([results.len(), wins]));
    let history =
        own["history"].as_array().unwrap().iter().map(|point| point["value"].as_i64().unwrap());
    let ratings = Vec::from_iter([1500].into_iter().chain(history));
    assert_eq!(Vec::from_iter(ratings.windows(2).map(|pair| pair[1] > pair[0])), results);
    assert_eq!(own["rating"]["value"], *ratings.last().unwrap());
}

/// Plays a rated match to its end while the database takes no writes, and then repairs the
/// database.
async fn play_through_outage(node: &Node, mut set_broken: impl AsyncFnMut(bool)) {
    let (mut a, b) = (node.player("A").await, node.player("B").await);
    let ([mut first, mut second], _) = start_quick_match([&a, &b], "puyo").await;
    set_broken(true).await;
    assert_eq!(node.fetch("readyz").await, (503, "the database takes no writes\n".into()));
    let mut watcher = node.anonymous().join_room(&first_live_code(node).await).await;
    assert_eq!(a.problem("POST records", tiny_upload(0)).await, "503 unavailable");
    tokio::join!(play_until(&mut first, false, is_over), play_until(&mut second, true, is_over));
    watcher.wait_for_room(is_delayed).await;
    set_broken(false).await;
    let (room, _) = watcher.wait_for_room(is_stored).await;
    assert!(room.rounds.iter().all(|round| !round.by_forfeit));
    wait_for_readiness(node, 200).await;
    assert_eq!(records(&mut a, "").await.len(), 2);
    assert_eq!(a.get("users/A").await["games"][0]["rating"]["value"], 1662);
    upload(&mut a, 0).await;
    assert!(node.metric("asobiba_store_failures_total").await > 0.0);
    assert!(node.log().contains("cannot store a round"));
}

async fn first_live_code(node: &Node) -> String {
    node.anonymous().get("lobby").await["live"][0]["code"].as_str().unwrap().into()
}

#[tokio::test]
async fn play_goes_on_with_a_full_disk() {
    let data = Data::sqlite();
    // With that signal ignored, a write beyond the limit on a file's size fails like one to a full disk.
    let node = Node::start(data.command("sh").args(["-c", "trap '' XFSZ; exec \"$0\"", BINARY]));
    let limit = |bytes| prlimit(node.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None);
    play_through_outage(&node, async |is_full| limit(if is_full { 0 } else { INFINITY }).unwrap())
        .await;
}

#[tokio::test]
async fn play_goes_on_with_a_locked_sqlite_file() {
    let data = Data::sqlite();
    let (node, mut other) = (data.serve(""), data.connect().await);
    let order = |is_locked| if is_locked { "BEGIN EXCLUSIVE" } else { "ROLLBACK" };
    play_through_outage(&node, async |is_locked| {
        _ = other.execute(order(is_locked)).await.unwrap()
    })
    .await;
}

#[tokio::test]
async fn play_goes_on_while_postgresql_restarts() {
    let data = Data::postgres();
    let (node, server) = (data.serve(""), data.postgres.as_ref().unwrap());
    play_through_outage(&node, async |is_down| match is_down {
        true => {
            server.stop().unwrap();
            wait_for_readiness(&node, 503).await;
        }
        false => server.start_again().unwrap(),
    })
    .await;
}
