use asobiba_api::Verdict;
use asobiba_games::Opened;
use asobiba_store::{Actor::CommandLine, Location, NewRecord, Store, now};
use futures_util::future::join_all;

use crate::support::*;

/// The run arrives `late` milliseconds after its own length.
async fn submit(store: &Store, user: i64, ticket: &str, run: Opened, late: i64) -> Verdict {
    let at = now() + i64::from(run.replay.summary().frames) * 1000 / 60 + late;
    let record = NewRecord::uploaded(&run, "trial", at, user, false);
    let judge = |trial: &str, seed| run.replay.achievement(trial, seed);
    let judged = store.rank(ticket, &record, at, ROOMY, judge).await.unwrap();
    judged.map_or(Verdict::NoTicket, |judged| judged.verdict)
}

async fn start(store: &Store, user: i64) -> (String, String) {
    start_trial(store, user, "puyo", "attack").await
}

async fn start_trial(store: &Store, user: i64, game: &str, trial: &str) -> (String, String) {
    let ticket = store.issue_ticket(user, game, trial, now()).await.unwrap();
    (ticket.id, ticket.seed)
}

on_both! {
    async fn a_run_ranks_only_on_its_own_unused_ticket_and_on_time(store) {
        let (a, b) = (register(&store, "A").await, register(&store, "B").await);
        let studied = store.issue_ticket(a, "puyo", "attack", now() - 30_000).await.unwrap();
        assert!(store.start_ticket(a, &studied.id, now()).await.is_err());
        assert_eq!(submit(&store, a, &studied.id, score_attack(&studied.seed, true), 0).await, Verdict::OffTheClock);
        for late in [-3000, 21_000] {
            let (ticket, seed) = start(&store, a).await;
            store.start_ticket(a, &ticket, now()).await.unwrap();
            assert!(store.start_ticket(a, &ticket, now()).await.is_err());
            assert_eq!(submit(&store, b, &ticket, score_attack(&seed, true), 0).await, Verdict::NoTicket);
            assert_eq!(submit(&store, a, &ticket, score_attack(&seed, true), late).await, Verdict::OffTheClock);
            assert_eq!(submit(&store, a, &ticket, score_attack(&seed, true), 0).await, Verdict::OffTheClock);
            assert_eq!(submit(&store, a, &ticket, score_attack(&seed, false), 0).await, Verdict::NoTicket);
        }
        for run in [score_attack(&"0".repeat(64), true), round(1, 0, ["", ""])] {
            assert_eq!(submit(&store, a, &start(&store, a).await.0, run, 0).await, Verdict::NotTheTrial);
        }
        assert_eq!(store.trial_leaderboard("puyo", "attack", false).await.unwrap().entries, []);
    }

    async fn a_race_ranks_the_fastest_first_and_only_if_it_is_finished(store) {
        let (a, b) = (register(&store, "A").await, register(&store, "B").await);
        for (user, pace, verdict) in [
            (a, None, Verdict::NotTheTrial),
            (a, Some(100), Verdict::Best),
            (b, Some(200), Verdict::Best),
            (a, Some(400), Verdict::Best),
            (b, Some(100), Verdict::NotBest),
        ] {
            let (ticket, seed) = start_trial(&store, user, "stacker", "sprint").await;
            assert_eq!(submit(&store, user, &ticket, sprint(&seed, pace), 0).await, verdict);
        }
        let board = store.trial_leaderboard("stacker", "sprint", false).await.unwrap().entries;
        assert_eq!(board.iter().map(|entry| &*entry.name).collect::<Vec<_>>(), ["A", "B"]);
        // A hundred pieces are the fewest that clear forty lines.
        assert!((14_900..20_000).contains(&board[0].value), "{board:?}");
    }

    async fn a_run_without_its_name_leaves_the_leaderboard(store) {
        let a = register(&store, "A").await;
        let (ticket, seed) = start(&store, a).await;
        submit(&store, a, &ticket, score_attack(&seed, true), 0).await;
        let board = async || store.trial_leaderboard("puyo", "attack", false).await.unwrap().entries;
        store.remove_name(board().await[0].record.as_ref().unwrap(), a).await.unwrap();
        assert_eq!(board().await, []);
    }

    async fn a_run_that_is_sent_many_times_at_once_is_stored_once_with_one_verdict(store) {
        let a = register(&store, "A").await;
        let (ticket, seed) = start(&store, a).await;
        let verdicts = join_all((0..4).map(|_| submit(&store, a, &ticket, score_attack(&seed, true), 0))).await;
        assert_eq!((verdicts, store.count_records(a).await.unwrap()), (vec![Verdict::Best; 4], 1));
    }

    async fn fifty_tickets_are_kept_for_each_trial_however_many_come_at_once(store) {
        let a = register(&store, "A").await;
        let (other, _) = start_trial(&store, a, "stacker", "sprint").await;
        let tickets = join_all((0..60).map(|_| start(&store, a))).await;
        let starts = join_all(tickets.iter().map(|(ticket, _)| store.start_ticket(a, ticket, now()))).await;
        assert_eq!(starts.iter().flatten().count(), 50);
        store.start_ticket(a, &other, now()).await.unwrap();
    }

    async fn the_next_best_run_replaces_one_that_is_deleted_or_loses_its_name(store) {
        let a = register(&store, "A").await;
        for pace in [200, 400, 100] {
            let (ticket, seed) = start_trial(&store, a, "stacker", "sprint").await;
            submit(&store, a, &ticket, sprint(&seed, Some(pace)), 0).await;
        }
        let best = async || {
            let entry = store.trial_leaderboard("stacker", "sprint", false).await.unwrap().entries.pop()?;
            let id = entry.record.unwrap();
            assert!(store.entry(&id, None).await.unwrap().is_ranked);
            Some((entry.value, id))
        };
        let first = best().await.unwrap();
        store.remove_record(&first.1, a).await.unwrap();
        let second = best().await.unwrap();
        store.remove_name(&second.1, a).await.unwrap();
        let third = best().await.unwrap();
        assert!(first.0 < second.0 && second.0 < third.0, "{first:?} {second:?} {third:?}");
        assert!(!store.entry(&second.1, Some(a)).await.unwrap().is_ranked);
        store.remove_any_record(CommandLine, &third.1).await.unwrap();
        assert_eq!(best().await, None);
    }

    async fn the_leaderboard_holds_each_player_s_best_with_its_record(store) {
        let a = register(&store, "A").await;
        let mut best = -1;
        for drops in [false, true, false, true] {
            let (ticket, seed) = start(&store, a).await;
            let run = score_attack(&seed, drops);
            let score = i64::from(run.replay.summary().seats[0].score);
            let verdict = if score > best { Verdict::Best } else { Verdict::NotBest };
            assert_eq!(submit(&store, a, &ticket, run, 500).await, verdict);
            best = best.max(score);
        }
        let board = store.trial_leaderboard("puyo", "attack", false).await.unwrap().entries;
        assert_eq!((board.len(), board[0].value), (1, best));
        let id = board[0].record.as_ref().unwrap();
        assert_eq!(store.record(id, None).await.unwrap().entry.seats[0].score, best);
        assert_eq!(store.profile("A").await.unwrap().games[0].bests[0].record, *id);

        store.remove_score(CommandLine, a, "puyo", "attack").await.unwrap();
        assert_eq!(store.trial_leaderboard("puyo", "attack", false).await.unwrap().entries, []);
        assert!(store.record(id, None).await.is_err());
    }
}
