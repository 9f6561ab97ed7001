use asobiba_games::Opened;
use asobiba_store::{Actor::CommandLine, Error, Filter, Location, NewRecord, Quota, Scope, now};
use futures_util::future::join_all;

use crate::support::*;

const GOLDEN: &str = include_str!("../../../../games/puyo/rules/tests/records/tsu.json");
const KIFU: &str =
    include_str!("../../../../games/puyo/rules/tests/cases/kifu/20240105-213407.txt");

on_both! {
    async fn records_and_kifu_come_back_whole_and_are_stored_once(store) {
        for text in [GOLDEN, KIFU, &KIFU.replacen("名無しさん", "another", 1)] {
            let mut opened = Opened::parse(text).unwrap();
            let saved = store.save(&NewRecord::imported(&opened, 1_704_458_047_000), None).await.unwrap();
            let again = store.save(&NewRecord::imported(&opened, 7), None).await.unwrap();
            assert_eq!((saved.is_new, again.is_new, &again.id), (true, false, &saved.id));
            opened.date = Some("2024-01-05T12:34:07Z".into());
            let back = store.record(&saved.id, None).await.unwrap().document().unwrap();
            assert_eq!(back.open().unwrap().to_json(), opened.to_json());
        }
    }

    async fn a_hundred_rounds_that_end_at_once_are_all_kept_and_counted(store) {
        let (a, b, at) = (register(&store, "A").await, register(&store, "B").await, now());
        let records: Vec<_> = (0..100)
            .map(|n| NewRecord::online(&round(n, 0, ["", ""]), "rated", at, if n % 4 == 0 { [b, a] } else { [a, b] }))
            .collect();
        // Each twice, as when a commit's answer is lost.
        let saves = join_all(records.iter().chain(&records).map(|record| store.save_online(record, RATED))).await;
        assert_eq!(saves.into_iter().filter(|saved| saved.as_ref().unwrap().is_new).count(), 100);
        assert_eq!(names(&store, Scope::Anyone).await.len(), 100);
        let puyo = &store.profile("A").await.unwrap().games[0];
        assert_eq!((puyo.wins, puyo.losses, puyo.rated_matches, puyo.history.len()), (75, 25, 100, 100));
    }

    async fn a_rated_match_moves_ratings_by_glicko_2_once(store) {
        let users = [register(&store, "A").await, register(&store, "B").await];
        let [first, last] = [1, 2].map(|n| NewRecord::online(&round(n, 1, ["", ""]), "rated", now(), users));
        assert_eq!(store.save_online(&first, &[]).await.unwrap().ratings, [None; 2]);
        for _ in 0..2 {
            let ratings = store.save_online(&last, RATED).await.unwrap().ratings;
            let ratings = [0, 1].map(|seat| ratings[seat].unwrap());
            assert_eq!(ratings.map(|(r, change)| (r.value, r.deviation, change)), [(1338, 290, -162), (1662, 290, 162)]);
        }
        let board = store.rating_leaderboard("puyo", false).await.unwrap().entries;
        assert_eq!(board.iter().map(|e| (e.name.as_str(), e.value)).collect::<Vec<_>>(), [("B", 1662), ("A", 1338)]);
    }

    async fn lists_filter_and_page_without_gaps_or_repeats(store) {
        let (a, b) = (register(&store, "A").await, guest(&store, "x").await);
        for n in 0..12 {
            let record = match n % 2 {
                0 => NewRecord::online(&round(n, 0, ["A", "a"]), "room", n as i64 / 4, [a, b]),
                _ => NewRecord::imported(&round(n, 0, ["C", "D"]), n as i64 / 4),
            };
            store.save_online(&record, &[]).await.unwrap();
        }
        let all = Filter::default();
        for (filter, times) in [
            (all.clone(), vec![2, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0]),
            (Filter { scope: Scope::Named("ａ".into()), ..all.clone() }, vec![2, 2, 1, 1, 0, 0]),
            (Filter { scope: Scope::User(a), from: Some(1), ..all.clone() }, vec![2, 2, 1, 1]),
            (Filter { game: Some("puyo"), from: Some(1), until: Some(2), ..all.clone() }, vec![1; 4]),
            (Filter { game: Some("other"), scope: Scope::Own(b), ..all.clone() }, vec![]),
        ] {
            let (mut found, mut next) = (Vec::new(), Some(filter));
            while let Some(filter) = next {
                let page = store.records(&filter, 3, None).await.unwrap();
                next = filter.after(&page);
                found.extend(page.records);
            }
            assert_eq!(found.iter().map(|entry| entry.played_at).collect::<Vec<_>>(), times);
            assert_eq!(found.iter().map(|e| &e.id).collect::<std::collections::HashSet<_>>().len(), times.len());
        }
    }

    async fn an_upload_is_private_until_shared_and_counts_toward_a_quota(store) {
        let (a, b) = (register(&store, "A").await, register(&store, "B").await);
        let upload = |n, shares| NewRecord::uploaded(&round(n, 0, ["B", "friend"]), "duo", 1, a, shares);
        let quota = Some(Quota { records: 2, bytes: 1 << 20 });
        let id = store.save(&upload(1, false), quota).await.unwrap().id;
        assert!(store.record(&id, Some(a)).await.unwrap().entry.is_own);
        assert!(store.record(&id, Some(b)).await.is_err() && store.record(&id, None).await.is_err());
        assert!(names(&store, Scope::Anyone).await.is_empty() && names(&store, Scope::User(a)).await.is_empty());
        assert_eq!(names(&store, Scope::Own(a)).await, [["A", "friend"]]);

        store.save(&upload(2, false), quota).await.unwrap();
        assert!(matches!(store.save(&upload(3, false), quota).await, Err(Error::QuotaFull(_))));
        assert!(store.save(&upload(3, false), Some(Quota { records: 9, bytes: 500 })).await.is_err());
        assert_eq!(store.save(&upload(1, true), quota).await.unwrap().id, id);
        assert_eq!((names(&store, Scope::User(a)).await.len(), names(&store, Scope::Own(a)).await.len()), (1, 2));
        store.remove_any_record(CommandLine, &id).await.unwrap();
        store.save(&upload(3, false), quota).await.unwrap();
    }
}
