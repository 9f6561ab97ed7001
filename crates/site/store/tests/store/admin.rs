use asobiba_api::{AdminAction, SettingsChange};
use asobiba_store::{
    Actor::{self, CommandLine},
    Change, Encounter, Error, Location, MAX_BLOCKS, Name, NewRecord, Scope,
};

use crate::support::*;

fn met(user: i64) -> Encounter {
    Encounter { user, name: "Seen".into(), record: None }
}

on_both! {
    async fn two_admins_cannot_both_leave_and_a_former_one_cannot_act(store) {
        let [a, b] = [register(&store, "A").await, register(&store, "B").await];
        store.claim_admin(&store.new_admin_link().await.unwrap().unwrap(), a).await.unwrap();
        store.set_admin(Actor::Admin(a), b, true).await.unwrap();
        let (first, second) = tokio::join!(store.set_admin(CommandLine, a, false), store.set_banned(CommandLine, b, true));
        let former = match (first, second) {
            (Ok(()), Err(Error::LastAdmin)) => a,
            (Err(Error::LastAdmin), Ok(())) => b,
            other => panic!("{other:?}"),
        };
        assert!(matches!(store.close_room(Actor::Admin(former), "ABCDEF").await, Err(Error::NotAdmin)));
    }

    async fn a_rename_reaches_a_running_round_and_is_followed_in_the_log(store) {
        let users = [guest(&store, "Rude").await, guest(&store, "B").await];
        let [stored, running] = [1, 2].map(|n| NewRecord::online(&round(n, 0, ["Rude", "B"]), "quick", n as i64, users));
        let id = store.save_online(&stored, &[]).await.unwrap().id;
        let rude = store.encounter_in_record(&id, 0, None).await.unwrap();
        store.report(users[1], &rude).await.unwrap();
        store.block(users[1], &rude).await.unwrap();
        assert_eq!(store.reports().await.unwrap()[0].record, Some(id));
        store.rename(CommandLine, users[0], &Name::new("Nice").unwrap()).await.unwrap();
        store.close_room(CommandLine, "abcdef").await.unwrap();
        store.save_online(&running, &[]).await.unwrap();

        assert_eq!(names(&store, Scope::Anyone).await, [["Nice", "B"], ["Nice", "B"]]);
        assert_eq!(store.blocks(users[1]).await.unwrap().blocks[0].name, "Nice");
        assert_eq!(store.reports().await.unwrap(), []);
        let nice = store.rename_guest(users[0], &Name::of_guest("Rude")).await.unwrap();
        let changes = store.changes_between(0, store.log_position().await.unwrap()).await.unwrap();
        assert_eq!(changes, [Change::Renamed(nice), Change::RoomClosed("ABCDEF".into())]);
        let next = store.admin_log(None, 1).await.unwrap().next;
        let page = store.admin_log(next, 1).await.unwrap();
        assert_eq!((page.entries[0].action, &*page.entries[0].user_name, page.next), (AdminAction::Rename, "Rude", None));
    }

    async fn users_are_found_by_name_by_id_and_by_presence(store) {
        let [a, b, c] = [register(&store, "Émile").await, guest(&store, "100%").await, guest(&store, "1000").await];
        let found = async |search: &str, online| {
            let users = store.search_users(search, online).await.unwrap().users;
            Vec::from_iter(users.into_iter().map(|user| (user.id, user.room)))
        };
        assert_eq!(found("éM", false).await, [(a, None)]);
        assert_eq!(found("0%\0", false).await, [(b, None)]);
        assert_eq!(found(&format!("#{c}"), false).await, [(c, None)]);
        store.note_seen(&[(a, Some("ROOM".into())), (b, None)]).await.unwrap();
        store.note_seen(&[(a, None)]).await.unwrap();
        store.note_left(&[(a, "OTHER".into())]).await.unwrap();
        store.remove_expired().await.unwrap();
        assert_eq!(found("", false).await, [(b, None), (a, Some("ROOM".into())), (c, None)]);
        store.note_left(&[(a, "ROOM".into())]).await.unwrap();
        assert_eq!(found("", true).await, [(b, None), (a, None)]);
    }

    async fn blocks_are_limited_and_follow_a_guest_into_an_account(store) {
        let (blocker, player) = (guest(&store, "G").await, register(&store, "P").await);
        let first = guest(&store, "").await;
        store.block(first, &met(blocker)).await.unwrap();
        store.block(blocker, &met(first)).await.unwrap();
        for _ in 1..MAX_BLOCKS {
            store.block(blocker, &met(guest(&store, "").await)).await.unwrap();
        }
        store.block(blocker, &met(first)).await.unwrap();
        assert!(matches!(store.block(blocker, &met(player)).await, Err(Error::TooManyBlocks)));
        store.take_over_guest(player, blocker).await.unwrap();
        assert_eq!(store.blocks_among(&[player, first, blocker]).await.unwrap(), [(first, player), (player, first)]);
        assert_eq!(store.kept_apart_from(player).await.unwrap().len() as i64, MAX_BLOCKS);
    }

    async fn a_backup_brings_its_own_settings_log_and_blocks(store) {
        let folder = tempfile::tempdir().unwrap();
        let source = open(Location::Folder(folder.path().into())).await;
        let change = |name: &str| SettingsChange { name: Some(name.into()), has_generated_names: Some(true), ..SettingsChange::default() };
        let [a, b] = [register(&source, "A").await, guest(&source, "B").await];
        source.block(a, &met(b)).await.unwrap();
        let settings = source.change_settings(CommandLine, change("Club")).await.unwrap();
        let mut backup = Vec::new();
        source.back_up(&mut backup).await.unwrap();

        store.change_settings(CommandLine, change("Before")).await.unwrap();
        store.restore(&backup[..]).await.unwrap();
        assert_eq!(store.settings().await.unwrap(), settings);
        store.block(b, &met(a)).await.unwrap();
        store.log_backup(CommandLine).await.unwrap();
        assert_eq!(store.admin_log(None, 9).await.unwrap().entries.len(), 3);
        store.save(&NewRecord::uploaded(&round(1, 0, ["Typed", "Brave Otter 42"]), "", 1, b, true), None).await.unwrap();
        assert_eq!(names(&store, Scope::Anyone).await, [["", "Brave Otter 42"]]);
    }
}
