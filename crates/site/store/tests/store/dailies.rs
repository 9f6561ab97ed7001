use asobiba_api::Verdict;
use asobiba_games::{DailySolve, Document};
use asobiba_pentomino::{Action, Attempt, Record, Search, daily};
use asobiba_store::{Location, NewRecord, Store, daily_trial};

use crate::support::*;

const DAY: u32 = 20_000;

/// The record itself claims next to no time.
async fn solve(store: &Store, user: i64, is_assisted: bool, at: i64) -> Verdict {
    let mut attempt = Attempt::new(daily(DAY));
    for placement in Search::listing(&daily(DAY)).next().unwrap() {
        attempt.act(user as u32, Action::Place(placement)).unwrap();
    }
    let body = serde_json::to_string(&Record::of(&attempt)).unwrap();
    let opened = Document { players: Vec::new(), date: None, body }.open().unwrap();
    let record = NewRecord::uploaded(&opened, "daily", at, user, false);
    store.rank_daily(DailySolve { day: DAY, is_assisted }, &record, at).await.unwrap().0
}

on_both! {
    async fn a_day_ranks_first_solves_without_help_from_the_first_look(store) {
        let mut users = Vec::new();
        for name in ["slow", "quick", "helped"] {
            let user = register(&store, name).await;
            assert_eq!(solve(&store, user, false, 500).await, Verdict::NoTicket);
            for at in [1000, 8000] {
                assert_eq!(store.start_daily(user, "pentomino", DAY, at).await.unwrap(), 1000);
            }
            users.push(user);
        }
        assert_eq!(solve(&store, users[0], false, 91_000).await, Verdict::Best);
        assert_eq!(solve(&store, users[1], false, 31_000).await, Verdict::Best);
        assert_eq!(solve(&store, users[2], true, 9000).await, Verdict::NotTheTrial);
        for user in users {
            store.start_daily(user, "pentomino", DAY, 99_000).await.unwrap();
            assert_eq!(solve(&store, user, false, 99_500).await, Verdict::NoTicket);
        }
        let board = async |day| store.trial_leaderboard("pentomino", &daily_trial(day)).await.unwrap().entries;
        let entries = board(DAY).await;
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| (&*entry.name, entry.value))), [("quick", 30_000), ("slow", 90_000)]);
        assert_eq!(board(DAY + 1).await, []);
    }
}
