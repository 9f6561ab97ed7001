use asobiba_store::{Actor::CommandLine, Error, Location, Name, NewRecord, Store};

use crate::support::*;

/// Returns the bot's id and token.
async fn bot(store: &Store, owner: i64, name: &str) -> (i64, String) {
    let token = store.add_own_bot(owner, &Name::new(name).unwrap()).await.unwrap().token;
    (store.session_user(&token).await.unwrap().unwrap().id, token)
}

on_both! {
    async fn only_its_owner_changes_a_bot_and_it_goes_with_them(store) {
        let [owner, other] = [register(&store, "Aoi").await, register(&store, "Ren").await];
        let (id, token) = bot(&store, owner, "Robo").await;
        assert!(matches!(store.revoke_bot_token(other, id).await, Err(Error::NotFound(_))));
        assert!(matches!(store.delete_bot(owner, other).await, Err(Error::NotFound(_))));
        let new = store.replace_bot_token(owner, id).await.unwrap().token;
        store.remove_expired().await.unwrap();
        assert_eq!(store.session_user(&token).await.unwrap(), None);
        assert!(store.session_user(&new).await.unwrap().unwrap().is_bot);
        assert!(store.own_bots(owner).await.unwrap().bots[0].has_token);

        store.delete_user(&verify(&store, "Aoi").await).await.unwrap();
        assert_eq!(store.session_user(&new).await.unwrap(), None);
    }

    async fn a_bot_is_ranked_apart_and_keeps_its_label_when_it_is_banned(store) {
        let owner = register(&store, "Aoi").await;
        let bots = [bot(&store, owner, "One").await.0, bot(&store, owner, "Two").await.0];
        let record = NewRecord::online(&round(1, 0, ["One", "Two"]), "rated", 1, bots);
        let id = store.save_online(&record, RATED).await.unwrap().id;
        for (of_bots, count) in [(true, 2), (false, 0)] {
            assert_eq!(store.rating_leaderboard("puyo", of_bots).await.unwrap().entries.len(), count);
        }
        assert!(store.opponents("One", None).await.unwrap().opponents[0].is_bot);

        store.set_banned(CommandLine, bots[0], true).await.unwrap();
        let seat = store.record(&id, None).await.unwrap().entry.seats.remove(0);
        assert_eq!((seat.is_bot, seat.has_profile), (true, false));
    }

    async fn a_bot_s_run_is_on_the_bots_leaderboard_alone(store) {
        let (id, _) = bot(&store, register(&store, "Aoi").await, "Robo").await;
        let ticket = store.issue_ticket(id, "puyo", "attack", 0).await.unwrap();
        let run = score_attack(&ticket.seed, true);
        let record = NewRecord::uploaded(&run, "attack", 0, id, false);
        let ended_at = i64::from(run.replay.summary().frames) * 1000 / 60;
        store.rank(&ticket.id, &record, ended_at, ROOMY, |trial, seed| run.replay.achievement(trial, seed)).await.unwrap();
        for (of_bots, count) in [(true, 1), (false, 0)] {
            assert_eq!(store.trial_leaderboard("puyo", "attack", of_bots).await.unwrap().entries.len(), count);
        }
    }

    async fn only_other_registered_people_who_were_just_seen_can_be_challenged(store) {
        let [aoi, ren, _unseen] = [register(&store, "Aoi").await, register(&store, "Ren").await, register(&store, "Mio").await];
        let seen = [aoi, ren, guest(&store, "Guest").await, bot(&store, aoi, "Robo").await.0];
        store.note_seen(&seen.map(|id| (id, None))).await.unwrap();
        assert_eq!(store.challengeable(aoi, None).await.unwrap(), [("Ren".to_owned(), 1)]);
        assert_eq!(store.challengeable(seen[2], Some(aoi)).await.unwrap(), [("Aoi".to_owned(), 0)]);
    }
}
