//! Matches, from rounds that arrive in any order and from those of older versions.

use asobiba_api::{MatchEntry, MatchScore, Opponent, RoundOfMatch, Scoring};
use asobiba_store::{
    Actor::CommandLine, Error, Filter, Location, Name, NewRecord, Scope, Store, now,
};

use crate::support::*;

/// `scores` has each seat's number in the room, wins and points.
fn of_match(id: &str, scores: &[(u8, u32, u32)], ends_match: bool) -> RoundOfMatch {
    let scores = scores.iter().map(|&(seat, wins, points)| MatchScore { seat, wins, points });
    let (id, scores) = (id.into(), scores.collect());
    RoundOfMatch { id, scoring: Scoring::Wins, goal: Some(2), ends_match, scores }
}

/// Returns the rounds of a duel that the second seat wins 2-1. `at` also seeds them.
fn duel(id: &str, users: [i64; 2], at: i64, is_listed: bool) -> Vec<NewRecord> {
    let rounds = [(1, [0, 1]), (0, [1, 1]), (1, [1, 2])].into_iter().zip(at..);
    let record = |((winner, [a, b]), at): ((usize, [u32; 2]), i64)| {
        let record = NewRecord::online(&round(at as u64, winner, ["A", "B"]), "room", at, users);
        let round = of_match(id, &[(0, a, a), (1, b, b)], b == 2);
        record.in_room("ABCDEF", is_listed).in_match(round).unwrap()
    };
    rounds.map(record).collect()
}

async fn save_all(store: &Store, records: &[NewRecord]) -> Vec<String> {
    let mut ids = Vec::new();
    for record in records {
        ids.push(store.save_online(record, &[]).await.unwrap().id);
    }
    ids
}

fn score(entry: &MatchEntry) -> Vec<(&str, u32, Option<usize>)> {
    entry.players.iter().map(|one| (one.name.as_str(), one.wins, one.place)).collect()
}

/// Pages through a list one row at a time. Returns each row's match, or `-` for a lone record.
async fn rows(store: &Store, filter: Filter, viewer: Option<i64>) -> Vec<String> {
    let (mut filter, mut found) = (filter, Vec::new());
    loop {
        let page = store.matches(&filter, 1, viewer).await.unwrap();
        found.extend(page.rows.into_iter().map(|row| row.entry.map_or("-".into(), |one| one.id)));
        let Some(next) = page.next else { return found };
        filter.before = next.parse().ok();
    }
}

fn of(scope: Scope) -> Filter {
    Filter { scope, ..Filter::default() }
}

async fn totals(store: &Store, name: &str, viewer: Option<i64>) -> Vec<(String, [i64; 4])> {
    let all = store.opponents(name, viewer).await.unwrap().opponents;
    let row = |one: Opponent| {
        (one.name, [one.matches_won, one.matches_lost, one.rounds_won, one.rounds_lost])
    };
    all.into_iter().map(row).collect()
}

async fn party_in_teams(store: &Store, users: [Option<i64>; 4]) {
    let played = party(7, &[("puyo", 0), ("stacker", 0), ("puyo", 1), ("stacker", 1)], 1);
    let round = of_match("party", &[(0, 2, 4), (1, 2, 4), (2, 0, 0), (5, 0, 0)], true);
    let record = NewRecord::online(&played, "room", now(), users).in_room("PARTY1", true);
    store.save_online(&record.in_match(round).unwrap(), &[]).await.unwrap();
}

