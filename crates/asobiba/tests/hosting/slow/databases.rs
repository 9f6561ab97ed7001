//! Crashes, and a database that fails and comes back.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use asobiba_api::RoomState;
use asobiba_core::{Rng, Seed, Stream};
use asobiba_test_support::{Node, Visitor, is_stored, play};
use rlimit::{INFINITY, Resource, prlimit};
use serde_json::{Value, json};
use sqlx::Executor;
use tokio::{task::JoinSet, time::sleep};

use crate::rig::{
    BINARY, Data, begin_quick_match, forfeit, records, tiny_upload, until_readiness_is, upload,
};

/// The ids of the records that a client was told are saved.
type Told = Arc<Mutex<Vec<String>>>;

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
    let (mut node, told, mut rng) =
        (data.serve(""), Told::default(), Rng::new(Seed::from(9), Stream::Tiebreak));
    let mut players = Vec::new();
    for (_, [first, second]) in PAIRS {
        players.push([node.player(first).await, node.player(second).await]);
    }
    let uploader = node.player("U").await;
    for life in 0..kills {
        let mut work = JoinSet::new();
        for ((game, _), pair) in PAIRS.into_iter().zip(&players) {
            work.spawn(keep_playing(
                pair.each_ref().map(|one| node.admit(one)),
                game,
                told.clone(),
            ));
        }
        work.spawn(keep_uploading(node.admit(&uploader), life, told.clone()));
        // However slow the machine, each life has something to lose.
        let before = told.lock().unwrap().len();
        asobiba_test_support::eventually("something is saved", async || {
            told.lock().unwrap().len() > before
        })
        .await;
        sleep(Duration::from_millis(300 + u64::from(rng.below(900)))).await;
        assert!(work.try_join_next().is_none(), "a client has failed");
        node.kill();
        work.shutdown().await;
        node = data.serve("");
    }

    let mut reader = node.stranger();
    let told = told.lock().unwrap().clone();
    let stored = records(&mut reader, "").await;
    eprintln!("{kills} kills: {} records confirmed, {} stored", told.len(), stored.len());
    for id in &told {
        assert!(stored.iter().any(|record| record["id"] == *id), "{id} is lost");
    }
    for (game, names) in PAIRS {
        for name in names {
            check_standing(&mut reader, game, name).await;
        }
    }
}

async fn keep_playing(mut pair: [Visitor; 2], game: &str, told: Told) {
    loop {
        let room = forfeit(pair.each_ref(), game).await;
        told.lock().unwrap().extend(room.rounds.into_iter().flat_map(|round| round.record));
        pair.reverse();
    }
}

async fn keep_uploading(mut visitor: Visitor, life: usize, told: Told) {
    // Within the limit on uploads.
    for number in 0..50 {
        let id = upload(&mut visitor, 100 * life + number).await;
        told.lock().unwrap().push(id);
        sleep(Duration::from_millis(20)).await;
    }
    std::future::pending().await
}

/// Each record is a whole match, so the records alone say how the rating must have moved.
async fn check_standing(reader: &mut Visitor, game: &str, name: &str) {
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

/// A rated match is played to its end while the database takes no writes, and then it does again.
async fn outlast(node: &Node, mut set_broken: impl AsyncFnMut(bool)) {
    let (mut a, b) = (node.player("A").await, node.player("B").await);
    let ([mut first, mut second], _) = begin_quick_match([&a, &b], "puyo").await;
    set_broken(true).await;
    let repair = async {
        assert_eq!(node.page("readyz").await, (503, "the database takes no writes\n".into()));
        let mut watcher = node.stranger().enter(&first_live_code(node).await).await;
        assert_eq!(a.refused("POST records", tiny_upload(0)).await, "503 unavailable");
        watcher.room(|room: &RoomState| room.rounds.iter().any(|round| round.is_delayed)).await;
        set_broken(false).await;
        watcher.room(is_stored).await;
    };
    let (room, ..) = tokio::join!(play(&mut first, false), play(&mut second, true), repair);
    assert!(room.rounds.iter().all(|round| !round.by_forfeit));
    until_readiness_is(node, 200).await;
    assert_eq!(records(&mut a, "").await.len(), 2);
    assert_eq!(a.get("users/A").await["games"][0]["rating"]["value"], 1662);
    upload(&mut a, 0).await;
    assert!(node.metric("asobiba_store_failures_total").await > 0.0);
    assert!(node.log().contains("cannot store a round"));
}

async fn first_live_code(node: &Node) -> String {
    node.stranger().get("lobby").await["live"][0]["code"].as_str().unwrap().into()
}

#[tokio::test]
async fn play_goes_on_with_a_full_disk() {
    let data = Data::sqlite();
    // With that signal ignored, a write beyond the limit on a file's size fails like one to a full disk.
    let node = Node::start(data.command("sh").args(["-c", "trap '' XFSZ; exec \"$0\"", BINARY]));
    let limit = |bytes| prlimit(node.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None);
    outlast(&node, async |is_full| limit(if is_full { 0 } else { INFINITY }).unwrap()).await;
}

#[tokio::test]
async fn play_goes_on_with_a_locked_sqlite_file() {
    let data = Data::sqlite();
    let (node, mut other) = (data.serve(""), data.connect().await);
    let order = |is_locked| if is_locked { "BEGIN EXCLUSIVE" } else { "ROLLBACK" };
    outlast(&node, async |is_locked| _ = other.execute(order(is_locked)).await.unwrap()).await;
}

#[tokio::test]
async fn play_goes_on_while_postgresql_restarts() {
    let data = Data::postgres();
    let (node, server) = (data.serve(""), data.postgres.as_ref().unwrap());
    outlast(&node, async |is_down| match is_down {
        true => {
            server.stop().unwrap();
            until_readiness_is(&node, 503).await;
        }
        false => server.start_again().unwrap(),
    })
    .await;
}
