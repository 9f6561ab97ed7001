//! What each format promises.

use asobiba_api::{
    EventFormat::{self, *},
    EventStatus,
};
use asobiba_tournament::{Entrant, Plan, Tournament};
use proptest::prelude::*;

use crate::support::*;

fn swiss(rounds: u32) -> Plan {
    Plan { rounds: Some(rounds), ..Plan::of(Swiss) }
}

fn at_tables(format: EventFormat, size: usize) -> Plan {
    Plan { table_size: Some(size), ..Plan::of(format) }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn swiss_plays_all_its_rounds_with_no_second_meeting_or_bye(
        players in 2..14_usize, rounds in 1..14_u32, seed: u64,
    ) {
        let event = Evening::start(swiss(rounds), players, seed).play_out();
        prop_assert_eq!(event.round(), rounds.min(players.next_multiple_of(2) as u32 - 1));
        for round in 1..=event.round() {
            prop_assert_eq!(players_in(&event, round), Vec::from_iter(0..players));
        }
        prop_assert_eq!(distinct(meetings(&event)), meetings(&event).len());
        prop_assert_eq!(distinct(byes(&event)), players % 2 * event.round() as usize);
        prop_assert_eq!(distinct(byes(&event)), byes(&event).len());
    }

    #[test]
    fn swiss_pairs_equal_points_and_gives_the_bye_to_the_fewest(players in 30..130_usize, seed: u64) {
        let mut evening = Evening::start(swiss(4), players, seed);
        for round in 2..=4 {
            let earlier_byes = byes(&evening.event);
            evening.play_round();
            let mut before = evening.event.clone();
            before.pairings.retain(|pairing| pairing.round < round);
            let rows = before.standings();
            let points = |one| rows.iter().find(|row| row.entrant == one).unwrap().points;
            let gaps = evening.open_players().into_iter().map(|two| points(two[0]).abs_diff(points(two[1])));
            // At most one player goes down from each group of equal points, and one more for the bye.
            prop_assert!(gaps.sum::<u32>() <= round);
            if let Some(&bye) = byes(&evening.event).get(earlier_byes.len()) {
                let least = (0..players).filter(|one| !earlier_byes.contains(one)).map(points).min();
                prop_assert_eq!(Some(points(bye)), least);
            }
        }
    }

    #[test]
    fn a_round_robin_has_each_pair_once_in_the_fewest_rounds(players in 2..24_usize, seed: u64) {
        let event = Evening::start(Plan::of(RoundRobin), players, seed).play_out();
        let all = players * (players - 1) / 2;
        prop_assert_eq!((meetings(&event).len(), distinct(meetings(&event))), (all, all));
        prop_assert_eq!(event.round() as usize, players.next_multiple_of(2) - 1);
        prop_assert_eq!(event.standings().iter().map(|row| row.points as usize).sum::<usize>(), all);
    }

    #[test]
    fn a_knockout_has_one_champion_and_no_loser_plays_on(players in 2..70_usize, seed: u64) {
        let evening = Evening::start(Plan::of(Knockout), players, seed);
        let expected = evening.event.expected_rounds();
        let event = evening.play_out();
        prop_assert_eq!(Some(event.round()), expected);
        prop_assert_eq!(meetings(&event).len(), players - 1);
        let mut byes = byes(&event);
        byes.sort_unstable();
        prop_assert_eq!(byes, Vec::from_iter(0..players.next_power_of_two() - players));
        for row in event.standings() {
            prop_assert_eq!((row.played - row.wins, row.is_out), (u32::from(row.place > 1), row.place > 1));
        }
    }

    #[test]
    fn every_table_has_three_to_six_players(
        format in prop::sample::select(vec![Swiss, RoundRobin, Knockout]),
        players in 3..30_usize, size in 3..=6_usize, seed: u64,
    ) {
        let evening = Evening::start(at_tables(format, size), players, seed);
        let expected = evening.event.expected_rounds();
        let event = evening.play_out();
        for table in &event.pairings {
            prop_assert!((3..=6).contains(&table.players.len()));
            prop_assert!((0..=1).contains(&(table.seats - table.players.len())));
        }
        prop_assert_eq!(expected, (format != RoundRobin).then_some(event.round()));
        match format {
            RoundRobin => prop_assert_eq!(distinct(meetings(&event)), players * (players - 1) / 2),
            Knockout => prop_assert_eq!(event.standings().iter().filter(|row| !row.is_out).count(), 1),
            _ => prop_assert_eq!(players_in(&event, 3), Vec::from_iter(0..players)),
        }
    }

    #[test]
    fn an_arena_keeps_everyone_playing_until_time_is_up(
        players in 2..20_usize, size in prop::option::of(3..=6_usize), seed: u64,
    ) {
        let mut evening = Evening::start(Plan { table_size: size, ..Plan::of(Arena) }, players, seed);
        while evening.event.status == EventStatus::Running {
            let open = evening.open();
            let busy = evening.open_players().concat();
            prop_assert_eq!(distinct(&busy), busy.len());
            if !open.is_empty() {
                let next = evening.rng.below(open.len() as u32) as usize;
                evening.play_at_random(&open[next]);
            }
            evening.pass(REST / 2);
        }
        let ends_at = evening.event.ends_at.unwrap();
        prop_assert!(evening.context.now >= ends_at);
        prop_assert!(evening.event.pairings.iter().all(|pairing| pairing.starts_at < ends_at));
        prop_assert!(evening.event.standings().iter().all(|row| row.played >= 5));
    }
}