on_both! {
    async fn rounds_that_arrive_late_twice_and_out_of_order_make_one_rated_match(store) {
        let users = [register(&store, "A").await, register(&store, "B").await];
        let [first, second, last] = &duel("m", users, now() - 9, true)[..] else { unreachable!() };
        assert!(matches!(store.find_match("m", None).await, Err(Error::NotFound("match"))));

        store.save_online(second, &[]).await.unwrap();
        let running = store.find_match("m", None).await.unwrap().entry;
        assert_eq!((running.is_over, score(&running)), (false, vec![("A", 1, Some(1)), ("B", 1, Some(1))]));
        assert_eq!(totals(&store, "A", None).await, [("B".into(), [0, 0, 1, 0])]);

        for (record, rated) in [(last, RATED), (first, &[]), (last, RATED), (second, &[])] {
            store.save_online(record, rated).await.unwrap();
        }
        let whole = store.find_match("m", None).await.unwrap();
        assert_eq!((whole.entry.is_over, score(&whole.entry)), (true, vec![("A", 1, Some(2)), ("B", 2, Some(1))]));
        assert_eq!(Vec::from_iter(whole.entry.players.iter().map(|one| one.rating_change)), [Some(-162), Some(162)]);
        assert_eq!(Vec::from_iter(whole.rounds.iter().map(|one| one.record.places.clone())), [[2, 1], [1, 2], [2, 1]]);
        assert_eq!(whole.entry.frames, whole.rounds.iter().map(|one| one.record.frames).sum::<i64>());
        assert_eq!(totals(&store, "A", None).await, [("B".into(), [0, 1, 1, 2])]);
        let outcome = store.outcome("ABCDEF", users[0]).await.unwrap().unwrap();
        assert_eq!((outcome.rating_change, outcome.entry.unwrap().round_count), (Some(-162), 3));
    }

    async fn a_list_has_one_row_for_each_match_however_their_rounds_interleave(store) {
        let [a, b, c] = [register(&store, "A").await, register(&store, "B").await, register(&store, "C").await];
        save_all(&store, &duel("early", [a, b], 10, true)).await;
        store.save(&NewRecord::imported(&round(1, 0, ["A", "x"]), 11), None).await.unwrap();
        // B plays only the first round of this one, and C takes the seat.
        for (at, user, name) in [(9, b, "B"), (20, c, "C")] {
            let record = NewRecord::online(&round(at as u64, 0, ["A", name]), "room", at, [a, user]);
            let round = of_match("long", &[(0, 1 + u32::from(user == c), 0), (1, 0, 0)], user == c);
            store.save_online(&record.in_match(round).unwrap(), &[]).await.unwrap();
        }
        for scope in [Scope::Anyone, Scope::Named("A".into())] {
            assert_eq!(rows(&store, of(scope), None).await, ["long", "early", "-"]);
        }
        assert_eq!(rows(&store, of(Scope::Own(b)), Some(b)).await, ["early", "long"]);
        assert_eq!(rows(&store, of(Scope::User(c)), None).await, ["long"]);
        assert_eq!(rows(&store, Filter { until: Some(11), ..Filter::default() }, None).await, ["early", "long"]);
        let long = store.find_match("long", None).await.unwrap();
        assert_eq!(score(&long.entry), [("A", 2, Some(1)), ("B", 0, None), ("C", 0, Some(2))]);
        assert_eq!([&long.rounds[0].players[..], &long.rounds[1].players], [[0, 1], [0, 2]]);
    }

    async fn a_party_seat_counts_under_its_own_game_and_a_team_wins_together(store) {
        let [a, b, c] = [register(&store, "A").await, register(&store, "B").await, register(&store, "C").await];
        party_in_teams(&store, [Some(a), Some(b), Some(c), None]).await;
        let record = store.find_match("party", None).await.unwrap().rounds.remove(0).record;
        assert_eq!((record.game.as_str(), record.winner, &record.places[..]), ("party", None, &[1, 1, 2, 2][..]));
        assert_eq!((record.seats[3].game.as_deref(), record.seats[3].team), (Some("stacker"), Some(1)));
        for (name, user, expected) in [("A", a, ("puyo", 1, 0)), ("B", b, ("stacker", 1, 0)), ("C", c, ("puyo", 0, 1))] {
            let [game] = &store.profile(name).await.unwrap().games[..] else { panic!("{name}") };
            assert_eq!(((game.game.as_str(), game.wins, game.losses), game.rating), (expected, None));
            assert_eq!(store.progress(user).await.unwrap().rounds[0].game, expected.0);
        }
        for (game, count) in [("puyo", 1), ("stacker", 1), ("party", 1), ("sevens", 0)] {
            for scope in [Scope::Anyone, Scope::User(a)] {
                let filter = Filter { game: Some(game), ..of(scope) };
                assert_eq!(store.records(&filter, 9, None).await.unwrap().records.len(), count, "{game}");
                assert_eq!(rows(&store, filter, None).await.len(), count, "{game}");
            }
        }
        assert_eq!(totals(&store, "A", None).await, [("C".into(), [1, 0, 1, 0])]);
    }

    async fn a_private_match_is_no_more_visible_than_its_rounds(store) {
        let [a, b, c] = [register(&store, "A").await, guest(&store, "B").await, register(&store, "C").await];
        let ids = save_all(&store, &duel("m", [a, b], 10, false)).await;
        for viewer in [None, Some(c)] {
            for scope in [Scope::Anyone, Scope::Named("A".into()), Scope::User(a)] {
                assert!(rows(&store, of(scope), viewer).await.is_empty());
            }
            assert_eq!(store.entry(&ids[0], viewer).await.unwrap().match_id, None);
            assert!(totals(&store, "A", viewer).await.is_empty());
        }
        assert_eq!(store.entry(&ids[0], Some(b)).await.unwrap().match_id.unwrap(), "m");
        assert_eq!(rows(&store, of(Scope::User(a)), Some(a)).await, ["m"]);
        assert_eq!(totals(&store, "A", Some(a)).await, [("B".into(), [0, 1, 1, 2])]);
        assert_eq!(store.find_match("m", None).await.unwrap().rounds.len(), 3);

        store.take_over_guest(c, b).await.unwrap();
        store.rename(CommandLine, c, &Name::new("Ren").unwrap()).await.unwrap();
        store.delete_user(&verify(&store, "A").await).await.unwrap();
        let entry = store.find_match("m", Some(c)).await.unwrap().entry;
        assert_eq!((score(&entry), entry.players[1].is_own), (vec![("", 1, Some(2)), ("Ren", 2, Some(1))], true));
        store.delete_user(&verify(&store, "Ren").await).await.unwrap();
        assert!(store.find_match("m", None).await.is_err());
    }

    async fn a_name_comes_off_every_round_of_a_match_even_those_still_to_come(store) {
        let users = [register(&store, "A").await, register(&store, "B").await];
        let rounds = duel("m", users, 10, true);
        let ids = save_all(&store, &rounds[..2]).await;
        store.remove_name(&ids[1], users[0]).await.unwrap();
        store.save_online(&rounds[2], RATED).await.unwrap();
        assert_eq!(names(&store, Scope::Anyone).await, [["", "B"]; 3]);
        let hidden = store.find_match("m", None).await.unwrap().entry.players.remove(0);
        assert_eq!((hidden.name.as_str(), hidden.has_profile, hidden.rating_change), ("", false, None));
        assert!(totals(&store, "A", None).await.is_empty() && totals(&store, "B", None).await.is_empty());
    }

    async fn an_uploaded_match_is_its_sender_s_alone(store) {
        let [a, b] = [register(&store, "A").await, register(&store, "B").await];
        save_all(&store, &duel("m", [a, b], 10, false)).await;
        let mut ids = Vec::new();
        for (seed, owner) in [(1, a), (2, a), (3, b)] {
            let record = NewRecord::uploaded(&round(seed, 0, ["A", "x"]), "duo", 20 + seed as i64, owner, true);
            let record = record.in_match(of_match("m", &[(0, seed as u32, 0), (1, 0, 0)], seed == 2));
            ids.push(store.save(&record.unwrap(), None).await.unwrap().id);
        }
        let id = store.entry(&ids[0], Some(a)).await.unwrap().match_id.unwrap();
        let own = store.find_match(&id, Some(a)).await.unwrap().entry;
        assert_eq!((own.round_count, own.is_over), (2, true));
        assert_eq!(rows(&store, of(Scope::Own(a)), Some(a)).await, [&id, "m"]);
        assert_eq!(rows(&store, of(Scope::Anyone), None).await, ["-"; 3]);
        assert!(store.find_match(&id, Some(b)).await.is_err() && store.find_match(&id, None).await.is_err());
        assert_eq!(store.find_match("m", None).await.unwrap().entry.round_count, 3);

        store.remove_record(&ids[1], a).await.unwrap();
        assert!(!store.find_match(&id, Some(a)).await.unwrap().entry.is_over);
    }

    async fn an_uploaded_match_is_in_the_order_of_its_scores_whatever_its_dates(store) {
        let owner = register(&store, "A").await;
        let mut ids = Vec::new();
        for (wins, at) in [(3, 20), (2, 20), (1, 21)] {
            let record = NewRecord::uploaded(&round(wins.into(), 0, ["A", "x"]), "duo", at, owner, false);
            let record = record.in_match(of_match("m", &[(0, wins, wins), (1, 0, 0)], wins == 3));
            ids.insert(0, store.save(&record.unwrap(), None).await.unwrap().id);
        }
        let id = store.entry(&ids[0], Some(owner)).await.unwrap().match_id.unwrap();
        let whole = store.find_match(&id, Some(owner)).await.unwrap();
        assert_eq!(score(&whole.entry), [("A", 3, Some(1)), ("x", 0, Some(2))]);
        assert_eq!(Vec::from_iter(whole.rounds.into_iter().map(|round| round.record.id)), ids);
    }

    async fn matches_survive_a_backup_and_expire_with_their_guests_rounds(store) {
        let guests = [guest(&store, "A").await, guest(&store, "B").await];
        save_all(&store, &duel("guests", guests, 10, true)).await;
        party_in_teams(&store, [Some(register(&store, "C").await), Some(guests[0]), None, None]).await;
        let mut backup = Vec::new();
        store.back_up(&mut backup).await.unwrap();
        let folder = tempfile::tempdir().unwrap();
        let restored = open(Location::Folder(folder.path().into())).await;
        restored.restore(&backup[..]).await.unwrap();
        for id in ["guests", "party"] {
            assert_eq!(restored.find_match(id, None).await.unwrap(), store.find_match(id, None).await.unwrap());
        }
        assert_eq!(store.remove_guest_records(0).await.unwrap(), 3);
        assert_eq!(rows(&store, Filter::default(), None).await, ["party"]);
    }

    async fn an_older_backup_s_rounds_become_matches_where_that_can_be_told(store) {
        // Each round lasts 60 s. It has a room, a mode, a rival, the pause before it and a winner.
        let (next, later) = (5_000, 20_000);
        let rounds = [
            ("ONE", "room", 2, 0, 0), ("ONE", "room", 2, next, 1), ("ONE", "room", 2, next, 0),
            // A rematch, which ends as the leader forfeits after a pause.
            ("ONE", "room", 2, later, 0), ("ONE", "room", 2, later, FORFEIT + 1),
            // A forfeit ends a match, and so do another rival and another room.
            ("ONE", "room", 2, next, 0), ("ONE", "room", 3, next, 0), ("TWO", "room", 3, next, 0),
            ("TWO", "room", 3, next, 1),
            // Only the first of these rated matches changed a rating.
            ("SIX", "rated", 2, next, 1), ("SIX", "rated", 2, later, 1), ("SIX", "rated", 2, next, 1),
        ];
        store.restore(older_backup(&rounds, 11).as_bytes()).await.unwrap();
        let page = store.matches(&Filter::default(), 100, None).await.unwrap();
        let found = page.rows.into_iter().rev().map(|row| row.entry.unwrap()).map(|entry| {
            let each = |read: fn(&asobiba_api::MatchPlayer) -> usize| [0, 1].map(|at| read(&entry.players[at]));
            (each(|one| one.wins as usize), each(|one| one.place.unwrap()), entry.is_over)
        });
        assert_eq!(Vec::from_iter(found), [
            ([2, 1], [1, 2], true), ([1, 1], [2, 1], true), ([1, 0], [1, 2], true), ([1, 0], [1, 2], true),
            ([1, 1], [1, 1], false), ([0, 2], [2, 1], true), ([0, 1], [2, 1], false),
        ]);
        // New matches are numbered after the restored ones.
        save_all(&store, &duel("new", [1, 2], now(), true)).await;
        assert!(store.find_match("new", None).await.unwrap().entry.is_over);
    }
}

