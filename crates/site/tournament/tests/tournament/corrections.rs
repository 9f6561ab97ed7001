//! Results that the organiser sets or takes back.

use asobiba_api::{EventFormat::*, EventStatus};
use asobiba_tournament::{Plan, Refusal};

use crate::support::*;

fn correct(evening: &mut Evening, id: u32, winner: usize) -> Result<(), Refusal> {
    let result = evening.event.set_winner(id, winner, &evening.context);
    evening.pass(0);
    result
}

#[test]
fn a_knockout_changes_only_the_match_that_follows_and_refuses_once_that_has_begun() {
    let mut evening = Evening::of(Knockout, 8);
    let [first, _, third, _] = [0, 3, 1, 2].map(|winner| evening.win(winner));
    let semi_final = evening.win(1);
    correct(&mut evening, first, 1).unwrap();
    assert_eq!(evening.open_players(), [[7, 3]]);

    let before = evening.event.clone();
    assert_eq!(correct(&mut evening, third, 1), Err(Refusal::LaterMatchBegun(2)));
    assert_eq!(evening.event, before);
    evening.event.replay(semi_final, &evening.context).unwrap();
    correct(&mut evening, third, 1).unwrap();
    assert_eq!(evening.open_players(), [[7, 3], [6, 2]]);
}

#[test]
fn a_finished_event_takes_a_correction_and_opens_again_for_a_replay() {
    let mut evening = Evening::of(Knockout, 2);
    let id = evening.win(0);
    correct(&mut evening, id, 1).unwrap();
    assert_eq!(
        (evening.event.status, evening.places()),
        (EventStatus::Finished, vec![(1, 1), (0, 2)])
    );
    evening.event.replay(id, &evening.context).unwrap();
    evening.pass(0);
    assert_eq!((evening.event.status, evening.open()[0].id), (EventStatus::Running, id));
}

#[test]
fn swiss_pairs_the_next_round_again_until_it_has_begun_and_then_changes_only_the_points() {
    let mut evening = Evening::start(Plan { rounds: Some(3), ..Plan::of(Swiss) }, 4, 0);
    let [first, _] = [0, 1].map(|winner| evening.win(winner));
    assert_eq!(evening.open_players(), [[0, 1], [2, 3]]);
    correct(&mut evening, first, 1).unwrap();
    assert_eq!(evening.open_players(), [[1, 2], [0, 3]]);

    evening.win(1);
    correct(&mut evening, first, 0).unwrap();
    assert_eq!(evening.open_players(), [[0, 3]]);
    let points =
        Vec::from_iter(evening.event.standings().iter().map(|row| (row.entrant, row.points)));
    assert_eq!(points[..2], [(1, 2), (0, 1)]);
    assert_eq!(evening.event.replay(first, &evening.context), Err(Refusal::LaterMatchBegun(2)));
}

#[test]
fn the_organiser_s_result_stands_when_the_match_ends_later() {
    let mut evening = Evening::of(RoundRobin, 2);
    correct(&mut evening, 1, 1).unwrap();
    evening.event.report_result(1, vec![Some(1), Some(2)], 5);
    assert_eq!(evening.places()[0], (1, 1));
}

#[test]
fn an_impossible_result_is_refused() {
    let mut evening = Evening::of(Swiss, 3);
    let (event, context) = (&mut evening.event, &evening.context);
    assert!(matches!(event.set_winner(1, 2, context), Err(Refusal::Invalid(_))));
    assert!(matches!(event.set_winner(9, 0, context), Err(Refusal::NotFound(_))));
    assert!(matches!(event.replay(2, context), Err(Refusal::Invalid(_))));
    assert!(matches!(event.set_scores(1, &[None, None], context), Err(Refusal::Invalid(_))));
    for places in
        [vec![Some(1)], vec![Some(1), Some(1)], vec![Some(0), Some(1)], vec![Some(1), Some(3)]]
    {
        assert!(matches!(event.set_places(1, places, context), Err(Refusal::Invalid(_))));
    }
}

#[test]
fn a_race_s_scores_end_its_round_and_can_be_corrected() {
    let mut evening = Evening::of(Race, 3);
    evening.event.finish_run(1, 2, Some((900, "id".into()))).unwrap();
    evening.event.set_scores(1, &[Some(500), None, None], &evening.context).unwrap();
    assert_eq!(evening.places(), [(2, 1), (0, 2), (1, 3)]);
    evening.event.set_scores(1, &[Some(500), Some(700), None], &evening.context).unwrap();
    assert_eq!(evening.places(), [(1, 1), (0, 2), (2, 3)]);
}
