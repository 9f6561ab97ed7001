use asobiba_api::Verdict;
use asobiba_games::{DailySolve, Document};
use asobiba_pentomino::{Action, Attempt, Record, Search, daily};
use asobiba_store::{Judged, Location, NewRecord, Store, daily_trial};

use crate::support::*;

const DAY: u32 = 20_000;

const MIDNIGHT: i64 = DAY as i64 * 86_400_000;
/// How long each solve took by its player's own clock.
const OWN_MILLIS: u32 = 20_000;

async fn solve(store: &Store, user: i64, is_assisted: bool, at: i64) -> Verdict {
    send(store, user, is_assisted, at, None).await.map_or(Verdict::NoTicket, |run| run.verdict)
}

/// Solves that arrive at different times are different records.
async fn send(
    store: &Store,
    user: i64,
    is_assisted: bool,
    at: i64,
    waited: Option<u32>,
) -> Option<Judged> {
    let mut attempt = Attempt::new(daily(DAY));
    for placement in Search::listing(&daily(DAY)).next().unwrap() {
        attempt.act(at as u32 % 1_000_000, Action::Place(placement)).unwrap();
    }
    let body = serde_json::to_string(&Record::of(&attempt)).unwrap();
    let opened = Document { players: Vec::new(), date: None, body }.open().unwrap();
    let record = NewRecord::uploaded(&opened, "daily", at, user, false);
    let solve = DailySolve { day: DAY, is_assisted, millis: OWN_MILLIS };
    store.rank_daily(solve, &record, at, waited, ROOMY).await.unwrap()
}

on_both! {
    async fn a_day_ranks_first_solves_without_help_from_the_first_look(store) {
        let mut users = Vec::new();
        for name in ["slow", "quick", "helped"] {
            let user = register(&store, name).await;
            assert_eq!(solve(&store, user, false, 500).await, Verdict::NoTicket);
            for at in [1000, 8000] {
                store.start_daily(user, "pentomino", DAY, at).await.unwrap();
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
        let board = async |day| store.trial_leaderboard("pentomino", &daily_trial(day), false).await.unwrap().entries;
        let entries = board(DAY).await;
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| (&*entry.name, entry.value))), [("quick", 30_000), ("slow", 90_000)]);
        assert_eq!(board(DAY + 1).await, []);
        let profile = store.profile("quick").await.unwrap().dailies.remove(0);
        assert_eq!((profile.solved, profile.best_millis, profile.mean_millis), (1, 30_000, 30_000));
    }

    async fn the_time_that_a_solve_waited_to_be_sent_does_not_count(store) {
        let hour = 3_600_000;
        // When the server's clock was started, when the solve was made, and the time that counts.
        for (name, started, solved, counted) in [
            ("online", Some(1000), 21_300, Some(20_000)),
            ("offline", None, 21_000, Some(20_000)),
            ("reconnected", Some(15_000), 21_000, Some(20_000)),
            ("looked earlier", Some(1000), 61_000, Some(60_000)),
            ("next day", None, 25 * hour, None),
        ] {
            let user = register(&store, name).await;
            if let Some(started) = started {
                store.start_daily(user, "pentomino", DAY, MIDNIGHT + started).await.unwrap();
            }
            for _ in 0..2 {
                let judged = send(&store, user, false, MIDNIGHT + solved + hour, Some(hour as u32)).await;
                assert_eq!(judged.and_then(|judged| judged.value), counted, "{name}");
            }
        }
    }
}