/// Added to a winner's seat, it marks a forfeit.
const FORFEIT: i64 = 2;

/// Writes a backup of schema 4, in which the round numbered `rated` changed a rating.
fn older_backup(rounds: &[(&str, &str, i64, i64, i64)], rated: i64) -> String {
    use serde_json::json;
    let (mut records, mut seats, mut at) = (Vec::new(), Vec::new(), 0);
    for (seq, &(room, mode, rival, pause, winner)) in (1..).zip(rounds) {
        at += pause + 60_000;
        let (id, by_forfeit, winner) = (format!("r{seq}"), winner / FORFEIT, winner % FORFEIT);
        records.push(json!([
            seq, id, id, "puyo", "online", mode, at, 3600, winner, by_forfeit, 1, 0, room
        ]));
        for (seat, user) in [1, rival].into_iter().enumerate() {
            seats.push(json!([seq, seat, user, "", "", 100 * seat, 0, "puyo", at, 1]));
        }
    }
    let tables = [
        ("users", "id name created_at", Vec::from_iter((1..=3).map(|id| json!([id, "", 0])))),
        (
            "records",
            "seq id fingerprint game source mode played_at frames winner by_forfeit is_listed size room",
            records,
        ),
        (
            "seats",
            "seq seat user_id name name_key score best_chain game played_at is_listed",
            seats,
        ),
        (
            "rating_changes",
            "user_id game number record_id at rating change",
            vec![json!([1, "puyo", 1, format!("r{rated}"), 0, 1338, -162])],
        ),
    ];
    let count: usize = tables.iter().map(|table| table.2.len()).sum();
    let mut lines = vec![json!({ "format": "asobiba-backup", "version": 1, "schema": 4 })];
    for (table, columns, rows) in tables {
        lines.push(json!({ "table": table, "columns": Vec::from_iter(columns.split(' ')) }));
        lines.extend(rows);
    }
    lines.push(json!({ "rows": count }));
    lines.iter().map(|line| format!("{line}\n")).collect()
}
