//! Who sees a record, and whose names are on it.

use asobiba_games::Opened;
use asobiba_store::{
    Actor::CommandLine, Error, Filter, Location, Name, NewRecord, Scope, Store, now,
};

use crate::support::*;

async fn count(store: &Store, scope: Scope, viewer: Option<i64>) -> usize {
    store.records(&Filter { scope, ..Filter::default() }, 100, viewer).await.unwrap().records.len()
}

fn private(round: &Opened, users: [i64; 2]) -> NewRecord {
    NewRecord::online(round, "room", now(), users).in_room("ABCDEF", false)
}

on_both! {
    async fn a_private_room_s_round_is_in_its_players_lists_alone_and_open_by_its_id(store) {
        let [a, b, c] = [register(&store, "A").await, register(&store, "B").await, register(&store, "C").await];
        let played = round(1, 0, ["A", "B"]);
        let id = store.save_online(&private(&played, [a, b]), &[]).await.unwrap().id;
        // Neither an import of it nor a player's wish makes it public.
        assert!(!store.save(&NewRecord::imported(&played, 1), None).await.unwrap().is_new);
        assert!(store.share_record(&id, a).await.is_err());
        for viewer in [None, Some(b), Some(c)] {
            for scope in [Scope::Anyone, Scope::Named("A".into()), Scope::User(a), Scope::Own(c)] {
                assert_eq!(count(&store, scope, viewer).await, 0);
            }
        }
        for scope in [Scope::User(a), Scope::Own(a)] {
            assert_eq!(count(&store, scope, Some(a)).await, 1);
        }
        assert!(!store.record(&id, None).await.unwrap().entry.is_listed);
        assert_eq!(store.outcome("ABCDEF", b).await.unwrap().unwrap().seat, 1);
        assert_eq!([store.outcome("ABCDEF", c).await.unwrap(), store.outcome("OTHER", a).await.unwrap()], [None, None]);

        store.delete_user(&verify(&store, "A").await).await.unwrap();
        assert_eq!(names(&store, Scope::Own(b)).await, [["", "B"]]);
        store.delete_user(&verify(&store, "B").await).await.unwrap();
        assert!(matches!(store.entry(&id, None).await, Err(Error::NotFound(_))));
    }

    async fn a_name_that_is_taken_off_stays_off(store) {
        let [a, b, c] = [register(&store, "A").await, guest(&store, "B").await, register(&store, "C").await];
        let online = NewRecord::online(&round(1, 0, ["A", "B"]), "quick", 4, [a, b]);
        let ids = [
            store.save_online(&online, &[]).await,
            store.save(&NewRecord::uploaded(&round(2, 0, ["A", "x"]), "duo", 3, a, false), None).await,
            store.save(&NewRecord::uploaded(&round(3, 0, ["C", "a"]), "duo", 2, c, true), None).await,
            store.save(&NewRecord::imported(&round(4, 0, ["A", "y"]), 1), None).await,
        ].map(|saved| saved.unwrap().id);
        assert!(!store.entry(&ids[0], Some(c)).await.unwrap().has_own_name);
        assert!(store.remove_name(&ids[0], c).await.is_err());
        for id in &ids {
            assert!(store.entry(id, Some(a)).await.unwrap().has_own_name);
            store.remove_name(id, a).await.unwrap();
            assert!(!store.entry(id, Some(a)).await.unwrap().has_own_name);
        }
        store.share_record(&ids[1], a).await.unwrap();
        store.rename(CommandLine, a, &Name::new("Aoi").unwrap()).await.unwrap();
        assert_eq!(names(&store, Scope::Anyone).await, [["", "B"], ["", "x"], ["C", ""], ["", "y"]]);
        assert!(!store.entry(&ids[0], None).await.unwrap().seats[0].has_profile);
        assert_eq!([count(&store, Scope::User(a), None).await, count(&store, Scope::Own(a), Some(a)).await], [0, 2]);

        store.remove_name(&ids[0], b).await.unwrap();
        store.register(Some(b), &Name::new("Ren").unwrap(), PASSWORD).await.unwrap();
        assert_eq!(names(&store, Scope::Own(b)).await, [["", ""]]);
    }

    async fn names_in_files_hide_nothing_and_an_upload_s_are_cut_short(store) {
        let (sender, long) = (guest(&store, "G").await, "あ".repeat(100));
        let upload = NewRecord::uploaded(&round(1, 0, ["a\u{202e}b\n c", &long]), "duo", 2, sender, true);
        store.save(&upload, None).await.unwrap();
        store.save(&NewRecord::imported(&round(2, 0, ["a\u{202e}b", &long]), 1), None).await.unwrap();
        assert_eq!(names(&store, Scope::Anyone).await, [["ab c", &"あ".repeat(16)], ["ab", &long]]);
    }
}
