//! Late arrivals, withdrawals, no-shows and pauses.

use asobiba_api::{Decision, EventFormat::*, EventStatus, Presence};
use asobiba_tournament::{Entrant, Plan, Refusal, Tournament};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn whatever_happens_no_one_is_in_two_matches_and_the_event_ends(
        format in prop::sample::select(vec![Swiss, RoundRobin, Knockout, Arena, Race]),
        table_size in prop::option::of(3..=6_usize),
        has_third_place: bool,
        players in 2..12_usize,
        steps in prop::collection::vec((0..12_u8, any::<usize>()), 0..40),
    ) {
        let table_size = table_size.filter(|_| format != Race);
        let plan = Plan { table_size, has_third_place, minutes: 3, ..Plan::of(format) };
        let mut evening = Evening::start(plan, players, 0);
        for (kind, pick) in steps {
            let open = evening.open().into_iter().cycle().nth(pick % 7);
            let (event, context) = (&mut evening.event, &evening.context);
            let (entrant, before) = (pick % event.entrants.len(), event.clone());
            let any = event.pairings.iter().cycle().nth(pick % 31).map_or(0, |pairing| pairing.id);
            let result = match (kind, open) {
                (0, _) => event.add(Entrant::person(1500)).map(drop),
                (1, _) => event.set_presence(entrant, Presence::Withdrawn, context.now),
                (2, _) => event.set_presence(entrant, Presence::Active, context.now),
                (3, _) => event.set_presence(entrant, Presence::Removed, context.now),
                (4, _) => event.set_winner(any, pick % 2, context),
                (5, _) => event.replay(any, context),
                (6, _) => event.set_paused(pick % 2 == 0, context),
                (7, Some(open)) if format != Race => {
                    event.report_no_shows(&[(open.id, vec![open.players[0]])], context);
                    Ok(())
                }
                (_, open) => {
                    open.inspect(|open| evening.play_at_random(open));
                    Ok(())
                }
            };
            prop_assert!(result.is_ok() || evening.event == before);
            evening.pass(REST / 2);
            let busy = evening.open_players().concat();
            prop_assert_eq!(distinct(&busy), busy.len());
            let stored = serde_json::to_string(&evening.event).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Tournament>(&stored).unwrap(), &evening.event);
        }
        for _ in 0..100 {
            for entrant in 0..evening.event.entrants.len() {
                _ = evening.event.set_presence(entrant, Presence::Active, evening.context.now);
            }
            _ = evening.event.set_paused(false, &evening.context);
            evening.pass(REST);
            evening.play_round();
        }
        prop_assert_eq!(evening.event.status, EventStatus::Finished);
        if matches!((format, table_size), (Swiss | RoundRobin, None)) {
            prop_assert_eq!(distinct(meetings(&evening.event)), meetings(&evening.event).len());
        }
    }
}

#[test]
fn a_late_arrival_meets_everyone_in_a_round_robin() {
    let mut evening = Evening::of(RoundRobin, 4);
    evening.play_round();
    evening.event.add(Entrant::person(1500)).unwrap();
    let event = evening.play_out();
    assert_eq!((meetings(&event).len(), distinct(meetings(&event))), (10, 10));
}

#[test]
fn a_late_arrival_takes_a_knockout_s_bye_while_there_is_one() {
    let mut evening = Evening::of(Knockout, 3);
    evening.event.add(Entrant::person(3000)).unwrap();
    assert_eq!(evening.open_players(), [[0, 3], [1, 2]]);
    assert_eq!(evening.event.add(Entrant::person(1500)), Err(Refusal::TooLate));
}

