//! Requests that arrive at once have the effect that they would have in some order.

use asobiba_store::{Actor::CommandLine, Error, Location, Name, NewRecord, Quota, Scope};
use futures_util::future::join_all;

use crate::support::*;

fn uploads(count: u64, owner: i64, name: &str) -> Vec<NewRecord> {
    let first = 100 * owner as u64;
    let upload =
        |n| NewRecord::uploaded(&round(first + n, 0, [name, "x"]), "duo", 1, owner, n % 3 > 0);
    (0..count).map(upload).collect()
}

on_both! {
    async fn a_deleted_account_s_name_is_on_nothing_that_was_in_flight(store) {
        let other = register(&store, "Other").await;
        for name in ["A", "B", "C"] {
            let user = register(&store, name).await;
            let verified = verify(&store, name).await;
            let (uploads, first) = (uploads(16, user, name), 100 * user as u64 + 50);
            let rounds = Vec::from_iter((first..first + 16).map(|n| NewRecord::online(&round(n, 0, [name, "Other"]), "rated", 1, [user, other])));
            let store = &store;
            let save = |half: std::ops::Range<usize>| {
                join_all(uploads[half.clone()].iter().zip(&rounds[half]).map(async |(upload, round)| {
                    let (sent, played) = tokio::join!(store.save(upload, None), store.save_online(round, RATED));
                    assert!(matches!(sent, Ok(_) | Err(Error::LoggedOut)), "{sent:?}");
                    played.unwrap();
                }))
            };
            tokio::join!(save(0..8), store.delete_user(&verified), save(8..16)).1.unwrap();
            assert!(names(store, Scope::Anyone).await.concat().iter().all(|shown| shown != name));
            assert_eq!(names(store, Scope::Named(name.into())).await.len(), 0);
        }
        assert_eq!(store.profile("Other").await.unwrap().games[0].rated_matches, 48);
    }

    async fn a_new_name_is_on_all_that_was_in_flight(store) {
        let user = register(&store, "A").await;
        let (uploads, name) = (uploads(24, user, "A"), Name::new("Aoi").unwrap());
        let save = |half: std::ops::Range<usize>| join_all(uploads[half].iter().map(|one| store.save(one, None)));
        tokio::join!(save(0..12), store.rename(CommandLine, user, &name), save(12..24)).1.unwrap();
        assert_eq!(names(&store, Scope::Own(user)).await, vec![["Aoi", "x"]; 24]);
    }

    async fn a_quota_admits_no_more_than_it_says(store) {
        let quota = Some(Quota { records: 5, bytes: 1 << 20 });
        for _ in 0..3 {
            let user = guest(&store, "G").await;
            let uploads = uploads(16, user, "G");
            let saves = join_all(uploads.iter().map(|upload| store.save(upload, quota))).await;
            assert_eq!((saves.iter().flatten().count(), names(&store, Scope::Own(user)).await.len()), (5, 5));
        }
    }

    async fn a_guest_becomes_one_account_and_each_name_that_is_given_logs_in(store) {
        let guest = guest(&store, "G").await;
        let names = ["A", "B", "C"].map(|name| Name::new(name).unwrap());
        let registered = join_all(names.iter().map(|name| store.register(Some(guest), name, PASSWORD))).await;
        let mut ids = Vec::new();
        for (name, registered) in names.iter().zip(registered) {
            ids.push(verify(&store, name.as_str()).await.user.id);
            assert_eq!(ids.last(), Some(&registered.unwrap().0.user.id));
        }
        assert_eq!(ids.iter().filter(|&&id| id == guest).count(), 1);
        assert!(!store.rename_guest(guest, &Name::of_guest("H")).await.unwrap().is_guest);
    }

    async fn of_names_that_look_alike_one_is_given(store) {
        let users = [register(&store, "A").await, register(&store, "B").await, register(&store, "C").await];
        let twins = ["Aoi", "\u{410}oi", "A\u{43e}i"].map(|name| Name::new(name).unwrap());
        let renames = join_all(users.iter().zip(&twins).map(|(&id, name)| store.rename(CommandLine, id, name))).await;
        assert_eq!(renames.iter().flatten().count(), 1);
    }

    async fn a_password_that_was_checked_counts_for_nothing_once_it_has_changed(store) {
        let guest = store.add_guest(&Name::of_guest("G")).await.unwrap();
        let (old, _) = store.register(Some(guest.user.id), &Name::new("A").unwrap(), PASSWORD).await.unwrap();
        let changes = join_all(["first password", "second password"].map(|new| store.change_password(old.clone(), new))).await;
        let [new] = &Vec::from_iter(changes.into_iter().flatten())[..] else { panic!("one change wins") };
        for stale in [&guest, &old] {
            assert!(matches!(store.start_session(stale).await, Err(Error::LoggedOut)));
            assert!(matches!(store.replace_recovery_code(stale).await, Err(Error::LoggedOut)));
            assert!(matches!(store.delete_user(stale).await, Err(Error::LoggedOut)));
        }
        store.start_session(new).await.unwrap();
        store.set_banned(CommandLine, new.user.id, true).await.unwrap();
        assert!(matches!(store.start_session(new).await, Err(Error::Banned)));
    }

    async fn a_recovery_code_is_spent_once(store) {
        let (_, code) = store.register(None, &Name::new("A").unwrap(), PASSWORD).await.unwrap();
        let tries = join_all((0..3).map(|_| store.recover("A", &code, "new password"))).await;
        assert_eq!(tries.iter().flatten().count(), 1);
    }

    async fn a_private_round_goes_when_both_its_players_do(store) {
        for seed in 0..3 {
            let users = [register(&store, "A").await, register(&store, "B").await];
            let record = NewRecord::online(&round(seed, 0, ["A", "B"]), "room", 1, users).in_room("ABCDEF", false);
            let id = store.save_online(&record, &[]).await.unwrap().id;
            let verified_users = [verify(&store, "A").await, verify(&store, "B").await];
            assert!(join_all(verified_users.iter().map(|user| store.delete_user(user))).await.iter().all(Result::is_ok));
            assert!(matches!(store.entry(&id, None).await, Err(Error::NotFound(_))));
        }
    }

    async fn sending_sharing_and_deleting_one_record_never_fail_each_other(store) {
        let user = register(&store, "A").await;
        for upload in uploads(12, user, "A") {
            let id = store.save(&upload, None).await.unwrap().id;
            let (sent, shared, removed) =
                tokio::join!(store.save(&upload, None), store.share_record(&id, user), store.remove_record(&id, user));
            assert!(sent.is_ok() && matches!(shared, Ok(()) | Err(Error::NotFound(_))) && removed.is_ok());
            assert_eq!(store.entry(&id, Some(user)).await.is_ok(), sent.unwrap().is_new);
        }
    }

    async fn a_round_that_many_share_at_once_is_listed_once(store) {
        let mut uploads = Vec::new();
        for name in ["A", "B", "C", "D"] {
            let user = register(&store, name).await;
            uploads.push(NewRecord::uploaded(&round(1, 0, ["", ""]), "", 0, user, true));
        }
        let saved = join_all(uploads.iter().map(|upload| store.save(upload, None))).await;
        let ids = Vec::from_iter(saved.into_iter().map(|saved| saved.unwrap().id));
        assert_eq!(ids, [&*ids[0]; 4]);
        assert_eq!(names(&store, Scope::Anyone).await.len(), 1);
    }

    async fn a_day_s_clock_starts_once(store) {
        let user = register(&store, "A").await;
        let start = async |at| {
            store.start_daily(user, "pentomino", 20_000, at).await.unwrap();
            store.daily_clock(user, "pentomino", 20_000, 100).await.unwrap().unwrap().millis
        };
        let starts = join_all((1..9).map(start)).await;
        assert_eq!(starts, [starts[0]; 8]);
    }
}