#[test]
fn swiss_opens_with_the_upper_half_against_the_lower_and_breaks_ties_by_buchholz() {
    let mut evening = Evening::start(swiss(2), 6, 0);
    assert_eq!(evening.open_players(), [[0, 3], [1, 4], [2, 5]]);
    for winner in [0, 1, 2, 0, 2, 5] {
        evening.win(winner);
    }
    assert_eq!(meetings(&evening.event)[3..], [[0, 1], [2, 3], [4, 5]]);
    let rows = evening.event.standings();
    let rows =
        Vec::from_iter(rows.iter().map(|row| (row.entrant, row.place, row.points, row.tiebreak)));
    let expected =
        [(0, 1, 2, 1), (2, 1, 2, 1), (1, 3, 1, 2), (5, 3, 1, 2), (3, 5, 0, 4), (4, 6, 0, 2)];
    assert_eq!(rows, expected);
}

#[test]
fn a_bracket_keeps_the_top_seeds_apart_and_plays_for_third_place_only_if_asked() {
    for (has_third_place, places) in [(false, [1, 2, 3, 3, 5]), (true, [1, 2, 3, 4, 5])] {
        let mut evening = Evening::start(Plan { has_third_place, ..Plan::of(Knockout) }, 8, 0);
        assert_eq!(evening.open_players(), [[0, 7], [3, 4], [1, 6], [2, 5]]);
        while let Some(players) = evening.open_players().first() {
            evening.win(*players.iter().min().unwrap());
        }
        assert_eq!(evening.places()[..5], Vec::from_iter((0..).zip(places)));
    }
}

#[test]
fn an_arena_waits_a_while_for_a_new_opponent() {
    let mut evening = Evening::of(Arena, 4);
    evening.win(0);
    assert_eq!(evening.open_players(), [[2, 3]]);
    evening.win(2);
    assert_eq!(evening.open_players(), [[0, 2], [1, 3]]);
    evening.win(0);
    evening.pass(2 * REST);
    assert_eq!(evening.open_players(), [[1, 3], [0, 2]]);
}

#[test]
fn an_arena_keeps_its_cpus_for_the_people() {
    let mut evening = Evening::of(Arena, 3);
    for level in [3, 4, 5] {
        evening.event.add(Entrant::cpu(level)).unwrap();
    }
    evening.pass(1);
    let open = evening.open_players();
    assert!(open.len() == 2 && open.iter().all(|two| two.iter().any(|&one| one < 3)), "{open:?}");
}

#[test]
fn people_in_an_arena_meet_each_other_as_well_as_its_cpus() {
    let mut evening = Evening::of(Arena, 2);
    for level in [3, 4] {
        evening.event.add(Entrant::cpu(level)).unwrap();
    }
    (0..12).for_each(|_| evening.play_round());
    let met = meetings(&evening.event);
    let between_people = met.iter().filter(|&&two| two == [0, 1]).count();
    assert!(between_people >= 2 && between_people < met.len() / 2, "{met:?}");
}

#[test]
fn those_who_are_blocked_do_not_meet_where_the_format_has_a_choice() {
    for plan in [swiss(4), Plan::of(Arena), at_tables(Swiss, 4)] {
        let mut evening = Evening::of(Swiss, 2);
        evening.context.blocks = vec![(0, 6), (1, 0), (0, 5)];
        evening.event = Tournament::new(plan);
        (0..12).for_each(|_| _ = evening.event.add(Entrant::person(1500)));
        evening.event.start(&evening.context).unwrap();
        for _ in 0..8 {
            evening.pass(3 * REST);
            evening.play_round();
        }
        let met = meetings(&evening.event);
        assert!(met.len() >= 24 && ![[0, 6], [0, 1], [0, 5]].iter().any(|two| met.contains(two)));
    }
}

#[test]
fn a_race_ranks_its_runs_and_adds_up_its_rounds() {
    let plan = Plan { rounds: Some(2), is_timed: true, ..Plan::of(Race) };
    let mut evening = Evening::start(plan, 3, 0);
    for times in [[Some(50), Some(40), None], [Some(30), Some(45), Some(60)]] {
        evening.pass(REST);
        let id = evening.open()[0].id;
        for (entrant, time) in times.into_iter().enumerate() {
            evening.event.finish_run(id, entrant, time.map(|time| (time, "id".into()))).unwrap();
        }
        // A second run does not replace the first.
        evening.event.finish_run(id, 1, Some((1, "other".into()))).unwrap();
        evening.pass(0);
    }
    let rows = evening.event.standings();
    let rows =
        Vec::from_iter(rows.iter().map(|row| (row.entrant, row.place, row.points, row.best)));
    assert_eq!(rows, [(0, 1, 5, Some(30)), (1, 2, 5, Some(40)), (2, 3, 1, Some(60))]);
    assert_eq!(evening.event.status, EventStatus::Finished);
}
