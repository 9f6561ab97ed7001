use asobiba_store::{Actor::CommandLine, Error, Location, Name, NewRecord, Scope};

use crate::support::*;

#[test]
fn names_are_tidied_or_refused() {
    for (typed, name) in [
        ("  あおい\u{3000}さん\n", "あおい さん"),
        ("a\u{202e}b\u{1b}\0", "ab"),
        ("か\u{3099}", "が"),
        ("<b>Blue</b>", "<b>Blue</b>"),
    ] {
        assert_eq!(Name::new(typed).unwrap().as_str(), name);
    }
    for typed in ["", " \u{200b}", "\u{3164}", "..", &"あ".repeat(17)] {
        assert!(matches!(Name::new(typed), Err(Error::BadName)), "{typed:?}");
    }
    for typed in ["ＡＮＯＮＹＭＯＵＳ", "guest", "Guеst\u{2800}", "ｹﾞｽﾄ", "Κoma", "ブリキ"]
    {
        assert!(matches!(Name::new(typed), Err(Error::NameTaken)), "{typed}");
    }
    assert_eq!(Name::of_guest(&"あ".repeat(40)).as_str(), "あ".repeat(16));
}

on_both! {
    async fn names_are_unique_after_normalising_and_folding(store) {
        for (name, twins) in [("Straße", ["STRASSE", "ｓｔｒａｓｓｅ"]), ("ガメラ", ["ｶﾞﾒﾗ", "カ\u{3099}メ\u{200d}ラ"])] {
            let id = register(&store, name).await;
            for twin in twins {
                let taken = store.register(None, &Name::new(twin).unwrap(), PASSWORD).await;
                assert!(matches!(taken, Err(Error::NameTaken)), "{twin}");
                assert_eq!(store.check_password(twin, PASSWORD).await.unwrap().user.id, id);
            }
        }
        let odd = "'; DROP--%_\\";
        register(&store, odd).await;
        assert_eq!(store.profile(odd).await.unwrap().name, odd);
        assert!(matches!(store.profile("a\0b").await, Err(Error::NotFound(_))));
    }

    async fn a_name_that_looks_like_another_is_taken_and_ordinary_ones_are_free(store) {
        for (name, twins) in [
            ("Aoi", &["\u{410}oi", "Aoi\u{2800}", "\u{2800}Aoi", "A\u{3bf}i", "\u{410}OI", "A0i", "𝐀oi"][..]),
            ("Bob", &["\u{412}ob", "\u{392}\u{43e}b"]),
            ("Lily", &["LiIy", "Li1y"]),
            ("カナ", &["力ナ"]),
        ] {
            register(&store, name).await;
            for twin in twins {
                let taken = store.register(None, &Name::new(twin).unwrap(), PASSWORD).await;
                assert!(matches!(taken, Err(Error::NameTaken)), "{twin}");
            }
        }
        for name in ["Aói", "Аня", "Иван", "José", "Jose", "Zoë", "かな", "ガナ", "青井", "Aoi 2"] {
            register(&store, name).await;
            assert_eq!(store.profile(name).await.unwrap().name, name);
        }
        let id = store.find_user("Bob").await.unwrap().id;
        assert!(matches!(store.rename(CommandLine, id, &Name::new("\u{410}oi").unwrap()).await, Err(Error::NameTaken)));
        store.rename(CommandLine, id, &Name::new("BOB").unwrap()).await.unwrap();
    }

    async fn a_guest_who_registers_keeps_their_history(store) {
        let first = store.add_guest(&Name::of_guest("")).await.unwrap();
        let (users, token) = ([first.user.id, guest(&store, "B").await], store.start_session(&first).await.unwrap());
        store.save_online(&NewRecord::online(&round(1, 0, ["", "B"]), "room", 5, users), &[]).await.unwrap();
        let user = store.register(Some(users[0]), &Name::new("Aoi").unwrap(), PASSWORD).await.unwrap().0.user;
        assert_eq!((user.id, store.session_user(&token).await.unwrap()), (users[0], None));
        assert_eq!(names(&store, Scope::Named("AOI".into())).await, [["Aoi", "B"]]);
        let puyo = &store.profile("aoi").await.unwrap().games[0];
        assert_eq!((puyo.wins, puyo.losses, puyo.rating), (1, 0, None));
    }

    async fn a_new_password_ends_sessions_and_a_recovery_code_works_once(store) {
        let name = Name::new("Aoi").unwrap();
        assert!(matches!(store.register(None, &name, "short").await, Err(Error::BadPassword)));
        let (first, recovery_code) = store.register(None, &name, PASSWORD).await.unwrap();
        let token = store.start_session(&first).await.unwrap();
        assert_eq!(store.session_user(&token).await.unwrap(), Some(first.user));

        assert!(matches!(store.recover("Aoi", "AAAAA", "new password").await, Err(Error::WrongCredentials)));
        let as_typed = recovery_code.to_lowercase().replace('-', " ");
        let (second, _) = store.recover("Aoi", &as_typed, "new password").await.unwrap();
        assert_eq!(store.session_user(&token).await.unwrap(), None);
        assert!(store.recover("Aoi", &recovery_code, PASSWORD).await.is_err());
        assert!(matches!(store.check_password("Aoi", PASSWORD).await, Err(Error::WrongCredentials)));
        assert_eq!(store.check_password("Aoi", "ｎｅｗ　ｐａｓｓｗｏｒｄ").await.unwrap().user, second.user);
        assert!(matches!(store.check_password("Nobody", PASSWORD).await, Err(Error::WrongCredentials)));
    }

    async fn a_ban_shuts_a_player_out_until_it_is_lifted(store) {
        let users = [register(&store, "A").await, register(&store, "B").await];
        let token = store.start_session(&verify(&store, "A").await).await.unwrap();
        store.save_online(&NewRecord::online(&round(1, 0, ["A", "B"]), "rated", 5, users), RATED).await.unwrap();
        store.set_banned(CommandLine, users[0], true).await.unwrap();
        assert_eq!(store.session_user(&token).await.unwrap(), None);
        assert!(matches!(store.check_password("A", PASSWORD).await, Err(Error::Banned)));
        assert!(store.profile("A").await.is_err());
        assert_eq!(store.rating_leaderboard("puyo", false).await.unwrap().entries[0].name, "B");
        store.set_banned(CommandLine, users[0], false).await.unwrap();
        assert_eq!(store.rating_leaderboard("puyo", false).await.unwrap().entries[0].name, "A");
    }

    async fn renaming_and_deleting_reach_into_records_even_of_a_running_round(store) {
        let users = [register(&store, "A").await, register(&store, "B").await];
        let [first, running] = [1, 2].map(|n| NewRecord::online(&round(n, 0, ["A", "B"]), "rated", n as i64, users));
        let id = store.save_online(&first, &[]).await.unwrap().id;
        let private = store.save(&NewRecord::uploaded(&round(3, 0, ["A", "x"]), "duo", 3, users[0], false), None).await.unwrap();
        store.rename(CommandLine, users[1], &Name::new("Bee").unwrap()).await.unwrap();
        store.delete_user(&verify(&store, "A").await).await.unwrap();
        let ratings = store.save_online(&running, RATED).await.unwrap().ratings;
        assert_eq!((ratings[0], ratings[1].unwrap().1), (None, -162));

        assert_eq!(names(&store, Scope::Anyone).await, [["", "Bee"], ["", "Bee"]]);
        let file = store.record(&id, None).await.unwrap().document().unwrap().open().unwrap();
        assert!(file.export("kifu", Default::default()).unwrap().starts_with("名無しさん\tBee\t0"));
        assert!(store.remove_any_record(CommandLine, &private.id).await.is_err());
        assert_ne!(register(&store, "A").await, users[0]);
        assert_eq!(store.profile("A").await.unwrap().games, []);
    }
}
