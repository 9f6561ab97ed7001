use asobiba_api::SaveEntry;
use asobiba_store::{Location, NewRecord, Scope};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::*;

fn entry(key: &str, value: &Value, priority: i64) -> SaveEntry {
    let text = json!({ "key": key, "value": value, "priority": priority }).to_string();
    serde_json::from_str(&text).unwrap()
}

on_both! {
    async fn the_highest_priority_stays_in_whatever_order_entries_arrive(store) {
        let (a, b) = (register(&store, "A").await, register(&store, "B").await);
        let writes = [3, 9, 1, 9, 4, 7].map(|priority| [entry("k", &json!(priority), priority)]);
        for refused in join_all(writes.iter().map(|entries| store.put_saves(a, entries))).await {
            assert!(refused.unwrap().is_empty());
        }
        let page = store.saves(a, 0).await.unwrap();
        assert_eq!(page.entries, writes[1]);
        store.put_saves(a, &[entry("k", &json!("a tie"), 9)]).await.unwrap();
        assert_eq!(store.saves(a, page.cursor).await.unwrap().entries, []);
        assert_eq!(store.all_saves(b).await.unwrap(), []);
    }

    async fn what_does_not_fit_is_refused_and_the_rest_is_read_in_pages(store) {
        let a = register(&store, "A").await;
        let long = json!("x".repeat(250_000));
        let entries = Vec::from_iter((0..9).map(|key| entry(&key.to_string(), &long, 1)));
        assert_eq!(store.put_saves(a, &entries).await.unwrap(), ["8"]);
        let changes = [entry("0", &Value::Null, 2), entry("1", &json!("x".repeat(270_000)), 2), entries[8].clone()];
        assert_eq!(store.put_saves(a, &changes).await.unwrap(), ["1"]);

        let (mut keys, mut cursor, mut pages) = (String::new(), 0, 0);
        loop {
            let page = store.saves(a, cursor).await.unwrap();
            keys.extend(page.entries.into_iter().map(|entry| entry.key));
            (cursor, pages) = (page.cursor, pages + 1);
            if !page.has_more {
                break;
            }
        }
        assert_eq!((&*keys, pages), ("123456708", 8));
    }

    async fn a_player_takes_over_a_guest_s_rounds_once(store) {
        let (a, b, g) = (register(&store, "A").await, register(&store, "B").await, guest(&store, "G").await);
        for (seed, users, names) in [(1, [g, b], ["G", "B"]), (2, [a, b], ["A", "B"]), (3, [a, g], ["A", "G"])] {
            let record = NewRecord::online(&round(seed, 0, names), "room", seed as i64, users);
            store.save_online(&record, &[]).await.unwrap();
        }
        for taken in join_all([g, g, b].map(|other| store.take_over_guest(a, other))).await {
            taken.unwrap();
        }
        assert_eq!(names(&store, Scope::Own(a)).await, [["A", "G"], ["A", "B"], ["A", "B"]]);
        assert_eq!(store.profile("A").await.unwrap().games[0].wins, 3);
        let rounds = store.progress(a).await.unwrap().rounds;
        assert_eq!(Vec::from_iter(rounds.iter().map(|round| round.played_at)), [3, 2, 1]);
    }
}