#[test]
fn a_no_show_loses_and_sits_out_until_they_come_back() {
    let mut evening = Evening::start(Plan { rounds: Some(3), ..Plan::of(Swiss) }, 6, 0);
    evening.event.report_no_shows(&[(1, vec![0])], &evening.context);
    evening.pass(0);
    let missed = evening.event.pairing(1).unwrap();
    assert_eq!((missed.decision(), missed.winner()), (Some(Decision::Walkover), Some(1)));
    evening.play_round();
    assert_eq!(players_in(&evening.event, 2), [1, 2, 3, 4, 5]);
    evening.event.set_presence(0, Presence::Active, 1).unwrap();
    evening.play_round();
    assert_eq!(players_in(&evening.event, 3), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_table_plays_on_without_a_no_show() {
    let mut evening = Evening::start(Plan { table_size: Some(4), ..Plan::of(Swiss) }, 4, 0);
    evening.event.pairing_mut(1).unwrap().room = Some("OLD".into());
    evening.event.report_no_shows(&[(1, vec![2])], &evening.context);
    evening.pass(0);
    let [table] = &evening.open()[..] else { panic!("the table is still open") };
    assert_eq!((&table.absent, &table.room), (&vec![2], &None));
}

#[test]
fn the_event_pauses_if_no_one_at_all_turns_up() {
    let mut evening = Evening::of(Knockout, 4);
    evening.event.report_no_shows(&[(1, vec![0, 3]), (2, vec![1, 2])], &evening.context);
    evening.pass(ARRIVAL);
    assert!(evening.event.is_deserted && evening.open().len() == 2);

    let mut race = Evening::of(Race, 2);
    race.pass(REST + ARRIVAL);
    assert!(race.event.is_deserted && race.open().len() == 1);
}

#[test]
fn a_race_waits_for_those_who_have_started_until_its_time_is_up() {
    let mut evening = Evening::of(Race, 3);
    evening.event.finish_run(1, 0, Some((900, "id".into()))).unwrap();
    evening.event.start_run(1, 1).unwrap();
    evening.pass(REST + ARRIVAL);
    assert_eq!(evening.event.status, EventStatus::Running);
    evening.pass(4 * 60_000);
    // A run that ends as time is up still has to arrive.
    assert_eq!(evening.event.status, EventStatus::Running);
    evening.pass(3000);
    assert_eq!(evening.event.pairings[0].places, [Some(1), None, None]);
    let presences = Vec::from_iter(evening.event.entrants.iter().map(|one| one.presence));
    assert_eq!(presences, [Presence::Active, Presence::Active, Presence::Away]);
}

#[test]
fn a_pause_stops_the_pairing_and_an_arena_s_clock() {
    let mut evening = Evening::of(Arena, 2);
    let ends_at = evening.event.ends_at.unwrap();
    evening.event.set_paused(true, &evening.context).unwrap();
    evening.win(0);
    evening.pass(3_600_000);
    assert!(evening.open().is_empty());
    evening.event.set_paused(false, &evening.context).unwrap();
    evening.pass(0);
    assert_eq!((evening.open().len(), evening.event.ends_at), (1, Some(ends_at + 3_600_000)));
}

#[test]
fn someone_who_is_removed_loses_a_running_match_and_leaves_the_standings() {
    let mut evening = Evening::of(RoundRobin, 4);
    let running = evening.open().remove(0);
    evening.event.pairing_mut(running.id).unwrap().has_begun = true;
    evening.event.set_presence(running.players[1], Presence::Withdrawn, 1).unwrap();
    evening.pass(0);
    assert!(evening.event.pairing(running.id).unwrap().is_open());
    evening.event.set_presence(running.players[1], Presence::Removed, 1).unwrap();
    evening.pass(0);
    assert_eq!(evening.event.pairing(running.id).unwrap().places, [Some(1), None]);
    assert_eq!(evening.places().len(), 3);
}

fn places(event: &Tournament) -> Vec<(usize, usize)> {
    event.standings().iter().map(|row| (row.entrant, row.place)).collect()
}

#[test]
fn ending_an_event_early_changes_no_place_and_leaves_a_bracket_whole() {
    for format in [Swiss, RoundRobin, Knockout, Arena] {
        let mut evening = Evening::of(format, 4);
        evening.win(0);
        let before = places(&evening.event);
        evening.event.finish(evening.context.now).unwrap();
        assert_eq!((places(&evening.event), evening.open()), (before, vec![]), "{format:?}");
        if format == Knockout {
            assert_eq!(
                (evening.event.expected_rounds(), evening.event.pairings.len()),
                (Some(2), 2)
            );
        }
    }
}

#[test]
fn two_who_both_miss_a_knockout_match_come_last() {
    let mut evening = Evening::of(Knockout, 4);
    let id = evening.open()[0].id;
    evening.event.report_no_shows(&[(id, vec![0, 3])], &evening.context);
    evening.pass(0);
    assert_eq!(places(&evening.event), [(1, 1), (2, 1), (0, 3), (3, 3)]);
    evening.win(2);
    assert_eq!(evening.event.status, EventStatus::Finished);
    assert_eq!(places(&evening.event), [(2, 1), (1, 2), (0, 3), (3, 3)]);
}

#[test]
fn a_block_does_not_stop_an_arena_of_two() {
    let mut evening = Evening::of(Arena, 2);
    evening.context.blocks = vec![(0, 1)];
    evening.win(0);
    assert_eq!(evening.open().len(), 1);
}
